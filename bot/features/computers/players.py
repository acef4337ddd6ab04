"""Computer players: seating them, and their turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot import ai
from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.core import Core, Settings
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import BEFORE_COMMIT, DEADLINE, Deadline
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables import playing
from bot.coordinator.tables.seating import add_computer, must_host, seat_computers
from bot.rules import Expel, Move, open_calls
from bot.screens import say
from bot.store import Draft
from bot.table import Table

from .hooks import STYLE

feature = Feature()


@contextmanager
def arranging(ctx: Context, draft: Draft) -> Iterator[Table]:
    """Let a lobby's host change its computer players in the block. Raises Refused."""
    table = draft.table
    must_host(ctx, table)
    if table.rules.stake:
        raise Refused(say("no.computer-staked"))
    yield table
    table.keep_open(ctx.now)
    if table.starts_itself:
        playing.begin(draft, ctx.now)


def must_have_room(table: Table) -> None:
    if len(table.seats) >= table.most_players:
        raise Refused(say("no.full", n=table.most_players))


@feature.at_table("computers")
async def arrange(ctx: Context, draft: Draft) -> Answer:
    """Handle a lobby's computer buttons. Each names its outcome, so a double tap acts like a single one."""
    with arranging(ctx, draft) as table:
        seated = [seat for seat in table.seats if seat.computer]
        match ctx.value.split():
            case [count] if table.solo and count.isdecimal():
                seat_computers(table, int(count))
            case [level] if table.solo and level in ai.LEVELS:
                del table.seats[1:]
                for _ in seated:
                    add_computer(table, level)
            case ["add", level, count] if level in ai.LEVELS and count == str(len(seated)):
                must_have_room(table)
                add_computer(table, level)
            case ["drop", person] if not table.solo and any(seat.person == person for seat in seated):
                table.seats = [seat for seat in table.seats if seat.person != person]
            case _:
                raise Refused(say("no.stale"))
    return done(say("done.rules"))


@feature.on(DEADLINE)
def next_move(table: Table, settings: Settings) -> Deadline | None:
    if table.on_turn is None:
        return None
    if not table.humans_in:
        return Deadline(0, _award_to_the_leader)
    if (start := table.shown_since) is None:
        return None
    if table.on_turn.computer:  # The computer waits longer if a person may cut in.
        return Deadline(
            start + settings.think_seconds * (2 if _may_cut_in(table, people=True) else 1), _think
        )
    if table.play.considered_turn != table.turn and _may_cut_in(table, people=False):
        return Deadline(start + settings.think_seconds, _consider_cutting_in)
    return None


def _may_cut_in(table: Table, *, people: bool) -> list[int]:
    """List the people's seats, or else the computers', that can make a call out of turn."""
    view = table.view
    assert view
    seats = [number for number, seat in enumerate(table.seats) if bool(seat.computer) != people]
    return [seat for seat in seats if seat != view.turn and open_calls(view, seat)]


def _cut_in(core: Core, draft: Draft) -> Move | None:
    table = draft.table
    seats = _may_cut_in(table, people=False)
    calls = (
        ai.cut_in(draft.seen_by(seat), core.random, table.seats[seat].computer, table.play.notes)
        for seat in seats
    )
    return next(filter(None, calls), None)


def _choose(core: Core, draft: Draft) -> Move:
    table = draft.table
    assert table.on_turn
    me = draft.seen_by(table.seats.index(table.on_turn))
    styles = (listener(table.on_turn, me, core.random) for listener in core.features[STYLE])
    level, among = next(filter(None, styles), (table.on_turn.computer, None))
    return ai.choose(me, core.random, level, table.play.notes, draft.secrets.handed, among)


async def _consider_cutting_in(core: Core, draft: Draft) -> None:
    if call := _cut_in(core, draft):
        playing.play(draft, call, core.clock.now())
    else:
        draft.table.play.considered_turn = draft.table.turn


@feature.on(BEFORE_COMMIT)
async def answer_at_once(core: Core, draft: Draft) -> None:
    """Keep nobody waiting who plays alone. Only a bid that they could split is left standing for a moment."""
    table = draft.table
    if any(seat.computer for seat in table.seats):
        await ai.loaded()
    if table.solo and table.on_turn and table.on_turn.computer and table.humans_in:
        is_at_round = all(showing.page == table.page for showing in table.showings)
        if is_at_round and not _may_cut_in(table, people=True):
            _take_turns(core, draft)


async def _think(core: Core, draft: Draft) -> None:
    await ai.loaded()
    _take_turns(core, draft)


def _take_turns(core: Core, draft: Draft) -> None:
    """Play until a person has a say or the round ends. The moves share one edit."""
    table, page = draft.table, draft.table.page
    while table.page == page and table.on_turn and table.on_turn.computer:
        if playing.play(draft, _cut_in(core, draft) or _choose(core, draft), core.clock.now()):
            raise AssertionError("a computer player chose an illegal move")
        if _may_cut_in(table, people=True):
            break


async def _award_to_the_leader(core: Core, draft: Draft) -> None:
    """End a game in which only computers are left. To play it out could take seconds, and nobody cares."""
    view, now = draft.game.view, core.clock.now()
    for seat in sorted(view.still_in, key=partial(view.rules.variant.lead, view))[:-1]:
        playing.apply(draft, Expel(seat), now)
    draft.table.play.last = None  # The result gets no picture and no stale recap.
    draft.end("won", now)
