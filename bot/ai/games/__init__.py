"""The calls that only one game has. They are decided first, before a level's usual play."""

from bot.rules import View

from .bar import Bar
from .perudo import Perudo
from .sense import Sense

_SENSES = {"bar": Bar(), "perudo": Perudo()}


def sense_of(view: View) -> Sense:
    return _SENSES.get(view.rules.game) or Sense()
