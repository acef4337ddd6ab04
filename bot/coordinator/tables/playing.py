"""A game at a table, from the first roll to the result. Nothing here waits or does I/O."""

from bot import ai, rules
from bot.rules import Accept, Game, Leave, Move, Refusal, Rerolled, Step
from bot.store import Draft
from bot.table import Secrets


def _keep(secrets: Secrets, game: Game) -> None:
    secrets.cups, secrets.drawn, secrets.picked = game.cups, game.drawn, ()


def begin(draft: Draft, now: float) -> None:
    table = draft.table
    game, opening = rules.begin(table.rules, len(table.seats), rules.stream(draft.secrets.secret))
    _keep(draft.secrets, game)
    table.begin(game.view, opening, now)


def apply(draft: Draft, move: Move, now: float, seat: int | None = None) -> Step | Refusal:
    """Make a move and no more. What people are to see goes through `play`."""
    step = rules.apply(draft.game, move, rules.stream(draft.secrets.secret), seat)
    if isinstance(step, Step):
        _keep(draft.secrets, step.game)
        draft.moves.append((draft.table.turn, rules.spell(move)))
        draft.table.moved(step.game.view, now)
        if step.ending or isinstance(step.call.move, Accept):
            draft.secrets.handed = () if step.ending else step.game.cups[step.call.seat]
        if step.ending and any(seat.computer for seat in draft.table.seats):
            draft.table.play.notes = ai.learn(draft.table.play.notes, step.ending)
        if isinstance(move, Leave):
            draft.table.seats[move.seat].gone = True
    return step


def play(draft: Draft, move: Move, now: float, seat: int | None = None) -> Refusal | None:
    """Make a move, and whatever follows from it: removals, a new page, the result."""
    table = draft.table
    step = apply(draft, move, now, seat)
    if isinstance(step, Refusal):
        return step
    if seat is not None:
        table.seats[seat].come_back()
    if step.ending is None:
        if isinstance(step.call.move, Accept) or (
            isinstance(step.call.move, Rerolled) and step.call.move.count
        ):
            table.play.throw += 1
        return None

    draft.endings.append((table.page, step.ending))
    table.next_page(step.ending)
    if step.ending.reveal:
        _remove_leavers(draft, now)
    if table.on_turn is None:
        draft.end("won", now)
    return None


def _remove_leavers(draft: Draft, now: float) -> None:
    # The round that each one undoes was never shown, so it gets no page.
    table = draft.table
    for seat in sorted(table.humans_in, key=lambda seat: seat.missed_since):
        number = table.seats.index(seat)
        if seat.leaving and isinstance(apply(draft, Leave(number), now), Step):
            table.play.removed.append(number)
