"""Opening a table with `start`."""

from contextlib import suppress
from dataclasses import replace

from bot.screens import Button, Name, Screen, Text, plain, say
from bot.screens.language.names import label
from bot.screens.language.typed import Arguments
from bot.screens.words import game_name
from bot.store import Draft
from bot.table import House, Invitation, Person, Shown, Table

from ..core.context import Context, Refused, done
from ..core.deadlines import NIGHT
from ..core.feature import Feature
from ..core.hooks import MAY_OPEN, ON_NEW, ON_OPEN
from ..core.platform import Later, Unreachable
from ..core.requests import Answer
from .new import house_allowing, new_table
from .seating import begin, may_play, new_seat
from .setting_up import START, change_setup, set_up

feature = Feature()


async def own_table(ctx: Context) -> tuple[Draft, House]:
    """An unsaved lobby with the asker as its host, if the house lets them open one here."""
    house = await house_allowing(ctx)
    for check in ctx.core.features[MAY_OPEN]:
        await check(ctx)
    draft = new_table(ctx.core, ctx.place, house, ctx.language)
    table = draft.table
    table.seats = [] if ctx.person.shared else [await new_seat(ctx, [])]
    if ctx.place.owner:
        table.make_solo()
    return draft, house


async def make_way(ctx: Context) -> None:
    """Call with the place locked, before opening a table in what may be a DM."""
    if ctx.place.owner:
        async with ctx.core.tables.edit_at(ctx.place.address) as draft:
            if draft and draft.table.only_calls(ctx.person.id):
                draft.table.show_out(ctx.person.id, ctx.now)


@feature.command(START)
@feature.button("start", needs_admin=True)
async def start(ctx: Context) -> Answer:
    core, arguments = ctx.core, ctx.arguments
    async with core.lock(ctx.place.address):
        await make_way(ctx)
        async with ctx.core.tables.edit_at(ctx.place.address) as draft:
            if draft:
                return await _start_again(ctx, draft, arguments)

        draft, house = await own_table(ctx)
        table = draft.table
        set_up(table, arguments, house, fresh=True)
        _invite(ctx, table)
        if table.seats:
            await may_play(ctx.core, ctx.person.id, table)
        if table.lobby.invitation and table.lobby.invitation.person:
            table.showings[0].call = (table.lobby.invitation.person,)
        for announce in core.features[ON_NEW]:  # while it is still where it was asked for
            await announce(core, draft, ctx.admin)
        moved = await _move_to_thread(ctx, table) if house.threads and ctx.place.parent is None else None
        before = await core.store.last_at(table.showings[0].place.address, ctx.now - NIGHT)
        async with core.tables.locked(before) as old:
            if old and not old.table.arranged:
                take_over(table, old.table)
                for step in core.features[ON_OPEN]:
                    await step(core, table, old.table)
            await ctx.core.save(*filter(None, [old, draft]))
        return replace(moved or done(say("done.opened")), opened=table.id)


def take_over(table: Shown, last: Shown, *, in_place: bool = False) -> None:
    """Reuse or delete the message of a lobby that people closed, or they could fill a chat with them."""
    new = table.showings[0]
    old = last.showing_at(new.place.address)
    if old and last.is_litter:
        if in_place:
            new.message = old.message
        new.litter = old.litter + ((old.message,) if old.message and not in_place else ())
        old.message, old.litter, old.abandoned = None, (), True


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
    """Why there can be no other table here, and what this person can do about it."""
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


async def _move_to_thread(ctx: Context, table: Table) -> Answer | None:
    """None if no thread can be had, and then the game is played where it was asked for."""
    platform = ctx.core.connections.platform(ctx.place.address)
    with suppress(Later, Unreachable):
        host = Name(table.host.name if table.host else label(ctx.person.name))
        title = plain(
            say("thread.title", game=game_name(table.rules.game), host=host), table.showings[0].language
        )
        if thread := await platform.open_thread(ctx.place, title):
            table.showings[0].place = thread
            for seat in table.seats:
                seat.place = thread.address
            link = Button(say("button.to-table"), url=platform.link(thread.address))
            return Answer(Screen([say("done.thread")], rows=[[link]]))
    return None
