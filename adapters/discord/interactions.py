"""Commands, taps and autocomplete: translate one in, and answer it inside Discord's three seconds."""

import io
import logging
from contextlib import suppress
from typing import Any

import discord

from bot.coordinator import Answer, Called, Coordinator, Person, Place, Request, Tap, within
from bot.screens import Button, Screen, Text, say
from bot.screens.language.text import joined

from .addresses import PREFIX, address_of, person_id
from .application import invite_link
from .commands import GROUP, SUBCOMMAND, USER
from .errors import ALREADY_ANSWERED, FAILURES
from .internals import release
from .loans import Loan
from .platform import DiscordPlatform

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds before we acknowledge and answer later
_Kind = discord.InteractionType
# A ping comes only to an HTTP endpoint, and a kind that we do not know has no known answer.
_ANSWERED = (_Kind.application_command, _Kind.component, _Kind.autocomplete, _Kind.modal_submit)


def _place(interaction: discord.Interaction) -> Place:
    """Voice and stage chats are channels like any other, and a forum's posts are threads."""
    address = address_of(interaction.guild_id, interaction.channel_id or 0)
    if interaction.channel is None:  # of a kind that the library does not know, so it is to have no table
        return Place(address)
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


def _lacks(interaction: discord.Interaction) -> Text:
    """A command can reach us where timers could not post."""
    have = interaction.app_permissions
    if interaction.guild_id is None or have.administrator:
        return ""
    send = "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    return joined(
        say(f"permission.{name}") for name in ("view_channel", "embed_links", send) if not getattr(have, name)
    )


def _value(option: dict[str, Any], resolved: dict[str, Any]) -> Any:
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
        return Called(" ".join(words), {option["name"]: _value(option, resolved) for option in options})
    except (LookupError, TypeError):
        return Called("")


def _with_invitation(client: discord.Client, answer: Answer) -> Answer:
    """In a server without our user, say how to add it, in place of "no game can be run here"."""
    if answer.screen.lines != Screen([say("no.channel-routes")]).in_language(answer.language).lines:
        return answer
    screen = Screen([say("no.not-added")], rows=[[Button(say("button.add-me"), url=invite_link(client))]])
    return Answer(screen.in_language(answer.language), language=answer.language)


class Interactions:
    def __init__(self, coordinator: Coordinator, platform: DiscordPlatform) -> None:
        self._coordinator, self._platform = coordinator, platform

    async def receive(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ANSWERED or not interaction.user:
            return

        async def is_admin() -> bool:
            return interaction.permissions.manage_guild or interaction.permissions.administrator

        user, loans = interaction.user, self._platform.loans
        self._platform.skew.observe(interaction.created_at.timestamp())
        request = Request(
            id=f"{PREFIX}{interaction.id}",
            at=self._platform.skew.ours(interaction.created_at.timestamp()),
            place=_place(interaction),
            person=Person(person_id(user.id), user.display_name, user.name),
            input=_input(interaction),
            is_admin=is_admin,
            locale=interaction.locale.value,
            place_locale=_place_locale(interaction).value,
            lacks=_lacks(interaction),
        )
        address, opening = request.place.address, None
        try:
            if interaction.type is _Kind.autocomplete:
                await self._suggest(interaction, request)
                return
            if request.lacks:
                loans.forget(address)
            elif request.place.community:  # in a DM, only a plain send shows that the person can be reached
                opening = loans.note(address, interaction)
            await self._act(interaction, request)
            if opening:
                opening.answered = True
        except FAILURES as error:
            if opening:
                opening.good_until = 0  # a follow-up would fail, or fill a private placeholder
            code = getattr(error, "code", type(error).__name__)
            if code != ALREADY_ANSWERED:
                log.warning("Could not answer an interaction in %s (%s)", address, code)
        finally:
            release(interaction)
        if opening and opening.needed:
            await self._coordinator.drawn(address)

    async def _suggest(self, interaction: discord.Interaction, request: Request) -> None:
        assert isinstance(request.input, Called)
        typed = " ".join(map(str, request.input.arguments.values()))
        work = self._coordinator.tasks.spawn(self._coordinator.suggest(request, typed))
        found = work.result() if await within(self._coordinator.clock, PATIENCE, work) else []
        await interaction.response.autocomplete(
            [discord.app_commands.Choice(name=label, value=value) for label, value in found]
        )

    async def _act(self, interaction: discord.Interaction, request: Request) -> None:
        coordinator, address = self._coordinator, request.place.address
        tapped = isinstance(request.input, Tap)
        loan, loans, servers = Loan(interaction), self._platform.loans, self._platform.servers
        lent = late = False

        async def handle() -> Answer:
            nonlocal lent
            if request.place.community and (not tapped or servers.lacks_us(address)):
                await servers.look(interaction.client, address)
            answer = await coordinator.handle(request)
            if servers.lacks_us(address):
                answer = _with_invitation(interaction.client, answer)
            if answer.receipt and not late:
                lent = True
                loans.lend(address, loan)
            return answer

        began = coordinator.clock.now()
        work = coordinator.tasks.spawn(handle())
        self._platform.handling(address, work)
        if late := not await within(coordinator.clock, PATIENCE, work):
            # Never a public "thinking": whatever followed it would be public too.
            with suppress(*FAILURES):
                await interaction.response.defer(ephemeral=True, thinking=not tapped)
        answer = await work

        if lent:
            drawn = coordinator.tasks.spawn(coordinator.drawn(address))
            await within(coordinator.clock, max(0, began + PATIENCE - coordinator.clock.now()), drawn)
            if not loans.withdraw(address, loan):
                await loan.returned.wait()
            if interaction.response.is_done():
                return
        if answer.opened:  # its place may yet refuse the lobby, and their DMs may be closed
            posted = coordinator.tasks.spawn(coordinator.once_posted(answer))
            left = max(0, began + PATIENCE - coordinator.clock.now())
            if not (await within(coordinator.clock, left, posted) or interaction.response.is_done()):
                await interaction.response.defer(ephemeral=True, thinking=not tapped)
            answer = await posted
        if not (answer.receipt and tapped):
            await self._answer(interaction, answer)
        elif not interaction.response.is_done():
            await interaction.response.defer()

    async def _answer(self, interaction: discord.Interaction, answer: Answer) -> None:
        paint, response, message = self._platform.paint, interaction.response, interaction.message
        screen, more = answer.screen, dict[str, Any]()
        if answer.replaces and message and (message.flags.ephemeral or interaction.context.dm_channel):
            await paint(
                screen, interaction.edit_original_response if response.is_done() else response.edit_message
            )
            return
        if answer.file:
            more["file"] = discord.File(io.BytesIO(answer.file.content), answer.file.name)
            if interaction.guild_id and not interaction.app_permissions.attach_files:
                if not response.is_done():
                    await response.defer(ephemeral=True, thinking=True)
                screen, more = (await self._by_dm(interaction, screen, more)).in_language(answer.language), {}
        await paint(
            screen,
            interaction.followup.send if response.is_done() else response.send_message,
            ephemeral=True,
            **more,
        )

    async def _by_dm(self, interaction: discord.Interaction, screen: Screen, more: dict[str, Any]) -> Screen:
        """Send it by DM, and give what to say about that."""
        try:
            await self._platform.paint(screen, interaction.user.send, **more)
        except FAILURES:
            return Screen([say("no.file")])
        return Screen([say("export.by-dm")])
