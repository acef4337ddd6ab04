"""What has been learned of each seat in this game: a row of the sums that `senses.habits` lists."""

from bot.rules import Ending, View

Notes = tuple[tuple[float, ...], ...]


def readable(view: View) -> bool:
    """Whether this round's bids are of a quantity and a face, which is what the network knows."""
    return not (view.rules.variant.one_cup or view.sum_finish)


def learn(notes: Notes, ending: Ending) -> Notes:
    """The notes after a round has ended."""
    view, reveal = ending.view, ending.reveal
    if reveal is None or not readable(view) or not all(reveal.cups[seat] for seat in view.still_in):
        return notes
    from .reader import study  # it needs numpy, which is slow to load

    return study(notes, view, reveal.cups)
