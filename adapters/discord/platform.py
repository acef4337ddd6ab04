"""Discord as something that the coordinator draws on."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import discord

from bot.coordinator import Abilities, Bucket, Clock, Gone, Later, Place, Skew, Unreachable
from bot.screens import Screen

from .addresses import address_of, among_friends, channel_id, guild_id, link_to, shard_name, user_id
from .draw import Painter
from .errors import BAD_BODY, FAILURES, NO_ACCESS, QUARANTINED, Refusal, sorted_errors
from .follow_ups import FollowUps
from .internals import on_token, update_message
from .loans import Loans
from .servers import Servers
from .shard import Shard
from .tokens import Tokens
from .ways import Ways

log = logging.getLogger(__name__)
T = TypeVar("T")

CATCH_UP_SECONDS = 10.0
LOAN_SECONDS = 3.0  # after which the channel's own routes are tried
_SPARE = 2  # requests that anything else leaves for the tables
MENTIONS = 40  # Discord allows 100, but they must share 2,000 characters with the prompt
_QUARANTINE_SECONDS = 3600  # between tries
_QUARANTINE = (
    "Discord has quarantined this bot (code 20026), so it cannot start DMs or join servers. Games go on, and"
    " players see their dice with My dice. Appeal at https://dis.gd/app-quarantine"
)


class DiscordPlatform:
    name = "discord"
    dm_link = add_link = None

    def __init__(self, client: discord.Client, clock: Clock, per_second: int) -> None:
        self.client, self._clock = client, clock
        self.skew = Skew(clock)
        self.painter = Painter(self.skew)
        self.loans = Loans(clock)
        self.tokens = Tokens(clock)
        self.ways = Ways(clock)
        self._follow_ups = FollowUps(self.tokens, lambda: self.client, self.paint)
        # The library paces each channel, but meets the global limit only by running into it.
        self._global = Bucket(clock, 8, 1 / (per_second - 10))
        self.servers = Servers(self._global)
        self.shards: list[Shard] = []
        self._unhandled: dict[asyncio.Task[Any], str] = {}  # requests, and where each came from
        self._quarantined_until = 0.0

    def abilities(self, place: Place) -> Abilities:
        if among_friends(place.address):
            return Abilities(private_buttons=True, channel_routes=False)
        ours = bool(place.community or place.owner) and not self.servers.lacks_us(place.address)
        return Abilities(private_buttons=True, tables=ours, channel_routes=ours, mentions=MENTIONS)

    def invite_link(self, payload: str) -> None:
        return None

    def _shard_of(self, address: str) -> int:
        return (guild_id(address) >> 22) % (len(self.shards) or 1)

    def connection(self, address: str) -> str:
        return shard_name(self._shard_of(address))

    def link(self, address: str, message: str | None = None) -> str:
        return link_to(address)  # not to the message, which a nudge replaces

    def handling(self, address: str, work: asyncio.Task[Any]) -> None:
        self._unhandled[work] = address
        work.add_done_callback(self._unhandled.pop)

    async def whisper(self, address: str, person: str, screen: Screen) -> bool:
        return await self._follow_ups.whisper(address, person, screen)

    def buried(self, address: str, message: str) -> bool:
        return False

    async def catch_up(self, address: str) -> None:
        if not self.shards:
            raise Later
        try:
            async with asyncio.timeout(CATCH_UP_SECONDS):
                await self.shards[self._shard_of(address)].prove()
                await asyncio.sleep(
                    0
                )  # what came just before the answer passes through two tasks to get here
                if work := [task for task, source in self._unhandled.items() if source == address]:
                    await asyncio.wait(work)
        except TimeoutError:
            raise Later from None

    def _pace(self, *, urgent: bool = True) -> None:
        if wait := self._global.turn() if urgent else self._global.turn(_SPARE, longest=120):
            raise Later(wait)
        self._global.take()

    def backlog(self, *, urgent: bool) -> float:
        return self._global.line(0 if urgent else _SPARE)

    def _channel(self, address: str) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id(address))

    @asynccontextmanager
    async def _calling(self, address: str) -> AsyncIterator[None]:
        """A request on the bot's token, and what its outcome tells us."""
        try:
            async with sorted_errors():
                yield
        except Refusal as refusal:
            if refusal.code == NO_ACCESS:
                self.loans.shut(address)
                self.servers.doubt(address)
            elif refusal.code == QUARANTINED:
                if not self._quarantined_until:
                    log.warning(_QUARANTINE)
                self._quarantined_until = self._clock.now() + _QUARANTINE_SECONDS
            raise
        self.loans.opened(address)

    def _may_start_dms(self) -> None:
        if self._clock.now() < self._quarantined_until:
            raise Unreachable("Discord has quarantined the bot")

    async def paint(self, screen: Screen, request: Callable[..., Awaitable[T]], **more: Any) -> T:
        """Make a request that carries a screen. One emoji that Discord dislikes sinks a whole message."""
        try:
            return await request(**self.painter.message(screen), **more)
        except discord.HTTPException as error:
            if error.code != BAD_BODY or not self.painter.emojis or "emoji" not in error.text.lower():
                raise
        return await request(**replace(self.painter, emojis={}).message(screen), **more)

    async def send(
        self, address: str, screen: Screen, key: str, *, urgent: bool = True, under: str | None = None
    ) -> str:
        if not (urgent or guild_id(address) or among_friends(address)):
            self._may_start_dms()  # for dice; a table in a DM was asked for, and may still get through
        if screen.picture:
            with suppress(Unreachable):  # most likely, no Attach Files
                return await self._post(address, screen, key, urgent)
            screen = Screen(screen.picture.instead)
        if message := await self._respond(address, screen) if urgent else None:
            return message
        # It points at the message before, which a nudge deletes, so a nudge goes this way only if it must.
        crowded = bool(self._global.wait(_SPARE))
        kept = None if screen.ping and not crowded else self.loans.kept(address)
        if crowded and not kept and guild_id(address) and (way := self.ways.to(address)):
            kept = way.token
        if kept and (message := await self._follow_up(address, kept, screen)):
            return message
        if message := await self._go_round(address, screen):
            return message
        try:
            return await self._post(address, screen, key, urgent)
        except Refusal as refusal:
            if refusal.code == NO_ACCESS and (opening := self.loans.way_round(address)):
                opening.needed = True
                if message := await self._go_round(address, screen):
                    return message
            raise

    async def _respond(self, address: str, screen: Screen) -> str | None:
        if loan := self.loans.borrow(address, None):
            try:
                with suppress(*FAILURES):
                    async with asyncio.timeout(LOAN_SECONDS):
                        respond = loan.interaction.response.send_message
                        if message := (await self.paint(screen, respond, silent=screen.silent)).message_id:
                            loan.posted = str(message)
                            return loan.posted
            finally:
                loan.returned.set()
        return None

    async def _follow_up(self, address: str, token: str, screen: Screen) -> str | None:
        try:
            async with asyncio.timeout(LOAN_SECONDS):
                flags = discord.MessageFlags(suppress_notifications=screen.silent)
                sent = await self.paint(screen, partial(on_token, self.client, "POST", token), flags=flags)
        except FAILURES:
            self.loans.forget(address)
            return None
        self.ways.note(address, message := str(sent["id"]), token, message)
        return message

    async def _by_token(self, address: str, message: str, screen: Screen | None) -> bool:
        """Edit it, or with no screen delete it, after a defer or when the global limit has no room."""
        way = self.ways.to(address, message)
        if way is None or not ((way.owed and screen) or self._global.wait(_SPARE)):
            return False
        request = partial(on_token, self.client, "PATCH" if screen else "DELETE", way.token, way.name)
        try:
            async with asyncio.timeout(LOAN_SECONDS):
                await (self.paint(screen, request) if screen else request())
        except FAILURES:  # the channel's route will say what is wrong, if anything is
            self.ways.used(address, way, works=False)
            return False
        self.ways.used(address, way, works=True)
        return True

    async def _go_round(self, address: str, screen: Screen) -> str | None:
        """Post through a tap where the channel's routes refuse us, as those of a private thread may."""
        opening = self.loans.way_round(address)
        if not (opening and opening.needed):
            return None
        if not opening.answered:
            raise Later(1)  # its answer may be waiting for this writer, and will hurry it
        return await self._follow_up(address, opening.token, screen)

    async def _post(self, address: str, screen: Screen, key: str, urgent: bool) -> str:
        if among_friends(address):
            return await self._follow_ups.send(address, screen)
        send = self._channel(address).send
        self._pace(urgent=urgent)
        with suppress(Gone):
            async with self._calling(address):
                return str((await self.paint(screen, send, nonce=key, silent=screen.silent)).id)
        with suppress(Gone):  # that nonce belongs to a message that has since been deleted
            async with self._calling(address):
                return str((await self.paint(screen, send, silent=screen.silent)).id)
        raise Unreachable("Discord takes no messages there")

    async def edit(self, address: str, message: str, screen: Screen) -> None:
        if loan := self.loans.borrow(address, message):
            try:
                with suppress(*FAILURES):
                    async with asyncio.timeout(LOAN_SECONDS):
                        await self.paint(screen, partial(update_message, loan.interaction))
                    self.loans.keep(address, loan)
                    return
            finally:
                loan.returned.set()
        if among_friends(address):
            await self._follow_ups.edit(address, message, screen)
            return
        if await self._by_token(address, message, screen):
            return
        self._pace()
        async with self._calling(address):
            await self.paint(screen, self._channel(address).get_partial_message(int(message)).edit)

    async def delete(self, address: str, message: str) -> None:
        if among_friends(address):
            await self._follow_ups.edit(address, message, None)
            return
        if await self._by_token(address, message, None):
            return
        self._pace(urgent=False)
        async with self._calling(address):
            await self._channel(address).get_partial_message(int(message)).delete()

    async def open_dm(self, person: str) -> str:
        self._may_start_dms()
        self._pace(urgent=False)
        async with self._calling(person):
            return address_of(None, (await self.client.create_dm(discord.Object(user_id(person)))).id)

    async def open_thread(self, place: Place, title: str) -> Place | None:
        if place.parent or among_friends(place.address):
            return None
        # Nobody would come back for this later, so it takes its turn now and waits for it here.
        wait = self._global.wait()
        self._global.take()
        await asyncio.sleep(wait)
        async with sorted_errors():  # a channel that cannot have threads, such as a voice channel, refuses
            thread = await self.client.http.start_thread_without_message(
                channel_id(place.address), name=title[:100], auto_archive_duration=1440, type=11
            )
        address = address_of(guild_id(place.address), thread["id"])
        return Place(address, place.title, place.community, place.address)
