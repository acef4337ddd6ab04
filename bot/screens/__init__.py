"""What people read, tap and type, as values that any platform can draw."""

from .commands import COMMANDS, Argument, Command
from .names import label
from .reference import greeting
from .screen import Button, Menu, Screen
from .text import (
    LANGUAGES,
    Bold,
    Code,
    Face,
    Look,
    Name,
    Span,
    Text,
    Time,
    Usage,
    language_for,
    plain,
    say,
    spans,
)

__all__: list[str] = []
