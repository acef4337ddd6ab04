"""Computer players: seating them, and their turns."""

import asyncio
from collections.abc import Callable

from bot import ai
from bot.coordinator.core.context import Context, Refused, done
from bot.coordinator.core.core import Core, Settings
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import DEADLINE, Deadline
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables import playing
from bot.coordinator.tables.seating import add_computer, must_host, seat_computers
from bot.rules import Move, Refusal, open_calls
from bot.screens import say
from bot.store import Draft
from bot.table import Table

feature = Feature()


@feature.at_table("computers")
async def arrange(ctx: Context, draft: Draft) -> Answer:
    """Handle a lobby's computer buttons. Each names its outcome, so a double tap acts like a single one."""
    table = draft.table
    must_host(ctx, table)
    if table.rules.stake:
        raise Refused(say("no.computer-staked"))
    seated = [seat for seat in table.seats if seat.computer]
    match ctx.value.split():
        case [count] if table.solo and count.isdecimal():
            seat_computers(table, int(count))
        case [level] if table.solo and level in ai.LEVELS:
            for seat in seated:
                seat.computer = level
        case ["add", level, count] if level in ai.LEVELS and count == str(len(seated)):
            if len(table.seats) >= table.most_players:
                raise Refused(say("no.full", n=table.most_players))
            add_computer(table, level)
        case ["drop", person] if not table.solo and any(seat.person == person for seat in seated):
            table.seats = [seat for seat in table.seats if seat.person != person]
        case _:
            raise Refused(say("no.stale"))
    table.keep_open(ctx.now)
    if table.starts_itself:
        playing.begin(draft, ctx.now)
    return done(say("done.rules"))


@feature.on(DEADLINE)
def next_move(table: Table, settings: Settings) -> Deadline | None:
    if table.on_turn is None:
        return None
    if not table.humans_in:
        return Deadline(0, _play_out, slow=True)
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


def _move(core: Core, draft: Draft, make: Callable[[Draft, Move, float], object], now: float) -> None:
    table = draft.table
    assert table.on_turn
    me = draft.seen_by(table.seats.index(table.on_turn))
    move = _cut_in(core, draft) or ai.choose(
        me, core.random, table.on_turn.computer, table.play.notes, draft.secrets.handed
    )
    if isinstance(make(draft, move, now), Refusal):
        raise AssertionError("a computer player chose an illegal move")


async def _consider_cutting_in(core: Core, draft: Draft) -> None:
    if call := _cut_in(core, draft):
        playing.play(draft, call, core.clock.now())
    else:
        draft.table.play.considered_turn = draft.table.turn


async def _think(core: Core, draft: Draft) -> None:
    """Play until a person has a say or the round ends. The moves share one edit."""
    table, page = draft.table, draft.table.page
    while table.page == page and table.on_turn and table.on_turn.computer:
        _move(core, draft, playing.play, core.clock.now())
        if _may_cut_in(table, people=True):
            break


async def _play_out(core: Core, draft: Draft) -> None:
    """Finish a game in which only computers are left, and show only its result."""
    now = core.clock.now()

    def play() -> None:
        while draft.table.on_turn:
            _move(core, draft, playing.apply, now)

    await asyncio.to_thread(play)  # This can take hundreds of moves.
    draft.table.play.last = None  # The result gets no picture and no stale recap.
    draft.end("won", now)
