"""Each game has a module, which states only how it differs from `Variant`."""

from ..options import GAMES
from .bar import Bar
from .classic import Classic
from .duel import Duel
from .perudo import Perudo
from .poker import Poker

GAMES.update({game.name: game for game in (Classic(), Poker(), Duel(), Perudo(), Bar())})
