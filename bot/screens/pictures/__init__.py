"""Pictures, drawn with Pillow. They hold names and digits but no words, so they need no translation.

Drawing takes tens of milliseconds, so call these off the event loop.
"""

from .dice import die
from .lettering import Player, can_draw
from .standings import cups, rounds
from .tournament import podium

__all__ = ["Player", "can_draw", "cups", "die", "podium", "rounds"]
