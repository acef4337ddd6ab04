"""One websocket to Discord's gateway.

discord.py's own clients cannot send a heartbeat on demand, which is how the bot proves that it has read
every tap before a turn expires. They also cannot resume when told to, and retry a dead address for ever.
The tests in test_discord_gateway.py cover those faults.
"""

import asyncio
import logging
import sys
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

import aiohttp
import discord
import msgspec

from ..common.network import connector, proxy_for
from .internals import dispatch_interaction

log = logging.getLogger(__name__)

_HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT, _INVALID_SESSION, _HELLO, _ACK = 1, 2, 6, 7, 9, 10, 11
_FATAL_CLOSE_CODES = (4004, 4010, 4011, 4012, 4013, 4014)
_END_OF_PAYLOAD = b"\x00\x00\xff\xff"


class Session(NamedTuple):
    id: str
    sequence: int | None
    resume_url: str | None  # None stands for the main gateway.


class Socket:
    def __init__(self, client: discord.Client, websocket: aiohttp.ClientWebSocketResponse) -> None:
        self._client, self._websocket = client, websocket
        self._decompressor = zlib.decompressobj()
        self._unacknowledged, self._acknowledged = 0, asyncio.Event()
        self.heartbeat_seconds = 0.0
        self.session: Session | None = None
        self.servers: list[int] | None = None  # This is None until Discord says that the session is ready.

    async def identify(self, token: str, shard: int, shards: int) -> None:
        """Asks for no intents, so that neither traffic nor memory grows with the servers' channels."""
        properties = {"os": sys.platform, "browser": "liarsdice", "device": "liarsdice"}
        sharding = {"shard": [shard, shards]} if shards > 1 else {}
        await self._send(_IDENTIFY, {"token": token, "intents": 0, "properties": properties, **sharding})

    async def resume(self, token: str, session: Session) -> None:
        self.session = session
        await self._send(_RESUME, {"token": token, "session_id": session.id, "seq": session.sequence})

    async def round_trip(self) -> bool:
        """Sends a heartbeat and waits for its answer. Returns False if the connection ends first."""
        await self._heartbeat()
        await self._acknowledged.wait()
        return not self._websocket.closed

    async def read(self) -> None:
        """Acts on one payload. Raises ConnectionResetError if it is worth connecting again."""
        payload = await self._receive()
        op, event, data = payload["op"], payload.get("t"), payload.get("d")
        if event == "READY":
            self.session = Session(data["session_id"], None, data["resume_gateway_url"])
        if self.session and payload.get("s"):
            self.session = self.session._replace(sequence=payload["s"])
        if event == "INTERACTION_CREATE":
            self._dispatch(data)
        elif event in ("READY", "RESUMED"):
            self.servers = [int(guild["id"]) for guild in (data or {}).get("guilds", ())]
        elif op == _ACK:
            self._unacknowledged = max(0, self._unacknowledged - 1)
            if not self._unacknowledged:
                self._acknowledged.set()
        elif op == _HEARTBEAT:
            await self._heartbeat()
        elif op == _HELLO:
            self.heartbeat_seconds = data["heartbeat_interval"] / 1000
        elif op in (_RECONNECT, _INVALID_SESSION):
            if op == _INVALID_SESSION and not data:
                self.session = None
            raise ConnectionResetError

    async def close(self, *, end_session: bool = False) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(0):  # A dead connection would never confirm it.
                    await self._websocket.close(code=1000 if end_session else 4000)
        finally:
            self._acknowledged.set()

    def _dispatch(self, interaction: Any) -> None:
        try:
            if message := interaction.get("message"):  # Parsing all of it would cost more than the move.
                message |= {"components": [], "embeds": [], "content": ""}
            dispatch_interaction(self._client, interaction)
        except Exception as error:  # One odd interaction must not end the connection.
            log.warning("Ignored an interaction from Discord that cannot be read (%r)", error)

    async def _heartbeat(self) -> None:
        self._unacknowledged += 1  # They are counted because an acknowledgement does not name its heartbeat.
        self._acknowledged.clear()
        await self._send(_HEARTBEAT, self.session and self.session.sequence)

    async def _send(self, op: int, data: object) -> None:
        await self._websocket.send_json({"op": op, "d": data})

    async def _receive(self) -> Any:
        compressed = b""
        while not compressed.endswith(_END_OF_PAYLOAD):
            frame = await self._websocket.receive()
            if frame.type is aiohttp.WSMsgType.TEXT:  # A gateway proxy need not compress.
                return msgspec.json.decode(frame.data)
            if frame.type is aiohttp.WSMsgType.CLOSE and frame.data in _FATAL_CLOSE_CODES:
                raise discord.ConnectionClosed(self._websocket, shard_id=None, code=frame.data)
            if frame.type is not aiohttp.WSMsgType.BINARY:
                raise ConnectionResetError
            compressed += frame.data
        return msgspec.json.decode(self._decompressor.decompress(compressed))


@asynccontextmanager
async def open_socket(client: discord.Client, url: str) -> AsyncIterator[Socket]:
    """Gives a socket on which Discord has said Hello."""
    query = {"v": "10", "encoding": "json", "compress": "zlib-stream"}
    headers = {"User-Agent": client.http.user_agent}
    async with aiohttp.ClientSession(headers=headers, connector=connector(), proxy=proxy_for(url)) as http:
        socket = Socket(client, await http.ws_connect(url, params=query, max_msg_size=0, autoclose=False))
        try:
            await socket.read()
            yield socket
        finally:
            await socket.close()
