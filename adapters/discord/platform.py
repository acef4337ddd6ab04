"""Discord as something that the coordinator draws on."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import discord

from bot.coordinator import Abilities, Bucket, Clock, Gone, Later, Place, Skew, Unreachable
from bot.screens import Screen

from .addresses import address_of, channel_id, guild_id, link_to, user_id
from .draw import Painter
from .errors import BAD_BODY, FAILURES, sorted_errors
from .internals import update_message

T = TypeVar("T")

_FOLLOW_UP_SECONDS = 30  # short, because a follow-up gets through even if the bot has since been muted


def shard_name(shard: int) -> str:
    return f"discord:{shard}" if shard else "discord"


@dataclass(eq=False)
class Loan:
    """An interaction whose response the writer may use, which saves a request and the global limit."""

    interaction: discord.Interaction
    follows_up: bool  # whether what comes next in its channel may go out as its follow-up
    returned: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def message(self) -> str | None:
        """The one that it can edit. A command's loan has none, and can post one."""
        return str(self.interaction.message.id) if self.interaction.message else None


class DiscordPlatform:
    name = "discord"
    dm_link = None

    def __init__(self, client: discord.Client, clock: Clock, per_second: int) -> None:
        self.client = client
        self.skew = Skew(clock)
        self.painter = Painter(self.skew)
        self._loans: dict[str, list[Loan]] = {}
        # The library paces each channel, but meets the global limit only by running into it.
        self._global = Bucket(clock, 8, 1 / (per_second - 10))
        self._clock = clock
        self._follow_ups: OrderedDict[str, tuple[discord.Webhook, float]] = OrderedDict()  # and until when

    def use(self, client: discord.Client) -> None:
        self.client = client
        self._follow_ups.clear()  # they would go through the old one's session

    def abilities(self, place: Place) -> Abilities:
        # A group DM, or a DM between two people, belongs to no server and has no one owner.
        return Abilities(private_buttons=True, channel_routes=bool(place.community or place.owner))

    def connection(self, address: str) -> str:
        return shard_name((guild_id(address) >> 22) % (self.client.shard_count or 1))

    def link(self, address: str, message: str | None = None) -> str:
        return link_to(address)  # not to the message, which a nudge replaces

    def lend(self, address: str, loan: Loan) -> None:
        self._loans.setdefault(address, []).append(loan)

    def withdraw(self, address: str, loan: Loan) -> bool:
        """False if it has been taken."""
        loans = self._loans.get(address, [])
        if loan not in loans:
            return False
        loans.remove(loan)
        if not loans:
            del self._loans[address]
        return True

    def _borrow(self, address: str, message: str | None) -> Loan | None:
        loan = next((loan for loan in self._loans.get(address, ()) if loan.message == message), None)
        return loan if loan and self.withdraw(address, loan) else None

    def _keep(self, address: str, loan: Loan) -> None:
        """Follow-ups do not count toward the global limit, so the next round can go out as one."""
        now, kept = self._clock.now(), self._follow_ups
        kept.pop(address, None)
        while kept and next(iter(kept.values()))[1] < now:
            kept.popitem(last=False)
        if loan.follows_up:
            kept[address] = loan.interaction.followup, now + _FOLLOW_UP_SECONDS

    async def _follow_up(self, address: str, screen: Screen) -> str | None:
        webhook, until = self._follow_ups.get(address, (None, 0.0))
        # It points at the message before, which a nudge deletes, so a nudge goes this way only if it must.
        if webhook is None or until < self._clock.now() or (screen.ping and not self._global.wait()):
            return None
        try:
            async with asyncio.timeout(5):
                sent: Any = await self.paint(screen, webhook.send, wait=True, silent=screen.silent)
        except FAILURES:
            self._follow_ups.pop(address, None)
            return None
        return str(sent.id)

    def _pace(self, *, urgent: bool = True) -> None:
        if wait := self._global.turn() if urgent else self._global.turn(spare=2, longest=120):
            raise Later(wait)
        self._global.take()

    def _channel(self, address: str) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id(address))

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
        if screen.picture:
            with suppress(Unreachable):  # most likely, no Attach Files
                return await self._post(address, screen, key, urgent)
            screen = Screen(screen.picture.instead)
        if urgent and (loan := self._borrow(address, None)):
            try:
                with suppress(*FAILURES):
                    respond = loan.interaction.response.send_message
                    if message := (await self.paint(screen, respond, silent=screen.silent)).message_id:
                        return str(message)
            finally:
                loan.returned.set()
        return await self._follow_up(address, screen) or await self._post(address, screen, key, urgent)

    async def _post(self, address: str, screen: Screen, key: str, urgent: bool) -> str:
        send = self._channel(address).send
        self._pace(urgent=urgent)
        with suppress(Gone):
            async with sorted_errors():
                return str((await self.paint(screen, send, nonce=key, silent=screen.silent)).id)
        with suppress(Gone):  # that nonce belongs to a message that has since been deleted
            async with sorted_errors():
                return str((await self.paint(screen, send, silent=screen.silent)).id)
        raise Unreachable("Discord takes no messages there")

    async def edit(self, address: str, message: str, screen: Screen) -> None:
        if loan := self._borrow(address, message):
            try:
                with suppress(*FAILURES):
                    await self.paint(screen, partial(update_message, loan.interaction))
                    self._keep(address, loan)
                    return
            finally:
                loan.returned.set()
        self._pace()
        async with sorted_errors(editing=True):
            await self.paint(screen, self._channel(address).get_partial_message(int(message)).edit)

    async def delete(self, address: str, message: str) -> None:
        self._pace(urgent=False)
        async with sorted_errors():
            await self._channel(address).get_partial_message(int(message)).delete()

    async def catch_up(self, address: str) -> None:
        self._global.take()
        async with sorted_errors():
            await self.client.http.request(discord.http.Route("GET", "/users/@me"))

    async def open_dm(self, person: str) -> str:
        self._pace(urgent=False)
        async with sorted_errors():
            return address_of(None, (await self.client.create_dm(discord.Object(user_id(person)))).id)

    async def open_thread(self, place: Place, title: str) -> Place | None:
        if place.parent:
            return None
        self._pace()
        self._global.take()
        async with sorted_errors():
            channel = await self.client.fetch_channel(channel_id(place.address))
            if not isinstance(channel, discord.TextChannel):
                return None
            thread = await channel.create_thread(name=title, type=discord.ChannelType.public_thread)
        return Place(address_of(channel.guild.id, thread.id), place.title, place.community, place.address)
