"""The `start` command, which opens a table, or changes or begins the lobby that is there."""

from dataclasses import replace

from bot.screens import Button, Screen, Text, say
from bot.screens.answers.welcome import first_lobby
from bot.screens.language.names import label
from bot.screens.language.typed import Arguments
from bot.store import Draft
from bot.table import Invitation, Person, Table

from ..core.context import Context, Refused, done
from ..core.feature import Feature
from ..core.requests import Answer
from .opening import make_way, open_table
from .seating import begin
from .setting_up import START, change_setup, set_up

feature = Feature()


@feature.command(START)
@feature.button("start", needs_admin=True)
async def start(ctx: Context) -> Answer:
    core, arguments = ctx.core, ctx.arguments
    async with core.lock(ctx.place.address):
        await make_way(ctx)
        async with ctx.core.tables.edit_at(ctx.place.address) as draft:
            if draft:
                return await _start_again(ctx, draft, arguments)

        is_new = ctx.place.community and (await core.store.house(ctx.place.community)).language is None
        async with open_table(ctx) as (draft, house):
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


async def _start_again(ctx: Context, draft: Draft, arguments: Arguments) -> Answer:
    """From a lobby's host, `start` changes the terms or begins the game. Anyone else is shown the table."""
    table = draft.table
    if table.phase == "lobby" and table.host and table.host.person == ctx.person.id and not ctx.tap:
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
    raise Refused(busy(table, ctx.person.id), *([Button(say("button.to-table"), url=link)] if link else []))


def busy(table: Table, person: str) -> Text:
    """Say why there can be no other table here, and what this person can do about it."""
    if any(seat.person == person for seat in table.humans_in):
        return say("no.busy-yours")
    if table.arranged:
        return say("no.not-in-heat")
    if table.phase == "lobby":
        invitation = table.lobby.invitation
        closed = (invitation and invitation.person != person) or len(table.seats) >= table.most_players
        return say("no.busy-other" if closed or person in table.lobby.barred else "no.busy-lobby")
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
