"""The calls that only one game has. They are decided first, and what is left goes to a level's usual play."""

from bot.rules import View

from .bar import Bar
from .perudo import Perudo
from .sense import Sense

_SENSES = {"bar": Bar(), "perudo": Perudo()}


def sense_of(view: View) -> Sense:
    return _SENSES.get(view.rules.game) or Sense()
