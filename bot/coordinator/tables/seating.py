"""Who is at a table: joining, leaving, kicking, and starting the game."""

from bot.rules import Leave
from bot.screens import Name, plain, say
from bot.screens.language.names import fold, label, tidy
from bot.screens.words import name_of, names_of
from bot.store import Draft
from bot.table import Person, Seat, Table

from ..core.context import Context, Refused, done, tell
from ..core.core import Core
from ..core.limits import may_sit
from ..core.requests import Answer
from ..features import chips
from ..features.ratings import may_be_rated
from . import playing


async def new_seat(ctx: Context, others: list[Seat]) -> Seat:
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    await may_sit(ctx.core, ctx.person.id)
    name = label(
        ctx.person.name, [seat.name for seat in others if seat.person != ctx.person.id], ctx.language
    )
    return Seat(ctx.person.id, name, ctx.place.address, ctx.person.handle, language=ctx.language)


def keep_open(table: Table, now: float) -> None:
    """Something happened in the lobby, so it is not about to lapse."""
    table.touched, table.nudged = now, False
    table.redraw()


def must_host(ctx: Context, table: Table) -> None:
    if table.phase != "lobby":
        raise Refused(say("no.started"))
    if table.seeking:
        raise Refused(say("no.seeking"))
    if table.host is None:
        raise Refused(say("no.no-host"))
    if table.host.person != ctx.person.id:
        raise Refused(say("no.not-host", host=name_of(table.host)))


def add_computer(table: Table, level: str) -> None:
    assert table.host
    names, taken = (
        plain(say("name.computers"), table.showings[0].language).split(", "),
        [seat.name for seat in table.seats],
    )
    free = next(n for n in range(len(names)) if table.seat_of(f"computer:{n}") is None)
    table.seats.append(
        Seat(f"computer:{free}", label(f"🤖 {names[free]}", taken), table.host.place, computer=level)
    )


def seat_computers(table: Table, count: int) -> None:
    """Give a solo table so many opponents."""
    count = max(1, min(count, table.most_players - 1))
    del table.seats[count + 1 :]
    while len(table.seats) <= count:
        add_computer(table, table.seats[-1].computer or "normal")


async def join(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "playing":
        if ctx.tap:
            raise Refused(say("no.started" if table.seat_of(ctx.person.id) is not None else "no.join-late"))
        return await play_next(ctx, draft)
    if table.seat_of(ctx.person.id) is not None:
        raise Refused(
            say("no.seated-host" if table.host and table.host.person == ctx.person.id else "no.seated")
        )
    if ctx.person.id in table.barred:
        raise Refused(say("no.barred"))
    if table.invitation and not table.invitation.is_for(ctx.person):
        raise Refused(say("no.not-invited", name=Name(table.invitation.name)))
    if len(table.seats) >= table.most_players:
        raise Refused(say("no.full", n=table.most_players))
    if ctx.is_late(table):
        raise Refused(say("no.terms-changed"))
    seat = await new_seat(ctx, table.seats)
    await chips.must_afford(ctx, table.rules.stake)
    table.seats.append(seat)
    keep_open(table, ctx.now)
    if table.starts_itself:
        await deal_in(ctx.core, draft)
    return done(say("done.joined"))


async def begin(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    must_host(ctx, table)
    if ctx.is_late(table):
        raise Refused(say("no.stale"))
    if len(table.seats) < 2:
        raise Refused(say("no.too-few"))
    await deal_in(ctx.core, draft)
    return done(say("done.started"))


async def deal_in(core: Core, draft: Draft) -> None:
    for seat in draft.table.humans_in:
        profile = await core.store.people.profile(seat.person)
        seat.newcomer = await core.store.last_game_of(seat.person) is None
        seat.unreached = profile.dms and (profile.dm is None or profile.dm_refused_at is not None)
        if not draft.table.solo:
            await chips.balance(core, seat.person)  # opens their wallet, or collects a top-up that is due
    draft.table.rated = await may_be_rated(core.store, draft.table, core.clock.now())
    playing.begin(draft, core.clock.now())


async def play_next(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase != "playing" or table.rules.variant.binding:
        raise Refused(say("no.not-in-duel" if table.phase == "playing" else "no.stale"))
    if any(seat.person == ctx.person.id for seat in table.humans_in):
        raise Refused(say("no.still-in"))
    if all(seat.person != ctx.person.id for seat in table.queue):
        if len(table.queue) >= table.most_players - 1:
            raise Refused(say("no.queue-full"))
        table.queue.append(await new_seat(ctx, table.seats + table.queue))
        table.redraw()
    return done(say("done.queued"))


async def leave(ctx: Context, draft: Draft) -> Answer:
    table, person = draft.table, ctx.person
    if table.phase == "lobby":
        if (seat := table.seat_of(person.id)) is not None:
            _unseat(draft, seat, ctx.now)
        elif table.invitation and table.invitation.is_for(person):
            playing.finish(draft, "declined", ctx.now)
        else:
            raise Refused(say("no.not-seated"))
        return done(say("done.left"))
    if ctx.tap or int(ctx.request.at) < int(table.begun_at):  # they meant the lobby
        raise Refused(say("no.leave-duel" if table.rules.variant.binding else "no.leave-late"))
    if any(seat.person == person.id for seat in table.queue):
        table.queue = [seat for seat in table.queue if seat.person != person.id]
        table.redraw()
        return done(say("done.unqueued"))
    seat = ctx.seat_in(table)
    if table.showing_at(ctx.place.address) is None:  # too easily said in a DM, with another game in mind
        raise Refused(say("no.leave-there", place=Name(table.showings[0].place.title)))
    if playing.play(draft, Leave(seat), ctx.now):
        return tell(say("no.leave-duel"))
    return done(say("done.left"))


def _unseat(draft: Draft, seat: int, now: float) -> None:
    table = draft.table
    if table.seats[seat] is table.host:  # the next player is host now
        table.panel, draft.secrets.code = "", ""
    del table.seats[seat]
    table.redraw()
    if table.host is None:
        playing.finish(draft, "empty", now)


async def kick(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    seat = _named(table, ctx.arguments["player"])
    if seat.person == ctx.person.id:
        raise Refused(say("no.kick-self"))
    admin = ctx.admin and seat.place == ctx.place.address  # their powers end with their own chat
    if table.phase == "lobby":
        if not admin:
            must_host(ctx, table)
        table.barred.append(seat.person)
        _unseat(draft, table.seats.index(seat), ctx.now)
        return done(say("done.kicked", name=name_of(seat)))

    if table.rules.variant.binding:
        raise Refused(say("no.duel-runs"))
    if table.host is None:
        raise Refused(say("no.kick-out", name=name_of(seat)))
    still_in = [other.person for other in table.humans_in]
    # Anyone still in may kick the host, or an absent host could be kicked by nobody.
    if not (
        admin or table.host.person == ctx.person.id or (seat is table.host and ctx.person.id in still_in)
    ):
        raise Refused(say("no.kick-not-host", host=name_of(table.host)))
    if seat.person not in still_in:
        raise Refused(say("no.kick-out", name=name_of(seat)))
    if not seat.missed:
        raise Refused(say("no.kick-present", name=name_of(seat)))
    seat.leaving = True
    table.redraw()
    return done(say("done.kicking", name=name_of(seat)))


def _named(table: Table, who: object) -> Seat:
    people = [seat for seat in table.seats if not seat.computer]
    if isinstance(who, Person):
        found = [seat for seat in people if seat.person == who.id]
    else:
        name = fold(tidy(str(who), 64))
        handles = [seat for seat in people if seat.handle and name == fold(f"@{seat.handle}")]
        exact = [seat for seat in people if fold(seat.name) in (name, name.removeprefix("@"))]
        found = handles or exact or [seat for seat in people if name and fold(seat.name).startswith(name)]
    if len(found) != 1:
        raise Refused(say("no.who", names=names_of(people)))
    return found[0]
