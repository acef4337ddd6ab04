"""What people read, tap and type, as values that any platform can draw."""

from .answers.reference import greeting
from .language.commands import COMMANDS, Argument, Command
from .language.names import label
from .language.text import (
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
from .screen import Button, Menu, Screen

__all__: list[str] = []
