"""Commands, taps and autocomplete: translate one in, and answer it inside Discord's three seconds."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.coordinator import (
    COMMANDS,
    Answer,
    Bucket,
    Called,
    Coordinator,
    Person,
    Place,
    Request,
    Role,
    Tap,
    within,
)
from bot.screens import Button, Screen, Text, language_for, say
from bot.screens.language.text import joined

from .addresses import FRIENDS, PREFIX, address_of, among_friends, person_id
from .answers import give, on_ephemeral
from .application import invite_link
from .commands import GROUP, ROLE, SUBCOMMAND, USER
from .errors import ALREADY_ANSWERED, FAILURES
from .intake import Intake, Ticket
from .internals import limit_waits, release
from .loans import Loan
from .platform import DiscordPlatform
from .tokens import ORIGINAL, Handle, Pending, Token
from .waiting import first_of

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds before we acknowledge and answer later
EXPIRED = 2.9  # after which Discord takes no answer
TURNED_AWAY = 64  # at once. Any more are left unanswered, or saying "busy" would crowd out the moves
_HIDING = discord.Permissions(
    manage_guild=True,
    manage_roles=True,
    manage_channels=True,
    manage_threads=True,
    manage_messages=True,
    kick_members=True,
    ban_members=True,
    moderate_members=True,
)
_Kind = discord.InteractionType
# A ping comes only to an HTTP endpoint, and a kind that we do not know has no known answer.
_ANSWERED = (_Kind.application_command, _Kind.component, _Kind.autocomplete, _Kind.modal_submit)
_Response = discord.InteractionResponseType
_UPDATES = (_Response.message_update, _Response.deferred_message_update)


def _place(interaction: discord.Interaction) -> Place:
    """Voice and stage chats are channels like any other, and a forum's posts are threads."""
    address = address_of(interaction.guild_id, interaction.channel_id or 0)
    if interaction.channel is None:  # of a kind that the library does not know, so it is to have no table
        return Place(address)
    if interaction.context.private_channel:
        return Place(address_of(FRIENDS, interaction.channel_id))
    if interaction.guild_id is None:
        # Only its DM with the bot is one person's. Others see a group DM, or a DM between friends.
        return Place(
            address, owner=person_id(interaction.user.id) if interaction.context.dm_channel else None
        )
    channel = interaction.channel
    parent = (
        address_of(interaction.guild_id, channel.parent_id) if isinstance(channel, discord.Thread) else None
    )
    return Place(address, f"#{getattr(channel, 'name', '')}", f"{PREFIX}{interaction.guild_id}", parent)


def _place_locale(interaction: discord.Interaction) -> discord.Locale:
    """Only a Community server can choose a locale. Any other says en-US, which tells us nothing."""
    locale, guild = interaction.guild_locale, interaction.guild
    chosen = locale is not discord.Locale.american_english or (guild and "COMMUNITY" in guild.features)
    return locale if locale and chosen else interaction.locale


def _threads(interaction: discord.Interaction) -> bool:
    have = interaction.app_permissions
    allowed = have.administrator or (have.create_public_threads and have.send_messages_in_threads)
    return allowed and getattr(interaction.channel, "type", None) is discord.ChannelType.text


def _lacks(interaction: discord.Interaction) -> Text:
    """A command can reach us where timers could not post."""
    have = interaction.app_permissions
    if interaction.guild_id is None or have.administrator:
        return ""
    send = "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    return joined(
        say(f"permission.{name}") for name in ("view_channel", "embed_links", send) if not getattr(have, name)
    )


def _value(option: dict[str, Any], resolved: dict[str, Any], server: int | None) -> Any:
    if option["type"] == ROLE:
        role = resolved["roles"][option["value"]]
        everyone = role["id"] == str(server)
        return Role(f"{PREFIX}{role['id']}", role["name"], role["mentionable"] and not everyone)
    if option["type"] != USER:
        return option["value"]
    user = resolved["users"][option["value"]]
    nick = resolved.get("members", {}).get(option["value"], {}).get("nick")
    name = nick or user.get("global_name") or user["username"]
    return Person(person_id(user["id"]), name, user["username"], shared=user.get("bot", False))


def _input(interaction: discord.Interaction) -> Tap | Called:
    """A form, a context menu or any shape that we never asked for is no command, and is told so."""
    data: Any = interaction.data
    try:
        if interaction.type is _Kind.component:
            return Tap(str(data["values"][0] if data.get("values") else data["custom_id"]))
        words, options = [], data["options"]
        while options and options[0]["type"] in (GROUP, SUBCOMMAND):
            words.append(options[0]["name"])
            options = options[0].get("options", [])
        resolved = data.get("resolved", {})
        return Called(
            " ".join(words),
            {option["name"]: _value(option, resolved, interaction.guild_id) for option in options},
        )
    except (LookupError, TypeError):
        return Called("")


def _is_granted(interaction: discord.Interaction, asked: Tap | Called) -> bool:
    """Discord lets only moderators use their command, and a server may count a role among them."""
    data: Any = interaction.data
    command = COMMANDS.get(asked.command) if isinstance(asked, Called) and interaction.guild_id else None
    return command is not None and command.root.moderators and data.get("name") == command.root.name


def _with_invitation(client: discord.Client, answer: Answer) -> Answer:
    """In a server without our user, say how to add it, in place of "no game can be run here"."""
    if answer.screen.lines != Screen([say("no.channel-routes")]).in_language(answer.language).lines:
        return answer
    screen = Screen([say("no.not-added")], rows=[[Button(say("button.add-me"), url=invite_link(client))]])
    return Answer(screen.in_language(answer.language), language=answer.language)


class Interactions:
    def __init__(self, coordinator: Coordinator, platform: DiscordPlatform) -> None:
        self._coordinator, self._platform = coordinator, platform
        self._intake = Intake(coordinator)
        self._turning_away = asyncio.Semaphore(TURNED_AWAY)
        self._complaints = Bucket(coordinator.clock, 5, 60)  # a bad minute must not fill the log

    async def receive(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ANSWERED or not interaction.user:
            return
        limit_waits(interaction)
        asked = _input(interaction)

        async def is_admin() -> bool:
            permissions = interaction.permissions
            return permissions.manage_guild or permissions.administrator or _is_granted(interaction, asked)

        user, loans = interaction.user, self._platform.loans
        created = interaction.created_at.timestamp()
        self._platform.skew.observe(created, lagging=self._coordinator.lagging)
        await asyncio.sleep(0)  # for the rest of a burst to be read, whose newest shows how old this one is
        request = Request(
            id=f"{PREFIX}{interaction.id}",
            at=self._platform.skew.ours(created),
            place=_place(interaction),
            person=Person(person_id(user.id), user.display_name, user.name),
            input=asked,
            is_admin=is_admin,
            locale=interaction.locale.value,
            place_locale=_place_locale(interaction).value,
            can_hide=bool(interaction.permissions.value & _HIDING.value),
            threads=_threads(interaction),
            lacks=_lacks(interaction),
        )
        address, opening = request.place.address, None
        try:
            age = self._platform.skew.age(created)
            if interaction.type is _Kind.autocomplete:
                await self._suggest(interaction, request, age)
                return
            if (ticket := await self._line_up(interaction, request, age)) is None:
                return
            if age > EXPIRED:
                self._platform.handling(
                    address, work := self._coordinator.tasks.spawn(self._unanswered(request, ticket))
                )
                await work
                return
            if request.lacks:
                loans.forget(address)
            elif request.place.community:  # in a DM, only a plain send shows that the person can be reached
                opening = loans.note(address, interaction)
            loan = Loan(interaction)
            with self._platform.tokens.answering(address, request.person.id, interaction.token) as pending:
                await self._act(loan, request, pending, ticket, age)
                if not request.place.owner:
                    self._keep(address, pending.token, loan)
                    self._note_way(address, loan)
            if opening:
                opening.answered = True
        except FAILURES as error:
            if opening:
                opening.good_until = 0  # a follow-up would fail, or fill a private placeholder
            code = getattr(error, "code", type(error).__name__)
            if code != ALREADY_ANSWERED and not self._complaints.wait():
                self._complaints.take()
                log.warning("Could not answer an interaction in %s (%s)", address, code)
        finally:
            release(interaction)
        if opening and opening.needed:
            await self._coordinator.drawn(address)

    async def _line_up(self, interaction: discord.Interaction, request: Request, age: float) -> Ticket | None:
        """None if it is not to be acted on, in which case it needs no other answer."""
        key = (request.person.id, request.input) if isinstance(request.input, Tap) else request.id
        repeated = self._intake.has(key)
        ticket = None if repeated else self._intake.join(key, request.place.address, late=age > EXPIRED)
        if ticket is None and age <= EXPIRED and not self._turning_away.locked():
            screen = Screen() if repeated else Screen([say("no.swamped")])
            answer = Answer(screen.in_language(language_for(request.locale)), receipt=repeated)
            async with self._turning_away:
                await give(self._platform, interaction, answer)
        return ticket

    async def _unanswered(self, request: Request, ticket: Ticket) -> None:
        """It is too late to answer, but a move that was made in time counts."""
        async with self._intake.turn(ticket):
            await self._coordinator.handle(request)

    def _note_way(self, address: str, loan: Loan) -> None:
        """A tap's token can edit the tapped message, and a command's the one that it posted."""
        interaction = loan.interaction
        message = loan.message if interaction.response.type in _UPDATES else loan.posted
        if message and not on_ephemeral(interaction):
            deferred = interaction.response.type is _Response.deferred_message_update
            self._platform.ways.note(address, message, interaction.token, owed=deferred and loan.changes)

    def _keep(self, address: str, token: Token, loan: Loan) -> None:
        tokens, interaction = self._platform.tokens, loan.interaction
        tokens.keep(address, token)
        message = loan.message if interaction.response.type in _UPDATES else loan.posted
        if message and among_friends(address) and not on_ephemeral(interaction):
            tokens.hold(address, message, Handle(token, ORIGINAL))

    async def _suggest(self, interaction: discord.Interaction, request: Request, age: float) -> None:
        assert isinstance(request.input, Called)
        if age > EXPIRED:
            return
        typed = " ".join(map(str, request.input.arguments.values()))
        work = self._coordinator.tasks.spawn(self._coordinator.suggest(request, typed))
        found = work.result() if await within(self._coordinator.clock, PATIENCE, work) else []
        await interaction.response.autocomplete(
            [discord.app_commands.Choice(name=label, value=value) for label, value in found]
        )

    async def _ask(self, interaction: discord.Interaction, request: Request) -> Answer:
        address, servers = request.place.address, self._platform.servers
        doubtful = interaction.is_user_integration() and not interaction.is_guild_integration()
        if request.place.community and (doubtful or not interaction.message or servers.lacks_us(address)):
            await servers.look(interaction.client, address)
        answer = await self._coordinator.handle(request)
        if servers.lacks_us(address):
            answer = _with_invitation(interaction.client, answer)
        if answer.public and (request.lacks or servers.lacks_us(address)):  # we are not to post there
            answer = replace(answer, public=False)
        return answer

    async def _act(self, loan: Loan, request: Request, pending: Pending, ticket: Ticket, age: float) -> None:
        coordinator, address, interaction = self._coordinator, request.place.address, loan.interaction
        clock, loans, response = coordinator.clock, self._platform.loans, interaction.response
        tapped = isinstance(request.input, Tap)
        lent = late = False

        async def handle() -> Answer:
            nonlocal lent
            async with self._intake.turn(ticket):
                answer = await self._ask(interaction, request)
            loan.changes = answer.receipt
            if late:  # the writer is about to draw what this changed
                self._note_way(address, loan)
            elif answer.receipt and not on_ephemeral(interaction):
                lent = True
                loans.lend(address, loan)
            return answer

        due, expires = clock.now() + max(0, PATIENCE - age), clock.now() + EXPIRED - age
        work = coordinator.tasks.spawn(handle())
        self._platform.handling(address, work)
        if late := not await within(clock, due - clock.now(), work):
            # Never a public "thinking": whatever followed it would be public too.
            with suppress(*FAILURES):
                await response.defer(ephemeral=True, thinking=not tapped)
        answer = await work

        if lent:
            drawn = coordinator.tasks.spawn(coordinator.drawn(address))
            await first_of(clock, due - clock.now(), drawn, pending.wanted)
            if not loans.withdraw(address, loan):
                await loan.returned.wait()
            if response.is_done():
                return
        if not response.is_done() and clock.now() > expires:  # a call hung, and took the time for answering
            raise TimeoutError
        if answer.opened:  # its place may yet refuse the lobby, and their DMs may be closed
            posted = coordinator.tasks.spawn(coordinator.once_posted(answer))
            await first_of(clock, due - clock.now(), posted, pending.wanted)
            if not (posted.done() or pending.wanted.done() or response.is_done()):
                await response.defer(ephemeral=True, thinking=not tapped)
            await asyncio.wait([posted, pending.wanted], return_when=asyncio.FIRST_COMPLETED)
            answer = posted.result() if posted.done() else answer
        if self._out_of_reach(address, loan) and not response.is_done():
            await response.defer()  # a tap that is answered with a new message cannot edit the tapped one
        if response.is_done() and not answer.receipt:
            pending.token.left -= 1  # the answer goes as a follow-up
        await give(self._platform, interaction, answer)

    def _out_of_reach(self, address: str, loan: Loan) -> bool:
        """Whether it is a tap on a table that we have no other way to edit."""
        if not (among_friends(address) and loan.message) or on_ephemeral(loan.interaction):
            return False
        return self._platform.tokens.handle(address, loan.message) is None
