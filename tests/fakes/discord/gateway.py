"""The gateway's websocket, with identifying, heartbeats, events and resuming."""

import asyncio
import json
import secrets
import zlib
from contextlib import suppress

from aiohttp import WSMsgType, web

GUILDS = 1
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15  # These intents are members, presences and message content.
SENDS = (120, 60)  # One connection may send 120 frames in 60 seconds.
RESUME_PATH = "/resume"


class Socket:
    """Frames go through a queue, so that synchronous code can send them in order."""

    def __init__(self, ws, transport, frame_size):
        self.ws, self.transport = ws, transport
        self.frame_size = frame_size  # This is None if the bot did not ask for compression.
        self.compressor = zlib.compressobj(1)
        self.outbox = asyncio.Queue()
        self.caught_up = False
        self.dead = False  # A dead socket stays open, and nothing passes either way.
        self.last_sequence = None  # The bot's last heartbeat carried this.
        self.received = []  # This holds the time at which each frame came.

    def send(self, op, data=None, **rest):
        self.outbox.put_nowait(json.dumps({"op": op, "d": data, **rest}))

    def probe(self):
        """Sends a ping. The pong proves that the bot is alive and has read all that came before."""
        self.caught_up = False
        self.outbox.put_nowait(None)

    async def write(self):
        with suppress(ConnectionError):
            while True:
                text = await self.outbox.get()
                if not self.dead:
                    await (self._write_payload(text) if text else self.ws.ping())

    async def _write_payload(self, text):
        if not self.frame_size:
            await self.ws.send_str(text)
            return
        data = self.compressor.compress(text.encode()) + self.compressor.flush(zlib.Z_SYNC_FLUSH)
        for start in range(0, len(data), self.frame_size):
            await self.ws.send_bytes(data[start : start + self.frame_size])


class Shard:
    """Holds one session: a bot that identifies replaces the one before."""

    def __init__(self, fake):
        self.fake = fake
        self.socket = None  # This is the open socket that holds the session.
        self.session = None
        self.events = []  # All of the session's events are kept, to replay on a resume.
        self.expects_resume = False  # This is true if the fake hung up, and not the bot.

    def dispatch(self, event, data):
        if self.session and (
            self.fake.intents & GUILDS or event in ("READY", "RESUMED", "INTERACTION_CREATE")
        ):
            self.events.append((event, data))
            if self.socket:
                self.socket.send(0, data, t=event, s=len(self.events))

    def freeze(self):
        """Kills the connection without a sign. A new one will work."""
        self.socket.dead = True

    def drop(self):
        if self.socket:
            self.socket.transport.abort()
            self.socket, self.expects_resume = None, True


class Gateway:
    def __init__(self, fake, shards):
        self.fake = fake
        self.sockets = set()
        self.refusing = False  # While this is set, new connections are refused.
        self.resume_address = "works"  # It can also be "refuses" or "hangs".
        self.stalling = set()  # These ops get no answer. Identify is 2, and Resume is 6.
        self.frame_size = 2**20  # A longer payload is split. With None, nothing is compressed.
        self.heartbeat_interval = 41250
        self.close_codes = []
        self.connections = self.heartbeats = 0
        self.shards = [Shard(fake) for _ in range(shards)]
        self._silent = False

    @property
    def silent(self):
        """While set, every connection is dead, and a new one hears no Hello. None of them recovers."""
        return self._silent

    @silent.setter
    def silent(self, silent):
        self._silent = silent
        for socket in self.sockets:
            socket.dead |= silent

    def shard(self, guild):
        """Returns the shard that carries a guild's events. DMs go to the first."""
        return self.shards[(guild.id >> 22) % len(self.shards) if guild else 0]

    def drop(self):
        for shard in self.shards:
            shard.drop()
        for socket in self.sockets:
            socket.transport.abort()
        self.fake.notify()

    async def serve(self, request):
        address = self.resume_address if request.path == RESUME_PATH else "works"
        self.connections += 1
        if self.fake.down or self.refusing or address == "refuses":
            return web.Response(status=503)
        ws = web.WebSocketResponse(autoping=False, timeout=1)
        await ws.prepare(request)
        compressed = request.query.get("compress") == "zlib-stream"
        socket = Socket(ws, request.transport, self.frame_size if compressed else None)
        socket.dead = self.silent or address == "hangs"
        self.sockets.add(socket)
        writer = asyncio.create_task(socket.write())
        socket.send(10, {"heartbeat_interval": self.heartbeat_interval})
        try:
            async for frame in ws:
                if socket.dead:
                    continue
                if frame.type is WSMsgType.PONG:
                    socket.caught_up = True
                elif frame.type is WSMsgType.TEXT and (code := self._receive(socket, frame.json())):
                    await ws.close(code=code)
                self.fake.notify()
        finally:
            writer.cancel()
            self.close_codes.append(ws.close_code)
            self.sockets.discard(socket)
            for shard in self.shards:
                if shard.socket is socket:
                    shard.socket = None
            self.fake.notify()
        return ws

    def _receive(self, socket, frame):
        """Act on a frame, and return a close code if it ends the connection."""
        op, data = frame["op"], frame.get("d")
        if op in (2, 6) and data["token"] != self.fake.token:
            return 4004
        now = self.fake.now()
        socket.received = [*(at for at in socket.received if at > now - SENDS[1]), now]
        if len(socket.received) > SENDS[0]:
            self.fake.violations.append("too many gateway sends")
            return 4008
        if op in self.stalling:
            self.fake.identifies += op == 2
        elif op == 1:
            self.heartbeats += 1
            socket.last_sequence = data
            socket.send(11)
        elif op == 2:
            return self._identify(socket, data["intents"], data.get("shard"))
        elif op == 6:
            self._resume(socket, data["session_id"], data["seq"] or 0)
        elif op != 3:  # A presence update needs no answer.
            self.fake.violations.append(f"unknown gateway op {op}")
            return 4001
        return None

    def _identify(self, socket, intents, asked):
        fake = self.fake
        fake.identifies += 1
        fake.intents = intents
        if intents & PRIVILEGED:
            fake.violations.append(f"privileged intents {intents & PRIVILEGED}")
            return 4014
        number, count = asked or (0, 1)
        if count != len(self.shards):  # Discord is this strict only past 2,500 guilds to a shard.
            return 4011
        shard = self.shards[number]
        guilds = [guild for guild in fake.guilds if self.shard(guild) is shard and guild.has_bot]
        shard.socket, shard.expects_resume = socket, False
        shard.session, shard.events = secrets.token_hex(16), []
        ready = {
            "v": 10,
            "user": fake.user,
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": shard.session,
            **({"shard": asked} if asked else {}),
            "resume_gateway_url": fake.gateway_url.rstrip("/") + RESUME_PATH,
            "application": {"id": fake.application_id, "flags": 0},
        }
        shard.dispatch("READY", ready)
        for guild in guilds:
            shard.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})
        socket.probe()
        return None

    def _resume(self, socket, session, last):
        shard = next((shard for shard in self.shards if session and shard.session == session), None)
        if shard is None:
            socket.send(9, False)
            return
        shard.socket, shard.expects_resume = socket, False
        for number, (event, data) in enumerate(shard.events[last:], last + 1):
            socket.send(0, data, t=event, s=number)
        shard.dispatch("RESUMED", {})
        socket.probe()
