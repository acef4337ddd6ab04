"""The terminal is a private place, like a DM, where one person plays the computer."""

from .adapter import TerminalAdapter
from .draw import show
