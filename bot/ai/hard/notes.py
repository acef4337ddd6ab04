"""What has been learned of each seat in this game: a row of the sums that `senses.habits` lists."""

from bot.rules import Ending, View

Notes = tuple[tuple[float, ...], ...]


def readable(view: View) -> bool:
    """Tell whether this round's bids name a quantity and a face, which are all that the network knows."""
    return not (view.rules.variant.one_cup or view.sum_finish)


def learn(notes: Notes, ending: Ending) -> Notes:
    """Return the notes, updated with a round that has ended."""
    view, reveal = ending.view, ending.reveal
    if reveal is None or not readable(view) or not all(reveal.cups[seat] for seat in view.still_in):
        return notes
    from .reader import study  # The reader needs numpy, which is slow to load.

    return study(notes, view, reveal.cups)
