"""A game at a table, from the first roll to the result. Nothing here waits or does I/O."""

from bot import ai, rules
from bot.rules import Accept, Expel, Game, Leave, Move, Refusal, Rerolled, Step, Timeout
from bot.store import Draft
from bot.table import Seat, Secrets, Table

from ..core.deadlines import nudge_after


def _keep(secrets: Secrets, game: Game) -> None:
    secrets.cups, secrets.drawn, secrets.picked = game.cups, game.drawn, ()
    secrets.unsure = {}


def begin(draft: Draft, now: float) -> None:
    table = draft.table
    game, opening = rules.begin(table.rules, len(table.seats), rules.stream(draft.secrets.secret))
    _keep(draft.secrets, game)
    table.begin(game.view, opening, now)
    _call_up(table, None)


def _call_up(table: Table, just_moved: Seat | None) -> None:
    """Nudge the player on turn at once if they are likely to be elsewhere."""
    seat = table.on_turn
    if seat and not (seat.computer or table.solo):
        if seat is just_moved:
            table.nudged = table.setup.slow
            # The rest of a slow turn needs its buttons in the DM too.
            seat.owed_turn_dm = table.nudged and not seat.unreached and table.kind in ("chat", "linked")
        elif seat.was_nudged or table.setup.slow:
            table.nudge()


def apply(draft: Draft, move: Move, now: float, seat: int | None = None) -> Step | Refusal:
    """Make a move and nothing more. A move that people are to see goes through `play`."""
    step = rules.apply(draft.game, move, rules.stream(draft.secrets.secret), seat)
    if isinstance(step, Step):
        _keep(draft.secrets, step.game)
        draft.moves.append((draft.table.turn, rules.spell(move)))
        draft.table.moved(step.game.view, now)
        draft.secrets.handed = step.handed(draft.secrets.handed)
        if step.ending and any(seat.computer for seat in draft.table.seats):
            draft.table.play.notes = ai.learn(draft.table.play.notes, step.ending)
        if isinstance(move, Leave) and not isinstance(move, Expel):  # The expelled count as beaten.
            draft.table.seats[move.seat].gone = True
            draft.table.play.leavers.append(move.seat)
    return step


def play(draft: Draft, move: Move, now: float, seat: int | None = None) -> Refusal | None:
    """Make a move, and whatever follows from it: removals, a new page, the result."""
    table = draft.table
    mover, since, calls = table.on_turn, table.shown_since, table.view.calls if table.view else ()
    step = apply(draft, move, now, seat)
    if isinstance(step, Refusal):
        return step
    if seat is not None and table.seats[seat] is not mover:  # The player spoke out of turn.
        mover = table.seats[seat]
    # In poker a turn takes several moves, and the first shows whether they were watching.
    elif mover and (seat is not None or move == Timeout()) and not (calls and calls[-1].seat == seat):
        mover.was_nudged = since is not None and now - since >= nudge_after(table)
    if mover and mover.waited_for and since is not None and now - since > table.setup.turn_seconds:
        for other in table.humans_in:  # They cannot be expected to have sat through so long a turn.
            other.waited_for |= other is not mover
    if seat is not None:
        table.seats[seat].come_back()
        table.seats[seat].acted, table.seats[seat].waited_for = bool(table.arranged), False
    if step.ending is None:
        if isinstance(step.call.move, Accept) or (
            isinstance(step.call.move, Rerolled) and step.call.move.count
        ):
            table.play.throw += 1
    else:
        draft.endings.append((table.page, step.ending))
        table.next_page(step.ending)
        if table.arranged:
            _discount_absent(table)
        if step.ending.reveal:
            _remove_leavers(draft, now)
        if table.on_turn is None:
            draft.end("won", now)
    # After a reveal in a slow game, even its caller may have put their phone away.
    _call_up(table, mover if seat is not None and not (step.ending and table.setup.slow) else None)
    return None


def _discount_absent(table: Table) -> None:
    """Count an absent player as a leaver if timeouts knock them out first, since play did not beat them."""
    assert table.view
    for number in set(table.view.out) - set(table.play.leavers):
        if (seat := table.seats[number]).missed >= (2 if seat.acted else 1):
            table.play.leavers.append(number)


def _remove_leavers(draft: Draft, now: float) -> None:
    # Each removal undoes a round that was never shown, so that round gets no page.
    table = draft.table
    for seat in sorted(table.humans_in, key=lambda seat: seat.missed_since):
        number = table.seats.index(seat)
        if (seat.leaving or seat.banned) and isinstance(apply(draft, Leave(number), now), Step):
            table.play.removed.append(number)
