"""What has been learned of each seat in this game."""

from bot.rules import Ending

Notes = tuple[tuple[float, ...], ...]


def learn(notes: Notes, ending: Ending) -> Notes:
    """The notes after a round has ended."""
    return notes
