"""The three levels."""

from random import Random

from bot.rules import Cup, Move, SeatView, legal_moves

from .easy import easy
from .hard.notes import Notes, readable
from .hard.solved import solved
from .normal import normal

LEVELS = ("easy", "normal", "hard")


def hard(me: SeatView, notes: Notes, handed: Cup) -> dict[Move, float]:
    """The moves that `hard` would make here, with their weights. Empty where it has no plan."""
    mix = solved(me, handed)
    if mix or not readable(me.view):
        return mix
    from .hard.reader import read  # it needs numpy, which is slow to load

    return read(me, notes)


def choose(me: SeatView, random: Random, level: str = "normal", notes: Notes = (), handed: Cup = ()) -> Move:
    """A legal move for the seat on turn."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}")
    if level == "hard" and (mix := hard(me, notes, handed)):
        return random.choices(list(mix), list(mix.values()))[0]
    return (easy if level == "easy" else normal)(me, legal_moves(me.view, me.cup), random)
