"""What people read, tap and type, as values that any platform can draw."""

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
