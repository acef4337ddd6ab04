"""What has been learned of each seat in this game.

A seat's row has a number for each bidding style and then each way of challenging: how much worse it
explains the seat's revealed play than the best one does, as a log likelihood.
"""

from bot.rules import Bid, Ending, Liar, View
from bot.rules.games import Classic, Duel, Perudo

Notes = tuple[tuple[float, ...], ...]

# No style is ever ruled out for good, since people change. This also keeps each number short.
WORST = 9.9
# Only a round's last calls are studied, which bounds the time. They say the most.
STUDIED = 24


def readable(view: View) -> bool:
    """Whether `hard` knows how people bid in such a round. Where it does not, it plays by the odds."""
    variant = view.rules.variant
    blind = any(variant.is_blind(view, seat) for seat in view.still_in)
    return type(variant) in (Classic, Duel, Perudo) and not (view.sum_finish or blind)


def rows(notes: Notes, seats: int, width: int) -> list[tuple[float, ...]]:
    """A row for each seat: blank ones if the notes are empty or not of this version's making."""
    try:
        if len(notes) == seats and all(
            len(row) == width and all(0 <= number <= WORST for number in row) for row in notes
        ):
            return [tuple(row) for row in notes]
    except TypeError:
        pass
    return [(0.0,) * width] * seats


def learn(notes: Notes, ending: Ending) -> Notes:
    """The notes after a round has ended."""
    view, reveal = ending.view, ending.reveal
    if reveal is None or not readable(view) or not all(reveal.cups[seat] for seat in view.still_in):
        return notes

    import numpy as np  # slow to load, so not until it is needed

    from .spots import cups, history
    from .styles import BIDDERS, CALLERS, evidence

    misfit = np.array(rows(notes, len(view.left), len(BIDDERS) + len(CALLERS)), float)
    bidders, callers = misfit[:, : len(BIDDERS)], misfit[:, len(BIDDERS) :]
    for spot, call in history(view)[0][-STUDIED:]:
        if isinstance(call.move, Bid | Liar) and not call.timed_out:
            cup = reveal.cups[call.seat]
            row = cups(len(cup), False).rows[tuple(sorted(cup))]
            by_bidder, by_caller = evidence(spot, len(cup), call)
            bidders[call.seat] -= np.log(by_bidder[:, row])
            callers[call.seat] -= np.log(by_caller[:, row])
    for part in (bidders, callers):
        part -= part.min(1, keepdims=True)
    return tuple(map(tuple, misfit.clip(0, WORST).round(1).tolist()))
