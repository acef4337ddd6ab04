"""What people read, tap and type, as values that any platform can draw."""

from importlib import import_module

from .answers.welcome import greeting
from .language.commands import ROOT, Argument, Command, Root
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


def __getattr__(name: str) -> object:
    if name == "COMMANDS":  # an earlier release had them here; they are declared with their handlers
        return import_module("bot.coordinator").COMMANDS
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
