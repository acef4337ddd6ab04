"""Has each command, tap and autocomplete handled, and answers it inside Discord's three seconds."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.coordinator import Answer, Bucket, Called, Coordinator, Request, Tap, within
from bot.screens import Button, Screen, language_for, say

from ..common.intake import Intake, Ticket
from ..common.waiting import first_of
from .addresses import among_friends
from .answers import on_ephemeral, send_answer
from .application import invite_link
from .errors import ALREADY_ANSWERED, FAILURES, answered, cause, is_refusal, objection
from .internals import break_cycles
from .platform import DiscordPlatform
from .requests import request_from
from .tokens import InteractionToken

log = logging.getLogger(__name__)

_DEFER_SECONDS = 1.5  # After this long, the interaction is acknowledged, and answered later.
_EXPIRY_SECONDS = 2.9  # After this long, Discord takes no answer.
MOST_TURNED_AWAY = 64  # Any more at once get no answer, or saying "busy" would crowd out the moves.
_Kind = discord.InteractionType
# A ping comes only to an HTTP endpoint, and an unknown kind has no known answer.
_ANSWERABLE = (_Kind.application_command, _Kind.component, _Kind.autocomplete, _Kind.modal_submit)
_Response = discord.InteractionResponseType


class Interactions:
    def __init__(self, coordinator: Coordinator, platform: DiscordPlatform) -> None:
        self._coordinator, self._platform, self._tokens = coordinator, platform, platform.tokens
        self._intake = Intake(coordinator)
        self._turning_away = asyncio.Semaphore(MOST_TURNED_AWAY)
        self._warnings = Bucket(coordinator.clock, 5, 60)  # A bad minute must not fill the log.

    async def receive(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ANSWERABLE or not interaction.user:
            return
        skew, created = self._platform.skew, interaction.created_at.timestamp()
        skew.observe(created, lagging=self._coordinator.lagging)
        await asyncio.sleep(0)  # This lets the rest of a burst be read, whose newest shows this one's age.
        request, age = request_from(interaction, skew.ours(created)), skew.age(created)
        try:
            if interaction.type is _Kind.autocomplete:
                await self._suggest(interaction, request, age)
            elif ticket := await self._line_up(interaction, request, age):
                await self._serve(interaction, request, ticket, age)
        except FAILURES as error:
            if getattr(error, "code", None) != ALREADY_ANSWERED and not self._warnings.wait():
                self._warnings.take()
                log.warning("Could not answer an interaction in %s (%s)", request.place.address, cause(error))
            if why := objection(error):  # Suggestions, for one, have no plainer form.
                self._coordinator.health.malformed(self._platform.name, why)
            if is_refusal(error):
                self._coordinator.health.observe(request.place.address, "private answers", answered(error))
        finally:
            break_cycles(interaction)

    async def _suggest(self, interaction: discord.Interaction, request: Request, age: float) -> None:
        assert isinstance(request.input, Called)
        if age > _EXPIRY_SECONDS:
            return
        typed = " ".join(map(str, request.input.arguments.values()))
        work = self._coordinator.tasks.spawn(self._coordinator.suggest(request, typed))
        found = work.result() if await within(self._coordinator.clock, _DEFER_SECONDS, work) else []
        await interaction.response.autocomplete(
            [discord.app_commands.Choice(name=label, value=value) for label, value in found]
        )

    async def _line_up(self, interaction: discord.Interaction, request: Request, age: float) -> Ticket | None:
        """Returns None for a repeated tap or a full line, which need no further answer."""
        key = (request.person.id, request.input) if isinstance(request.input, Tap) else request.id
        repeated, expired = self._intake.has(key), age > _EXPIRY_SECONDS
        ticket = None if repeated else self._intake.join(key, request.place.address, expired=expired)
        if not (ticket or expired or self._turning_away.locked()):
            screen = Screen() if repeated else Screen([say("no.swamped")])
            answer = Answer(screen.in_language(language_for(request.locale)), receipt=repeated)
            async with self._turning_away:
                await send_answer(self._platform.sender, interaction, answer)
        return ticket

    async def _serve(
        self, interaction: discord.Interaction, request: Request, ticket: Ticket, age: float
    ) -> None:
        place, tokens = request.place, self._tokens
        if ticket.expired:  # It is too late to answer, but a move that was made in time counts.
            work = self._coordinator.tasks.spawn(self._handle(interaction, request, ticket))
            self._platform.in_flight.add(place.address, work)
            await work
            return
        with tokens.answering(place.address, request.person.id, interaction) as token:
            if request.lacks:
                tokens.forget_permitted(place.address)
            elif place.community:  # In a DM, only a plain send shows that the person can be reached.
                tokens.set_permitted(place.address, token)
            await self._answer(interaction, token, request, ticket, age)
            if not place.owner:
                tokens.keep(place.address, token)
                self._note_original(interaction, token, place.address)
        if token.bypass_needed:
            await self._coordinator.drawn(place.address)

    async def _handle(self, interaction: discord.Interaction, request: Request, ticket: Ticket) -> Answer:
        address, servers = request.place.address, self._platform.servers
        by_user_install = interaction.is_user_integration() and not interaction.is_guild_integration()
        unsure = by_user_install or not interaction.message or servers.lacks_bot(address)
        async with self._intake.turn(ticket):
            if request.place.community and unsure and not ticket.expired:
                await servers.check(interaction, address)
            answer = await self._coordinator.handle(request)
        if answer.code == "cannot-host" and servers.lacks_bot(address):
            invite = Button(say("button.add-me"), url=invite_link(interaction.client))
            screen = Screen([say("no.not-added")], rows=[[invite]])
            return Answer(screen.in_language(answer.language), language=answer.language)
        if answer.public and (request.lacks or servers.lacks_bot(address)):  # The bot may not post there.
            return replace(answer, public=False)
        return answer

    async def _answer(
        self,
        interaction: discord.Interaction,
        token: InteractionToken,
        request: Request,
        ticket: Ticket,
        age: float,
    ) -> None:
        coordinator, address = self._coordinator, request.place.address
        clock, response = coordinator.clock, interaction.response
        is_command = not isinstance(request.input, Tap)
        slow = False

        async def handle() -> Answer:
            answer = await self._handle(interaction, request, ticket)
            # The writer is about to draw what changed, so it must be given the token in this very task.
            token.edit_owed = answer.receipt
            if slow:
                self._note_original(interaction, token, address)
            elif answer.receipt and not on_ephemeral(interaction):
                token.offered = interaction
            return answer

        due, expires = clock.now() + max(0, _DEFER_SECONDS - age), clock.now() + _EXPIRY_SECONDS - age
        work = coordinator.tasks.spawn(handle())
        self._platform.in_flight.add(address, work)
        if slow := not await within(clock, due - clock.now(), work):
            # The placeholder is never public, because whatever followed it would be public too.
            with suppress(*FAILURES):
                await response.defer(ephemeral=True, thinking=is_command)
        answer = await work

        if not slow and answer.receipt and not on_ephemeral(interaction):
            drawn = coordinator.tasks.spawn(coordinator.drawn(address))
            await first_of(clock, due - clock.now(), drawn, token.wanted)
            token.offered = None
            if token.response_in_use:
                await token.response_in_use.wait()
            if response.is_done():
                return
        if not response.is_done() and clock.now() > expires:  # A call hung, and used up the time to answer.
            raise TimeoutError
        if answer.opened:  # The place may yet refuse the lobby, and the asker's DMs may be closed.
            posted = coordinator.tasks.spawn(coordinator.once_posted(answer))
            await first_of(clock, due - clock.now(), posted, token.wanted)
            if not (posted.done() or token.wanted.done() or response.is_done()):
                await response.defer(ephemeral=True, thinking=is_command)
            await asyncio.wait([posted, token.wanted], return_when=asyncio.FIRST_COMPLETED)
            answer = posted.result() if posted.done() else answer
        on_table = token.tapped and among_friends(address) and not on_ephemeral(interaction)
        if on_table and not response.is_done() and not self._tokens.editor(address, token.tapped):
            await response.defer()  # Only a deferred tap can edit the table, and no other token here can.
        if response.is_done() and not answer.receipt:
            token.follow_ups_left -= 1  # The answer goes as a follow-up.
            self._platform.follow_ups.limit.count(address)
        await send_answer(self._platform.sender, interaction, answer)

    def _note_original(self, interaction: discord.Interaction, token: InteractionToken, address: str) -> None:
        """A tap's token can edit the message that it updated, and a command's the one that it posted."""
        response = interaction.response.type
        if response in (_Response.message_update, _Response.deferred_message_update):
            token.original = token.tapped
        if token.original and not on_ephemeral(interaction):
            token.edit_owed &= response is _Response.deferred_message_update
            self._tokens.set_editor(address, token.original, token)
