"""A game at a table, from the first roll to the result. Nothing here waits or does I/O."""

from random import Random

from bot import ai, rules
from bot.rules import Accept, Game, Leave, Move, Refusal, Rerolled, SeatView, Step, Timeout
from bot.store import Draft
from bot.table import Reason, Score, Table

from ..core.deadlines import ABSENCE, shown_since
from ..features import chips


def _game(draft: Draft) -> Game:
    assert draft.table.view
    return Game(draft.table.view, draft.secrets.cups, draft.secrets.drawn)


def seen_by(draft: Draft, seat: int) -> SeatView:
    """The one door by which hidden dice leave."""
    return _game(draft).seen_by(seat)


def _keep(draft: Draft, game: Game) -> None:
    draft.table.view = game.view
    draft.secrets.cups, draft.secrets.drawn, draft.secrets.picked = game.cups, game.drawn, ()


def _next_page(draft: Draft) -> None:
    table = draft.table
    table.page += 1
    table.page_turn = table.turn
    table.throw += 1
    table.votes, table.removed = {}, []


def _close_lobby(table: Table) -> None:
    table.asked_again, table.last_players, table.barred, table.invitation = [], [], [], None


def begin(draft: Draft, now: float) -> None:
    table = draft.table
    game, table.opening = rules.begin(table.rules, len(table.seats), rules.stream(draft.secrets.secret))
    _keep(draft, game)
    table.phase, table.begun_at = "playing", now
    _close_lobby(table)
    table.next_turn(now)
    for (
        showing
    ) in table.showings:  # a chat that refused the lobby must be found out before its players are due
        showing.wait_until = 0
    _next_page(draft)
    chips.hold(draft)


def _step(draft: Draft, move: Move, now: float, seat: int | None = None) -> Step | Refusal:
    step = rules.apply(_game(draft), move, rules.stream(draft.secrets.secret), seat)
    if isinstance(step, Step):
        _keep(draft, step.game)
        draft.moves.append((draft.table.turn, rules.spell(move)))
        draft.table.next_turn(now)
        if step.ending or isinstance(step.call.move, Accept):
            draft.secrets.handed = () if step.ending else step.game.cups[step.call.seat]
        if step.ending and any(seat.computer for seat in draft.table.seats):
            draft.table.notes = ai.learn(draft.table.notes, step.ending)
        if isinstance(move, Leave):
            draft.table.seats[move.seat].gone = True
    return step


def play(draft: Draft, move: Move, now: float, seat: int | None = None) -> Refusal | None:
    """Make a move, and whatever follows from it: removals, a new page, the result."""
    table = draft.table
    step = _step(draft, move, now, seat)
    if isinstance(step, Refusal):
        return step
    if seat is not None:  # they are back
        table.seats[seat].missed, table.seats[seat].leaving = 0, False
    if step.ending is None:
        if isinstance(step.call.move, Accept) or (
            isinstance(step.call.move, Rerolled) and step.call.move.count
        ):
            table.throw += 1
        return None

    draft.endings.append((table.page, step.ending))
    _next_page(draft)
    if step.ending.reveal:
        table.last = step.ending
        _remove_leavers(draft, now)
    if table.on_turn is None:
        finish(draft, "won", now)
    return None


def _remove_leavers(draft: Draft, now: float) -> None:
    # The round that each one undoes was never shown, so it gets no page.
    table = draft.table
    for seat in sorted(table.humans_in, key=lambda seat: seat.missed_since):
        number = table.seats.index(seat)
        if seat.leaving and isinstance(_step(draft, Leave(number), now), Step):
            table.removed.append(number)


def time_out(draft: Draft, now: float) -> None:
    table, seat = draft.table, draft.table.on_turn
    assert seat
    if not seat.missed:
        seat.missed_since = shown_since(table) or now
    seat.missed += 1
    if seat.missed >= 2 and now - seat.missed_since >= ABSENCE and not table.rules.variant.binding:
        seat.leaving = True
    play(draft, Timeout(), now)


def _computer_move(draft: Draft, random: Random) -> Move:
    table = draft.table
    assert table.on_turn
    return ai.choose(
        seen_by(draft, table.seats.index(table.on_turn)),
        random,
        table.on_turn.computer,
        table.notes,
        draft.secrets.handed,
    )


def think(draft: Draft, now: float, random: Random) -> None:
    """Play for the computers until it is a person's turn or the round ends. The moves share one edit."""
    table, page = draft.table, draft.table.page
    while table.page == page and table.on_turn and table.on_turn.computer:
        if play(draft, _computer_move(draft, random), now):
            raise AssertionError("a computer player chose an illegal move")


def play_out(draft: Draft, now: float, random: Random) -> None:
    """With nobody left to watch, the computers finish the game and only its result is shown."""
    while draft.table.on_turn:
        if isinstance(_step(draft, _computer_move(draft, random), now), Refusal):
            raise AssertionError("a computer player chose an illegal move")
    draft.table.last = None  # so no picture, and no stale recap
    finish(draft, "won", now)


def finish(draft: Draft, reason: Reason, now: float) -> None:
    """Every way that a table can end comes through here, once."""
    table = draft.table
    assert table.live
    table.reason, table.seeking, table.votes = reason, False, {}
    table.next_turn(now)
    if table.view is None:
        table.phase = "closed"
        _close_lobby(table)
        return
    table.phase = "over"
    table.secret = draft.secrets.secret.hex()
    winner = table.view.winner
    nets = chips.settle(draft, winner)
    if winner is not None:
        for number, seat in enumerate(table.seats):
            score = table.tally.setdefault(seat.person, Score(seat.name))
            score.wins += number == winner
            score.chips += nets[number]
