"""Opening a table with `start` or `duel`."""

from contextlib import suppress

from bot.screens import Button, Screen, plain, say
from bot.screens.language.names import label
from bot.screens.language.typed import Arguments
from bot.store import Draft
from bot.table import House, Invitation, Person, Table

from ..core.context import Context, Refused, done
from ..core.platform import Later, Unreachable
from ..core.requests import Answer
from ..features import chips, matching
from . import playing
from .new import blank_table, house_allowing
from .seating import add_computer, begin, deal_in, new_seat
from .setting_up import change_setup, set_up


async def new_table(ctx: Context) -> tuple[Draft, House]:
    """An unsaved lobby with the asker as its host, if the house lets them open one here."""
    house = await house_allowing(ctx)
    draft = blank_table(ctx, ctx.place, house)
    table = draft.table
    table.seats = [] if ctx.person.shared else [await new_seat(ctx, [])]
    if ctx.place.owner:
        table.solo, table.stakes_allowed = True, False
    return draft, house


async def start(ctx: Context) -> Answer:
    core = ctx.core
    if ctx.verb == "duel" and ctx.place.owner and core.settings.queue:
        return await matching.enter(ctx)
    arguments = {**ctx.arguments, "game": "duel"} if ctx.verb == "duel" else ctx.arguments
    async with core.lock(ctx.place.address):
        if live := await core.store.live_at(ctx.place.address):
            async with core.edit(live) as draft:
                if draft and draft.table.live:
                    draft.request = None if ctx.tap else ctx.request.id
                    return await _start_again(ctx, draft, arguments)

        draft, house = await new_table(ctx)
        table = draft.table
        set_up(table, arguments, house, fresh=True)
        _invite(ctx, table)
        if table.seats:
            await chips.must_afford(ctx, table.rules.stake)
        answer = done(say("done.opened"))
        if house.threads and ctx.place.parent is None:
            answer = await _move_to_thread(ctx, table) or answer
        if table.invitation and table.invitation.person:
            table.showings[0].call = (table.invitation.person,)
        await core.commit(draft)
        return answer


async def practise(ctx: Context) -> Answer:
    """A short game against an easy computer, with a tip at each turn of its first round."""
    if not ctx.place.owner:
        raise Refused(say("no.stale"))
    async with ctx.core.lock(ctx.place.address):
        async with ctx.core.edit(await ctx.core.store.live_at(ctx.place.address) or "") as lobby:
            if lobby and not (lobby.table.solo and lobby.table.phase == "lobby"):
                raise Refused(say("no.dm-busy"))
            if lobby:
                playing.finish(lobby, "stopped", ctx.now)
        draft, house = await new_table(ctx)
        add_computer(draft.table, "easy")
        set_up(draft.table, {"dice": 3, "raise": "quantity"}, house, fresh=True)
        draft.table.guided = True
        await deal_in(ctx.core, draft)
        await ctx.core.commit(draft)
    return done(say("done.started"))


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
        showing.repost()
        return done(say("done.reposted"))
    link = ctx.core.platform(ctx.place.address).link(ctx.place.address, showing.message)
    rows = [[Button(say("button.to-table"), url=link)]] if link else []
    return Answer(Screen([say(f"no.busy-{table.phase}")], rows=rows))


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
    table.invitation = invitation


async def _move_to_thread(ctx: Context, table: Table) -> Answer | None:
    """None if no thread can be had, and then the game is played where it was asked for."""
    platform = ctx.core.platform(ctx.place.address)
    with suppress(Later, Unreachable):
        if thread := await platform.open_thread(
            ctx.place, plain(say("thread.title"), table.showings[0].language)
        ):
            table.showings[0].place = thread
            for seat in table.seats:
                seat.place = thread.address
            link = Button(say("button.to-table"), url=platform.link(thread.address))
            return Answer(Screen([say("done.thread")], rows=[[link]]))
    return None
