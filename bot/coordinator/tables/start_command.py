"""The `start` command, which opens a table, or changes or begins the lobby that is there."""

from dataclasses import replace

from bot.screens import Button, Screen, Text, say
from bot.screens.answers.welcome import first_lobby, solo_button
from bot.screens.language.names import label
from bot.screens.language.typed import Arguments
from bot.store import Draft
from bot.table import Invitation, Person, Table
from bot.table.parts import SLOW

from ..core.context import Context, Refused, done
from ..core.deadlines import LOBBY
from ..core.feature import Feature
from ..core.requests import Answer
from .new import usual_setup
from .opening import open_table
from .room import may_thread, no_room
from .seating import begin
from .setting_up import START, change_setup, set_up

feature = Feature()


@feature.command(START)
@feature.button("start", needs_admin=True)
@feature.button("another", needs_admin=True)
async def start(ctx: Context) -> Answer:
    core, apart = ctx.core, ctx.verb == "another"
    if apart and not may_thread(ctx):
        raise Refused(say("no.stale"))
    if apart and (refused := core.undecided.get((ctx.person.id, "another"))):
        ctx.arguments = refused.arguments
    arguments = ctx.arguments
    async with core.lock(ctx.place.address):
        async with core.tables.edit(await _in_the_way(ctx)) as draft:
            if draft and draft.table.occupies(ctx.place.address):
                return await _start_again(ctx, draft, arguments)

        is_new = ctx.place.community and (await core.store.house(ctx.place.community)).language is None
        async with open_table(ctx, apart=apart) as (draft, house):
            table = draft.table
            set_up(table, arguments, house, fresh=True)
            _invite(ctx, table)
            if table.lobby.invitation and table.lobby.invitation.person:
                table.showings[0].required_mentions = (table.lobby.invitation.person,)
    if (address := table.showings[0].place.address) == ctx.place.address:
        if is_new and core.connections.abilities(ctx.place).whispers:
            return Answer(first_lobby(admin=ctx.admin), opened=table.id)
        return replace(done(say("done.opened")), opened=table.id)
    link = Button(say("button.to-table"), url=core.connections.platform(address).link(address))
    return Answer(Screen([say("done.thread")], rows=[[link]]), opened=table.id)


async def _in_the_way(ctx: Context) -> str | None:
    """Find the table that `start` means, if it should not open a new one.

    That is the asker's own, or else the one that they would wait behind or could as well join.
    """
    core, person = ctx.core, ctx.person.id
    if ctx.place.owner:
        tables = await core.tables.at(ctx.place.address)
        return next((table.id for table in tables if table.holds_place or _is_in_hand(ctx, table)), None)
    if ctx.verb == "another":
        return None
    tables = await core.tables.at(ctx.place.address)
    if own := [table for table in tables if table.keeps_busy(person)]:
        return own[0].id
    house = await core.store.house(ctx.place.community)
    turn = ctx.arguments.get("turn") or usual_setup(core, house).turn_seconds
    if isinstance(turn, int) and turn < SLOW:
        return await core.store.live_at(ctx.place.address)
    lobbies = [table for table in tables if not table.holds_place and _could_join(table, person)]
    return lobbies[0].id if lobbies and not ctx.arguments else None


def _is_in_hand(ctx: Context, table: Table) -> bool:
    """Say whether the asker is setting up this invitation. One that is merely waiting must not block them."""
    is_fresh = table.is_invitation_of(ctx.person.id) and ctx.now < table.touched + LOBBY
    return is_fresh and bool(ctx.arguments or len(table.seats) > 1)


def _could_join(table: Table, person: str) -> bool:
    invitation = table.lobby.invitation
    is_closed = (invitation and invitation.person != person) or len(table.seats) >= table.most_players
    return table.phase == "lobby" and not (is_closed or person in table.lobby.barred)


async def _start_again(ctx: Context, draft: Draft, arguments: Arguments) -> Answer:
    """From a lobby's host, `start` changes the terms or begins the game. Anyone else is shown the table."""
    table = draft.table
    if table.phase == "lobby" and table.is_host(ctx.person.id) and not ctx.tap:
        if arguments:
            answer = await change_setup(ctx, table, arguments)
            _invite(ctx, table)
            return answer
        if len(table.seats) > 1:
            return await begin(ctx, draft)
    showing = table.showing_at(ctx.place.address)
    assert showing
    if ctx.place.owner:
        if arguments:
            raise Refused(say("no.game-on"))
        showing.repost()
        return done(say("done.reposted"))
    link = ctx.core.connections.platform(ctx.place.address).link(ctx.place.address, showing.message)
    why, buttons = busy(table, ctx.person.id), [Button(say("button.to-table"), url=link)] if link else []
    if table.keeps_busy(ctx.person.id) or _could_join(table, ctx.person.id):
        raise Refused(why, *buttons)
    raise no_room(ctx, why, *buttons, solo_button())


def busy(table: Table, person: str) -> Text:
    """Say why there can be no other table here, and what this person can do about it."""
    if any(seat.person == person for seat in table.humans_in):
        return say("no.busy-yours")
    if table.arranged:
        return say("no.not-in-heat")
    if table.phase == "lobby":
        return say("no.busy-lobby" if _could_join(table, person) else "no.busy-other")
    return say("no.not-in-duel" if table.rules.variant.runs_to_the_end else "no.busy-playing")


def _invite(ctx: Context, table: Table) -> None:
    opponent = ctx.arguments.get("opponent")
    if opponent is None:
        return
    if table.solo or not table.seats:
        raise Refused(say("no.duel-in-dm" if table.solo else "no.shared"))
    if isinstance(opponent, Person):
        if opponent.shared:
            raise Refused(say("no.duel-bot"))
        invitation = Invitation(label(opponent.name), opponent.id)
    elif (handle := str(opponent)).startswith("@") and handle[1:].isidentifier() and len(handle) <= 33:
        invitation = Invitation(handle, handle=handle[1:])
    else:
        raise Refused(say("no.duel-whom"))
    if invitation.is_for(ctx.person):
        raise Refused(say("no.duel-self"))
    table.lobby.invitation = invitation
