"""What people read, tap and type, as values that any platform can draw."""

from .answers.welcome import group_greeting
from .language.commands import GROUP_MENU, PRIVATE_MENU, ROOT, Argument, Command, Root, meant_by
from .language.names import label
from .language.text import (
    LANGUAGES,
    Bold,
    Code,
    Face,
    Link,
    Look,
    Name,
    Size,
    Span,
    Text,
    Time,
    Usage,
    joined,
    language_for,
    plain,
    say,
    spans,
)
from .screen import KEYS, Action, Button, Menu, Screen
