"""The connection to Discord: log in, register, and stay connected."""

import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

import discord

from bot.coordinator import Coordinator, Rejected, sleep

from . import emojis
from .commands import slash_commands
from .errors import FAILURES
from .interactions import Interactions
from .internals import forget_servers, point_at, prune_buckets
from .platform import DiscordPlatform, shard_name

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    send_messages_in_threads=True,
    attach_files=True,  # only for `export`
    create_public_threads=True,  # only for `settings threads`
)
_BAD_TOKEN = (
    "Discord rejected the token. Reset it on the Developer Portal's Bot page, then run: liarsdice setup"
)
_HANDLED = (
    discord.InteractionType.application_command,
    discord.InteractionType.component,
    discord.InteractionType.autocomplete,
)


# discord.py doubts that it can do without its cache of servers. Interactions bring all that we need.
logging.getLogger("discord.state").addFilter(lambda record: "Guilds intent" not in str(record.msg))


def _without_traceback(record: logging.LogRecord) -> bool:
    if str(record.msg).startswith(("Attempting a reconnect", "Failed to connect for shard")):  # it is routine
        record.msg, record.exc_info = f"Discord: {record.msg}", None
    return True


for _name in ("discord.client", "discord.shard"):
    logging.getLogger(_name).addFilter(_without_traceback)


def _client(shards: int = 1) -> discord.Client:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the game has no voice
    options: dict[str, Any] = {
        "intents": discord.Intents.none(),  # so memory does not grow with servers, channels and roles
        "max_messages": None,
        "allowed_mentions": discord.AllowedMentions.none(),
        "max_ratelimit_timeout": 30,
    }
    return (
        discord.AutoShardedClient(shard_count=shards, **options) if shards > 1 else discord.Client(**options)
    )


def _invitation(client: discord.Client) -> str:
    assert client.application
    if client.application.interactions_endpoint_url:
        raise Rejected(
            "Discord sends this bot's commands to an Interactions Endpoint URL."
            " Empty that field on the Developer Portal's General Information page."
        )
    url = discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS)
    return f"Discord: signed in as {client.user}. Add it to a server: {url}"


async def check(token: str, api_url: str | None = None) -> str:
    """A line that names the bot and gives its invite link. Raises Rejected or ConnectionError."""
    point_at(api_url)
    async with _client() as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise Rejected(_BAD_TOKEN) from None
        except FAILURES as error:
            raise ConnectionError(f"Discord could not be reached ({type(error).__name__})") from None
        return _invitation(client)


class Connection:
    # Discord resets the token after 1,000 sessions in a day. 250 at once and one every 120 s make 970.
    SESSIONS = (250, 120)

    def __init__(
        self, coordinator: Coordinator, announce: Callable[[str], None] = log.info, per_second: int = 50
    ) -> None:
        self._coordinator, self._announce = coordinator, announce
        self._platform = DiscordPlatform(self._new_client(), coordinator.clock, per_second)
        self._interactions = Interactions(coordinator, self._platform)
        coordinator.attach(self._platform)

    @property
    def client(self) -> discord.Client:
        return self._platform.client

    def _new_client(self, shards: int = 1) -> discord.Client:
        client = _client(shards)
        prune_buckets(client)

        @client.event
        async def setup_hook() -> None:
            if shards == 1:  # a sharded client follows a plain one, which has asked how many to have
                await self._register(client)

        @client.event
        async def before_identify_hook(shard_id: int | None, *, initial: bool = False) -> None:
            if not initial:
                await sleep(self._coordinator.clock, 5)
            if shards > 1:
                await self._wait_for_discords_count(client)
            elif not initial:  # the first was counted before logging in
                await self._wait_for_our_count()

        async def up(shard: int = 0) -> None:
            forget_servers(client)
            self._coordinator.up(shard_name(shard))

        async def down(shard: int = 0) -> None:
            self._coordinator.down(shard_name(shard))

        for event, handler in (("connect", up), ("resumed", up), ("disconnect", down)):
            setattr(client, f"on_shard_{event}" if shards > 1 else f"on_{event}", handler)

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if interaction.type in _HANDLED and not self._coordinator.tasks.closing:
                self._coordinator.tasks.spawn(self._interactions.receive(interaction))

        return client

    async def _wait_for_discords_count(self, client: discord.Client) -> None:
        """Our own count is too cautious for a bot that takes a hundred sessions to start."""
        while (await client.http.get_bot_gateway())[2]["remaining"] < 30:
            log.warning("Today's sessions with Discord are nearly used up. Waiting for more.")
            await sleep(self._coordinator.clock, 120)

    async def _wait_for_our_count(self) -> None:
        """It is kept in the database, so it holds through a crash loop."""
        while wait := await self._coordinator.ration("discord sessions", *self.SESSIONS):
            log.warning("Waiting %d s to connect to Discord, which limits how often a bot may", wait)
            await sleep(self._coordinator.clock, wait)

    async def _register(self, client: discord.Client) -> None:
        invitation = _invitation(client)
        assert client.application_id
        payload: Any = slash_commands()
        # Safe at every start: only a command that is new counts toward Discord's daily limit.
        roots = await client.http.bulk_upsert_global_commands(client.application_id, payload)
        self._platform.painter.command_ids = {root["name"]: int(root["id"]) for root in roots}
        self._announce(invitation)
        if not self._platform.painter.emojis:
            self._coordinator.tasks.spawn(self._upload_dice(client))

    async def _upload_dice(self, client: discord.Client) -> None:
        try:
            self._platform.painter.emojis = await emojis.upload(client)
        except (*FAILURES, RuntimeError) as error:  # the last, if its client is closed meanwhile
            log.warning("Discord did not take the dice emojis (%s); using digits", type(error).__name__)

    async def run(self, token: str, api_url: str | None = None, gateway_url: str | None = None) -> None:
        """Serve until cancelled, through any outage. Raises Rejected."""
        point_at(api_url, gateway_url)
        try:
            await self._stay_connected(token, find_gateway=not gateway_url)
        except Rejected:
            self._coordinator.detach(self._platform)
            raise

    async def _connect(self, token: str, *, find_gateway: bool) -> None:
        """Returns only if Discord hangs up."""
        async with AsyncExitStack() as stack:
            client = await stack.enter_async_context(self.client)
            await client.login(token)
            try:
                shards, gateway, _ = await client.http.get_bot_gateway()
                point_at(None, gateway if find_gateway else None)
            except discord.GatewayNotFound:
                if find_gateway:
                    raise
                shards = 1  # a proxy need not serve that route
            if shards > 1:
                log.info("Discord asks for %d shards. They connect five seconds apart.", shards)
                client = await stack.enter_async_context(self._new_client(shards))
                await client.login(token)
                self._platform.use(client)
            self._coordinator.attach(self._platform)  # afresh, as the number of shards may have changed
            self._all_down()
            stack.callback(self._all_down)
            await client.connect()

    def _all_down(self) -> None:
        for shard in range(self.client.shard_count or 1):
            self._coordinator.down(shard_name(shard))

    async def _stay_connected(self, token: str, *, find_gateway: bool) -> None:
        wait = 5
        while True:
            await self._wait_for_our_count()
            began = self._coordinator.clock.now()
            try:
                await self._connect(token, find_gateway=find_gateway)
                cause = "it hung up"
            except discord.LoginFailure:
                raise Rejected(_BAD_TOKEN) from None
            except discord.ConnectionClosed as error:
                if error.code == 4004:
                    raise Rejected(_BAD_TOKEN) from None
                cause = f"close code {error.code}"  # with 4011 it wants more shards, and we ask how many
            except Rejected:
                raise
            # Anything at all: discord.py 2.7 raises AttributeError if its first gateway connection fails.
            except Exception as error:
                cause = type(error).__name__
            wait = 5 if self._coordinator.clock.now() - began > 600 else wait
            log.warning("Discord cannot be reached (%s); trying again in %d s", cause, wait)
            await sleep(self._coordinator.clock, wait)
            wait = min(wait * 2, 300)
            self._platform.use(self._new_client())
