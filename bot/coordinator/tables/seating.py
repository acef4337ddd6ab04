"""The seats at a table: joining, leaving, waiting for the next game, and starting."""

from bot.rules import Leave
from bot.screens import Command, Name, plain, say
from bot.screens.answers.welcome import solo_button
from bot.screens.language.names import label
from bot.screens.words import name_of
from bot.store import Draft
from bot.table import Seat, Shown, Table

from ..core.context import Context, Refused, done, tell
from ..core.core import Core
from ..core.deadlines import LOBBY
from ..core.feature import Feature
from ..core.hooks import AT_START, MAY_PLAY, MAY_SIT, ON_SEAT
from ..core.requests import Answer
from . import playing
from .new import must_be_welcome
from .room import is_in_a_quick_game, may_thread, move_to_thread, must_be_free, must_have_room
from .starting import start_game

TABLES = 10  # One person can be seated at this many tables at once.

feature = Feature()


@feature.on(AT_START)
async def note_newcomers(core: Core, draft: Draft) -> None:
    for seat in draft.table.humans_in:
        seat.newcomer = await core.store.last_game_of(seat.person) is None


async def may_sit(core: Core, person: str) -> None:
    """Raises Refused unless the person can take a seat at one more table."""
    for check in core.features[MAY_SIT]:
        await check(core, person)
    if len(await core.store.live_with(person)) >= TABLES:
        raise Refused(say("no.too-many-tables", n=TABLES))


async def may_play(core: Core, person: str, table: Shown) -> None:
    """Raises Refused unless the person can be held to the table as it is set up."""
    for check in core.features[MAY_PLAY]:
        await check(core, person, table)


async def can_be_seated(core: Core, person: str, table: Shown) -> bool:
    """Say whether someone may be seated with no request of their own."""
    try:
        await may_sit(core, person)
        await may_play(core, person, table)
    except Refused:
        return False
    return True


async def new_seat(ctx: Context, others: list[Seat]) -> Seat:
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    await must_be_welcome(ctx)
    await may_sit(ctx.core, ctx.person.id)
    ctx.core.pings.answered(ctx.person.id, ctx.place.community)
    name = label(
        ctx.person.name, [seat.name for seat in others if seat.person != ctx.person.id], ctx.language
    )
    seat = Seat(ctx.person.id, name, ctx.place.address, ctx.person.handle, language=ctx.language)
    # This is noted now, since a chat that has thrown us out cannot be asked.
    seat.moderates = ctx.admin or ctx.request.can_hide
    if community := ctx.place.community:
        for listener in ctx.core.features[ON_SEAT]:
            await listener(ctx.core, seat, community)
    return seat


async def must_not_be_barred(ctx: Context, table: Table) -> None:
    """A kick holds even if the person has been forgotten since."""
    if {ctx.person.id, await ctx.core.store.people.alias(ctx.person.id)} & {*table.lobby.barred}:
        raise Refused(say("no.barred"))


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
    """Give a solo table `count` opponents, or as near to that as the game allows."""
    count = max(1, min(count, table.most_players - 1))
    del table.seats[count + 1 :]
    while len(table.seats) <= count:
        add_computer(table, table.seats[-1].computer or "normal")


@feature.at_table(
    Command("join", group_only=True, authority=True, expires_in_backlog=True, topic="start", rank=40),
    "join",
    needs_admin=True,
)
async def join(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "playing":
        if any(seat.person == ctx.person.id for seat in table.humans_in):
            raise Refused(say("no.started" if ctx.tap or not table.has_next else "no.still-in"))
        if ctx.tap and table.has_next:
            raise Refused(say("no.join-late"))
        return await play_next(ctx, draft)
    if table.seat_of(ctx.person.id) is not None:
        raise Refused(say("no.seated-host" if table.is_host(ctx.person.id) else "no.seated"))
    await must_not_be_barred(ctx, table)
    if table.lobby.invitation and not table.lobby.invitation.is_for(ctx.person):
        raise Refused(say("no.not-invited", name=Name(table.lobby.invitation.name)))
    if len(table.seats) >= table.most_players:
        raise Refused(say("no.full", n=table.most_players))
    if ctx.is_late(table):
        raise Refused(say("no.terms-changed"))
    await must_be_free(ctx, but=table.id)
    seat = await new_seat(ctx, table.seated_or_hosting)
    await may_play(ctx.core, ctx.person.id, table)
    seat.joined_at = ctx.now if table.kind == "friends" else 0
    table.sit(seat)
    table.keep_open(ctx.now)
    if table.starts_itself:
        start_game(draft, ctx.now)
    return done(say("done.joined"))


async def _must_all_be_ready(ctx: Context, table: Table) -> None:
    """An invitation waits for days, so a friend who joined it may be nowhere near their phone."""
    for seat in table.humans_in:
        if await is_in_a_quick_game(ctx.core, seat):
            raise Refused(say("no.friend-is-playing", name=Name(seat.name)))
        if table.rules.stake and seat is not table.host and ctx.now > seat.joined_at + LOBBY:
            raise Refused(say("no.joined-long-ago", name=Name(seat.name)))


@feature.at_table("begin")
async def begin(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    must_host(ctx, table)
    if ctx.is_late(table):
        raise Refused(say("no.stale"))
    if len(table.seats) < 2:
        raise Refused(say("no.too-few"), solo_button())
    if not table.humans_in:
        raise Refused(say("no.only-computers"))
    if table.kind == "friends" and not table.setup.slow:
        await _must_all_be_ready(ctx, table)
    start_game(draft, ctx.now)
    if not table.holds_place and table.kind == "chat" and may_thread(ctx):
        await move_to_thread(ctx, table)
    await must_have_room(ctx, table)
    return done(say("lobby.prompt.starting" if table.lobby.starting else "done.started"))


@feature.at_table("next", needs_admin=True)
async def play_next(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase != "playing":
        raise Refused(say("no.stale"))
    if not table.has_next:
        raise Refused(say("no.not-in-heat" if table.arranged else "no.not-in-duel"))
    if any(seat.person == ctx.person.id for seat in table.humans_in):
        raise Refused(say("no.still-in"))
    if all(seat.person != ctx.person.id for seat in table.series.next_up):
        if len(table.series.next_up) >= table.most_players - 1:
            raise Refused(say("no.queue-full"))
        await must_be_free(ctx, but=table.id)
        table.series.next_up.append(await new_seat(ctx, table.seats + table.series.next_up))
        table.redraw()
    return done(say("done.queued"))


@feature.at_table(Command("leave", topic="start", rank=50), "leave")
async def leave(ctx: Context, draft: Draft) -> Answer:
    table, person = draft.table, ctx.person
    if table.non_playing_host and table.non_playing_host.person == person.id:
        unseat(draft, table.non_playing_host, ctx.now)
        return done(say("done.left"))
    if table.phase == "lobby":
        if (seat := table.seat_of(person.id)) is not None:
            unseat(draft, table.seats[seat], ctx.now)
        elif table.lobby.invitation and table.lobby.invitation.is_for(person):
            draft.end("declined", ctx.now)
        elif table.kind == "friends":
            table.show_out(person.id, ctx.now)
        else:
            raise Refused(say("no.not-seated"))
        return done(say("done.left"))
    if ctx.tap or int(ctx.request.at) < int(table.play.begun_at):  # The request was meant for the lobby.
        raise Refused(say("no.leave-duel" if table.rules.variant.runs_to_the_end else "no.leave-late"))
    if any(seat.person == person.id for seat in table.series.next_up):
        table.series.next_up = [seat for seat in table.series.next_up if seat.person != person.id]
        table.redraw()
        return done(say("done.unqueued"))
    if table.kind == "friends" and all(seat.person != person.id for seat in table.humans_in):
        table.show_out(person.id, ctx.now)  # They were only watching.
        return done(say("done.left"))
    seat = ctx.seat_in(table)
    # In a DM, it is too easy to say this with another game in mind.
    if table.showing_at(ctx.place.address) is None:
        raise Refused(say("no.leave-there", place=Name(table.showings[0].place.title)))
    if playing.play(draft, Leave(seat), ctx.now):
        return tell(say("no.leave-duel"))
    if table.live:
        table.show_out(person.id, ctx.now)
    return done(say("done.left"))


def unseat(draft: Draft, seat: Seat, now: float) -> None:
    table = draft.table
    if seat is table.host and table.kind != "friends":  # Only the host was given the link code.
        draft.secrets.code = ""
    table.unseat(seat)
    if table.host is None and table.phase == "lobby":
        draft.end("empty", now)
    else:
        table.show_out(seat.person, now)
