"""The connection to Discord: log in, register, and stay connected."""

import logging
from collections.abc import Callable
from typing import Any

import discord
import yarl

from bot.coordinator import Coordinator, Rejected, sleep

from . import emojis
from .commands import slash_command
from .errors import FAILURES
from .interactions import Interactions
from .platform import DiscordPlatform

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


def _client() -> discord.Client:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the game has no voice
    return discord.Client(
        intents=discord.Intents(guilds=True),
        max_messages=None,
        allowed_mentions=discord.AllowedMentions.none(),
        max_ratelimit_timeout=30,
    )


def _point_at(api_url: str | None, gateway_url: str | None = None) -> None:
    # The library has no setting for either.
    if api_url:
        discord.http.Route.BASE = api_url
    if gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def _invitation(client: discord.Client) -> str:
    assert client.application
    if client.application.interactions_endpoint_url:
        raise Rejected(
            "Discord sends this bot's commands to an Interactions Endpoint URL."
            " Empty that field on the Developer Portal's General Information page."
        )
    url = discord.utils.oauth_url(client.application.id, permissions=PERMISSIONS)
    return f"Discord: signed in as {client.user}. Add it to a server: {url}"


async def check_token(token: str, api_url: str | None = None) -> str:
    """A line that names the bot and gives its invite link. Raises Rejected or ConnectionError."""
    _point_at(api_url)
    async with _client() as client:
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise Rejected(_BAD_TOKEN) from None
        except FAILURES as error:
            raise ConnectionError(f"Discord could not be reached ({type(error).__name__})") from None
        return _invitation(client)


class DiscordAdapter:
    # Discord resets the token after 1,000 sessions in a day. 250 at once and one every 120 s make 970.
    SESSIONS = (250, 120)

    def __init__(self, coordinator: Coordinator, announce: Callable[[str], None] = log.info) -> None:
        self._coordinator, self._announce = coordinator, announce
        self._platform = DiscordPlatform(self._new_client(), coordinator.clock)
        self._interactions = Interactions(coordinator, self._platform)
        coordinator.attach(self._platform)

    @property
    def client(self) -> discord.Client:
        return self._platform.client

    def _new_client(self) -> discord.Client:
        client = _client()

        @client.event
        async def setup_hook() -> None:
            await self._register(client)

        @client.event
        async def before_identify_hook(shard_id: int | None, *, initial: bool = False) -> None:
            if not initial:  # the first was counted before logging in
                await self._wait_to_identify(least=5)

        @client.event
        async def on_connect() -> None:
            self._coordinator.up(self._platform)

        @client.event
        async def on_resumed() -> None:
            self._coordinator.up(self._platform)

        @client.event
        async def on_disconnect() -> None:
            self._coordinator.down(self._platform)

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if interaction.type in _HANDLED and not self._coordinator.tasks.closing:
                self._coordinator.tasks.spawn(self._interactions.receive(interaction))

        return client

    async def _wait_to_identify(self, least: float = 0) -> None:
        """The count is kept in the database, so it holds through a crash loop."""
        if least:
            await sleep(self._coordinator.clock, least)
        while wait := await self._coordinator.ration("discord sessions", *self.SESSIONS):
            log.warning("Waiting %d s to connect to Discord, which limits how often a bot may", wait)
            await sleep(self._coordinator.clock, wait)

    async def _register(self, client: discord.Client) -> None:
        invitation = _invitation(client)
        assert client.application_id
        payload: Any = [slash_command()]
        # Safe at every start: only a command that is new counts toward Discord's daily limit.
        [command] = await client.http.bulk_upsert_global_commands(client.application_id, payload)
        self._platform.painter.command_id = int(command["id"])
        self._announce(invitation)
        if not self._platform.painter.emojis:
            self._coordinator.tasks.spawn(self._upload_dice(client))

    async def _upload_dice(self, client: discord.Client) -> None:
        try:
            self._platform.painter.emojis = await emojis.upload(client)
        except FAILURES as error:
            log.warning("Discord did not take the dice emojis (%s); using digits", type(error).__name__)

    async def run(self, token: str, api_url: str | None = None, gateway_url: str | None = None) -> None:
        """Serve until cancelled, through any outage. Raises Rejected."""
        _point_at(api_url, gateway_url)
        try:
            await self._stay_connected(token, find_gateway=bool(api_url and not gateway_url))
        except Rejected:
            self._coordinator.detach(self._platform)
            raise

    async def _stay_connected(self, token: str, *, find_gateway: bool) -> None:
        wait = 5
        while True:
            await self._wait_to_identify()
            try:
                async with self.client as client:
                    try:
                        await client.login(token)
                        if find_gateway:  # behind a proxy, let it say where the gateway is
                            _point_at(None, (await client.http.get_bot_gateway())[1])
                        await client.connect()
                    finally:
                        self._coordinator.down(self._platform)
            except discord.LoginFailure:
                raise Rejected(_BAD_TOKEN) from None
            except discord.ConnectionClosed as error:
                if error.code == 4004:
                    raise Rejected(_BAD_TOKEN) from None
                if error.code == 4011:
                    raise Rejected(
                        "Discord requires sharding past 2,500 servers, which this bot lacks."
                    ) from None
                log.warning("Discord closed the connection (%s); trying again in %d s", error.code, wait)
            except Rejected:
                raise
            # Anything at all: discord.py 2.7 raises AttributeError if its first gateway connection fails.
            except Exception as error:
                log.warning(
                    "Discord cannot be reached (%s); trying again in %d s", type(error).__name__, wait
                )
            await sleep(self._coordinator.clock, wait)
            wait = min(wait * 2, 300)
            self._platform.client = self._new_client()
