"""Every place where we reach inside discord.py, which is why its version is pinned."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace
from typing import Any, NamedTuple

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Ratelimit, Route, handle_message_parameters
from discord.webhook.async_ import async_context

from ..common.network import connector, proxy_for
from .errors import REQUEST_SECONDS

log = logging.getLogger(__name__)

# It warns of every 429, though it then waits and tries again. limits.py reports those that matter.
for _name in ("discord.http", "discord.webhook.async_"):
    logging.getLogger(_name).addFilter(lambda record: "rate limited" not in str(record.msg))

LONGEST_WAIT = 10  # the library waits inside a request, so a longer wait is kept from it
HUNG = 10  # seconds. Discord must have an answer within three, but can be slower to confirm it
Inspect = Callable[[aiohttp.ClientResponse], Awaitable[None]]


def point_at(api_url: str | None, gateway_url: str | None = None) -> None:
    """The library has no setting for either."""
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


async def sign_in(client: discord.Client, token: str) -> None:
    """Log in by our own way out, which depends on where the library has been pointed."""
    client.http.connector, client.http.proxy = connector(), proxy_for(Route.BASE)
    await client.login(token)


def install_types(application: discord.AppInfo) -> dict[Any, Any]:
    """As Discord sent them. The library's own reading fails on a null."""
    return application._integration_types_config or {}


class _Window(Ratelimit):
    """Forgets a long window. The library would sleep through it, or refuse requests that it has room for."""

    __slots__ = ()

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_WAIT:
            self.reset_after, self.expires = 0.0, None


def govern(client: discord.Client, admit: Callable[[str], Inspect]) -> None:
    """Ask `admit` before each request on the bot's token. What it gives sees the response first."""
    http, request = client.http, client.http.request
    buckets, pruned_at = http._buckets, 0.0

    async def governed(route: Route, **options: Any) -> Any:
        inspect = admit(f"{route.key} {route.major_parameters}")
        if route.channel_id:
            options["timeout"] = aiohttp.ClientTimeout(REQUEST_SECONDS, connect=HUNG, sock_read=HUNG)
        return await request(route, raise_for_status=inspect, **options)

    def window(key: str) -> Ratelimit:
        """The library keeps one for each channel for five minutes, and goes through all at each new one."""
        nonlocal pruned_at
        if (now := client.loop.time()) - pruned_at > 5:
            pruned_at = now
            for old, bucket in list(buckets.items()):
                idle = now > max(bucket._last_request + 15, bucket.expires or 0)
                if idle and not bucket.outgoing and not bucket._pending_requests:
                    del buckets[old]
        if key not in buckets:
            buckets[key] = _Window(None)
        return buckets[key]

    http.request, http.get_ratelimit = governed, window  # type: ignore[method-assign]


class Session(NamedTuple):
    """What it takes to resume."""

    id: str
    sequence: int | None
    url: yarl.URL | None  # None for the main gateway


class Socket(DiscordWebSocket):
    """One gateway connection, without the library's loop around it, which retries a dead address for ever."""

    def __init__(
        self, client: discord.Client, socket: aiohttp.ClientWebSocketResponse, url: yarl.URL
    ) -> None:
        super().__init__(socket, loop=client.loop)
        self.token, self.gateway, self._connection = client.http.token, url, client._connection
        self.shard_id = self.shard_count = None
        self.call_hooks, self._initial_identify = self._no_hooks, True
        self._max_heartbeat_timeout = client._connection.heartbeat_timeout
        # Nothing else is parsed, so the library keeps no blank for each server.
        self._discord_parsers = {
            "READY": self._ready,
            "RESUMED": self._ready,
            "INTERACTION_CREATE": self._read,
        }
        self.servers: list[int] | None = None  # once it is ready: those that a new session lists
        self._unanswered, self._answered = 0, asyncio.Event()

    async def _no_hooks(self, *args: object, **kwargs: object) -> None:
        pass

    def _ready(self, data: dict[str, Any]) -> None:
        self.servers = [int(guild["id"]) for guild in data.get("guilds", ())]
        assert self._keep_alive
        self._unanswered = 0
        self._keep_alive.ack = self._acknowledged  # type: ignore[method-assign]

    def _read(self, data: Any) -> None:
        try:
            if message := data.get("message"):  # reading all of it would cost more than the move
                message |= {"components": [], "embeds": [], "content": ""}
            self._connection.parse_interaction_create(data)
        except Exception as error:  # it would end the connection
            log.warning("Ignored an interaction from Discord that cannot be read (%r)", error)

    def _acknowledged(self) -> None:
        self._unanswered = max(0, self._unanswered - 1)
        if not self._unanswered:
            self._answered.set()

    async def send_as_json(self, data: Any) -> None:
        await (self.send_heartbeat if data["op"] == self.HEARTBEAT else super().send_as_json)(data)

    async def send_heartbeat(self, data: Any) -> None:
        self._unanswered += 1  # the library's count too, as an acknowledgement does not say which it is for
        await super().send_heartbeat(data)

    @property
    def session(self) -> Session | None:
        return Session(self.session_id, self.sequence, self.gateway) if self.session_id else None

    async def begin(self, shard: int, shards: int) -> None:
        if shards > 1:
            self.shard_id, self.shard_count = shard, shards
        await self.identify()

    async def carry_on(self, session: Session) -> None:
        self.session_id, self.sequence = session.id, session.sequence
        await self.resume()

    async def read(self) -> None:
        """Act on one frame. Raises ConnectionResetError if it is worth connecting again."""
        try:
            await self.poll_event()
        except ReconnectWebSocket:
            raise ConnectionResetError from None

    async def round_trip(self) -> bool:
        """Send a heartbeat and wait for its answer. False if the connection ends first."""
        self._answered.clear()
        await self.send_heartbeat({"op": self.HEARTBEAT, "d": self.sequence})
        await self._answered.wait()
        return self.open

    async def hang_up(self, *, for_good: bool) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(0):  # a dead connection would not say goodbye
                    await self.close(1000 if for_good else 4000)
        finally:
            self._answered.set()


@asynccontextmanager
async def dial(client: discord.Client, url: yarl.URL | None = None) -> AsyncIterator[Socket]:
    """A connection on which Discord has said Hello."""
    url = url or DiscordWebSocket.DEFAULT_GATEWAY
    compression = discord.utils._ActiveDecompressionContext.COMPRESSION_TYPE
    raw = await client.http._HTTPClient__session.ws_connect(  # type: ignore[attr-defined]
        url.with_query(v=discord.http.INTERNAL_API_VERSION, encoding="json", compress=compression),
        proxy=proxy_for(str(url)),  # which may not be the API's
        headers={"User-Agent": client.http.user_agent},
        max_msg_size=0,
        autoclose=False,
    )
    socket = Socket(client, raw, url)
    try:
        await socket.read()
        yield socket
    finally:
        await socket.hang_up(for_good=False)


def _impatient(session: aiohttp.ClientSession, seconds: float) -> Any:
    limit = aiohttp.ClientTimeout(seconds)
    return SimpleNamespace(request=lambda *route, **more: session.request(*route, **more, timeout=limit))


def limit_waits(interaction: discord.Interaction) -> None:
    """The library would wait five minutes for an answer that hangs, and hold its connection as long."""
    interaction._session = _impatient(interaction._session, HUNG)


async def update_message(interaction: discord.Interaction, **message: Any) -> None:
    """Like `response.edit_message`, but Discord is not asked to send the message back."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    kind = discord.InteractionResponseType.message_update
    payload = {"type": kind.value, "data": handle_message_parameters(**message).payload}
    proxy = interaction.client.http.proxy
    await async_context.get().request(route, interaction._session, payload=payload, proxy=proxy)
    interaction.response._response_type = kind


async def on_token(
    client: discord.Client,
    method: str,
    token: str,
    message: str | None = None,
    *,
    patience: float = 0,
    **parts: Any,
) -> Any:
    """Post a follow-up, or edit or delete a message, with nothing of the interaction but its token.

    `patience` is for each answer from Discord, so a wait that it asks for does not count.
    """
    path = "/webhooks/{webhook_id}/{webhook_token}" + (f"/messages/{message}" if message else "")
    route = Route(method, path, webhook_id=client.application_id, webhook_token=token)
    options: dict[str, Any] = handle_message_parameters(**parts)._asdict() if parts else {}
    if not message:
        options["params"] = {"wait": 1}
    session = client.http._HTTPClient__session  # type: ignore[attr-defined]
    if patience:
        session = _impatient(session, patience)
    try:
        answer = await async_context.get().request(route, session, proxy=client.http.proxy, **options)
    except RuntimeError:  # the client has been closed
        raise ConnectionAbortedError from None
    if not (message or isinstance(answer, dict)):  # a page from something in between
        raise ConnectionAbortedError
    return answer


def release(interaction: discord.Interaction) -> None:
    """Break its reference cycles. In a rush they would outlive the quick collections, and pile up."""
    with suppress(AttributeError):  # it has none until it is first asked for it
        del interaction._cs_response  # type: ignore[attr-defined]
    if (guild := interaction.guild) and not interaction.client.get_guild(guild.id):
        guild._members.clear()


class Rows(discord.ui.View):
    """Components that are already in Discord's own form."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is not kept in memory. Taps are routed by their data, so they survive a restart.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows
