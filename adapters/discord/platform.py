"""Posts, edits and deletes the coordinator's messages on Discord, each by the cheapest route that works."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord
from cachetools import LRUCache

from bot.coordinator import Abilities, ClockOffset, Gone, Health, Later, Malformed, Place, Unreachable
from bot.features import COMMANDS
from bot.screens import Screen, Usage, meant_by

from ..common.budget import SendBudget
from ..common.forms import send_with_fallback
from ..common.in_flight import InFlight
from .addresses import address_of, among_friends, channel_id, guild_id, link_to, shard_name, user_id
from .draw import Painter
from .errors import NO_ACCESS, QUARANTINED, DiscordRefused, translated_errors
from .follow_ups import FollowUps
from .internals import start_thread
from .new_dms import NewDms
from .sender import Sender
from .servers import Servers
from .shard import Shard
from .tokens import Tokens

MENTIONS = 40  # Discord allows 100, but they must share 2,000 characters with the prompt.
_CATCH_UP_SECONDS = 10.0
_QUARANTINE_RETRY_SECONDS, _DAY = 3600, 86400
_SCREENFUL = 3  # This many of our messages push an earlier one off a phone's screen.
_NEW_DMS, _THREADS = "new DMs", "threads"
_QUARANTINE = (
    "Discord has quarantined this bot (code 20026), so it cannot start DMs or join servers. Games go on, and"
    " players see their dice with My dice. Appeal at https://dis.gd/app-quarantine"
)


class DiscordPlatform:
    name = "discord"
    dm_link = add_link = None

    def __init__(self, client: discord.Client, health: Health, per_second: int) -> None:
        self.client, self._health, self._clock = client, health, (clock := health.clock)
        self.skew = ClockOffset(clock)
        self.painter = Painter(self.skew)
        self.sender, self.tokens = Sender(self.painter, health), Tokens(clock)
        self.follow_ups = FollowUps(self.tokens, self.sender)
        # The library paces each channel, but meets the global limit only by running into it.
        self._budget = SendBudget(clock, burst=8, per_second=per_second - 10, reserve=2)
        self._new_dms = NewDms(clock, self._budget)
        self.servers = Servers(self._budget)
        self.shards: list[Shard] = []
        self.in_flight = InFlight()
        self._quarantined_until = 0.0
        self._latest_in_dm = LRUCache[str, tuple[int, ...]](5000)

    def abilities(self, place: Place) -> Abilities:
        if among_friends(place.address):
            spare = self.follow_ups.can_spare_one(place.address)
            return Abilities(private_buttons=True, whispers=True, spare_posts=spare, channel_routes=False)
        ours = bool(place.community or place.owner) and not self.servers.lacks_bot(place.address)
        return Abilities(
            private_buttons=True, whispers=True, tables=ours, channel_routes=ours, mentions=MENTIONS
        )

    def invite_link(self, payload: str) -> None:
        return None

    def _shard_of(self, address: str) -> int:
        return (guild_id(address) >> 22) % (len(self.shards) or 1)

    def connection(self, address: str) -> str:
        return shard_name(self._shard_of(address))

    def link(self, address: str, message: str | None = None) -> str:
        return link_to(address)  # A link to the message itself would break at the next nudge.

    def buried(self, address: str, message: str) -> bool:
        """We hear nobody's messages, so this can be told only in a DM, by our own."""
        latest = self._latest_in_dm.get(address, ())
        return len(latest) == _SCREENFUL and int(message) < min(latest)

    def backlog(self, *, urgent: bool) -> float:
        return self._budget.backlog(urgent=urgent)

    async def catch_up(self, address: str) -> None:
        if not self.shards:
            raise Later
        try:
            async with asyncio.timeout(_CATCH_UP_SECONDS):
                await self.shards[self._shard_of(address)].prove_live()
                await asyncio.sleep(0)  # A tap that came just before the proof is still two tasks away.
                await self.in_flight.wait_for(address)
        except TimeoutError:
            raise Later from None

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return await self.follow_ups.whisper(address, person, screen)

    async def clear_dice(self, address: str, but: Collection[str] = ()) -> None:
        await self.follow_ups.delete_whispers(address, but)

    async def moderates(self, community: str, person: str) -> bool:
        return False  # A server's private answers are always shown in the server.

    async def send(
        self, address: str, screen: Screen, key: str, *, urgent: bool = True, under: str | None = None
    ) -> str:
        if not (urgent or guild_id(address) or among_friends(address)):
            self._check_quarantine()  # A table in a DM is exempt, as it was asked for and may get through.
        ways = partial(self._post, address, key, urgent), partial(self._send_text, address, key, urgent)
        message = await send_with_fallback(self._health, address, screen, *ways)
        if not (guild_id(address) or among_friends(address)):
            self._latest_in_dm[address] = (*self._latest_in_dm.get(address, ()), int(message))[-_SCREENFUL:]
        return message

    async def _send_text(self, address: str, key: str, urgent: bool, screen: Screen) -> str:
        if urgent and (message := await self.follow_ups.try_response(address, None, screen)):
            return message
        # A follow-up quotes the message before, which a nudge deletes, so a nudge is one only if it must be.
        token = None if screen.ping else self.tokens.carrier(address)
        if self._budget.is_low and guild_id(address):
            token = self.tokens.carrier(address) or self.tokens.editor(address)
        if token and (message := await self.follow_ups.try_post(address, token, screen)):
            return message
        if message := await self._try_bypass(address, screen):
            return message
        try:
            return await self._post(address, key, urgent, screen)
        except DiscordRefused as refusal:
            if refusal.code == NO_ACCESS and (token := self.tokens.bypass(address)):
                token.bypass_needed = True
                if message := await self._try_bypass(address, screen):
                    return message
            raise

    async def _try_bypass(self, address: str, screen: Screen) -> str | None:
        """Posts through a tap if the channel's routes have refused, as those of a private thread may."""
        token = self.tokens.bypass(address)
        if not (token and token.bypass_needed):
            return None
        if not token.answered.done():
            raise Later(1)  # The answer may be waiting for this writer, and wakes it afterwards.
        return await self.follow_ups.try_post(address, token, screen)

    async def _post(self, address: str, key: str, urgent: bool, screen: Screen) -> str:
        if among_friends(address):
            return await self.follow_ups.post_among_friends(address, screen)
        self._budget.spend(address, urgent=urgent)
        for nonce in (key, None):  # The key fails if its message has since been deleted.
            with suppress(Gone):
                async with self._on_bot_token(address):
                    send = self._channel(address).send
                    return str((await self.sender.send(screen, send, nonce=nonce, silent=screen.silent)).id)
        raise Unreachable("Discord takes no messages there")

    async def edit(self, address: str, message: str, screen: Screen, *, urgent: bool = True) -> None:
        if not await self.follow_ups.try_response(address, message, screen):
            await self._edit_or_delete(address, message, screen, urgent=urgent)

    async def delete(self, address: str, message: str) -> None:
        await self._edit_or_delete(address, message, None, urgent=False)

    async def _edit_or_delete(
        self, address: str, message: str, screen: Screen | None, *, urgent: bool
    ) -> None:
        if among_friends(address):
            await self.follow_ups.edit_among_friends(address, message, screen)
            return
        token = self.tokens.editor(address, message)
        by_token = token and ((token.edit_owed and screen) or self._budget.is_low)
        if token and by_token and await self.follow_ups.try_edit(address, token, message, screen):
            return
        self._budget.spend(address, urgent=urgent)
        async with self._on_bot_token(address):
            target = self._channel(address).get_partial_message(int(message))
            await (self.sender.send(screen, target.edit) if screen else target.delete())

    async def open_dm(self, person: str, *, urgent: bool = True) -> str:
        self._check_quarantine()
        with self._new_dms.opening(person, urgent=urgent):
            async with self._on_bot_token(person):
                return address_of(None, (await self.client.create_dm(discord.Object(user_id(person)))).id)

    async def open_thread(self, place: Place, title: str) -> Place | None:
        if place.parent or among_friends(place.address):
            return None
        if self._health.is_off(place.address, _THREADS):
            raise Unreachable("Discord has lately refused threads there")
        # Nobody would come back for this later, so it takes its turn now and waits for it here.
        wait = self._budget.wait()
        self._budget.take()
        await asyncio.sleep(wait)
        try:
            async with translated_errors():
                thread = await start_thread(self.client, channel_id(place.address), title[:100])
        except Unreachable as refusal:  # A voice channel, for one, cannot have threads.
            self._health.refused(
                place.address, _THREADS, str(refusal), malformed=isinstance(refusal, Malformed)
            )
            raise
        self._health.accepted(place.address, _THREADS)
        return Place(address_of(guild_id(place.address), thread), place.title, place.community, place.address)

    async def close_thread(self, thread: Place) -> bool:
        """Deleting a thread takes Manage Threads, but whoever opened it may archive it."""
        assert thread.parent
        self._budget.spend(thread.address, urgent=False)
        async with translated_errors():
            channel = await self.client.fetch_channel(channel_id(thread.address))
            assert isinstance(channel, discord.Thread)
            with suppress(discord.NotFound, discord.Forbidden):  # The notice of a new thread shares its id.
                await self._channel(thread.parent).get_partial_message(channel.id).delete()
            with suppress(discord.Forbidden):
                await channel.delete()
                return True
            await channel.edit(archived=True)
        return False

    def spell(self, usage: Usage) -> str:
        command, rest = meant_by(COMMANDS, usage)
        return f"/{command.root.name} {command.name} {rest.replace('=', ':')}".strip()

    def _channel(self, address: str) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id(address))

    @asynccontextmanager
    async def _on_bot_token(self, address: str) -> AsyncIterator[None]:
        """Translates a request's errors, and notes what they show about the bot's access."""
        try:
            async with translated_errors():
                yield
        except DiscordRefused as refusal:
            if refusal.code == NO_ACCESS:
                self.tokens.set_access(address, allowed=False)
                self.servers.forget(address)
            elif refusal.code == QUARANTINED:
                self._health.refused(self.name, _NEW_DMS, _QUARANTINE)
                self._quarantined_until = self._clock.now() + _QUARANTINE_RETRY_SECONDS
            raise
        self.tokens.set_access(address, allowed=True)

    def _check_quarantine(self) -> None:
        if self._clock.now() < self._quarantined_until:
            raise Unreachable(_QUARANTINE)
        if self._quarantined_until and self._clock.now() > self._quarantined_until + _DAY:
            self._quarantined_until = 0  # DMs have been tried again for a day, and none was refused.
            self._health.accepted(self.name, _NEW_DMS)
