"""Text as values, and the catalogue that every sentence comes from.

In the catalogue, `{name}` is a value, `*...*` is bold, `[4]` is a die and backquotes hold a command.
A key such as `bid.4@perudo` is a special case that a language may leave out, and then `bid.4` is used.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from gettext import c2py
from importlib.resources import files
from io import StringIO
from typing import Literal, TypeAlias

from babel.messages.pofile import read_po
from msgspec import Struct
from msgspec.structs import replace

ENGLISH = "en"
_LOCALES = files(__package__) / "locales"
LANGUAGES = sorted(file.name.removesuffix(".po") for file in _LOCALES.iterdir() if file.name.endswith(".po"))
# These keys are needed in every language. The rest of a catalogue is read only once someone uses it.
_BRIEF = ("language", "command", "argument.", "game.", "value.none", "value.off")


class Name(Struct, frozen=True):
    """A name is text that a person wrote. Adapters show it literally."""

    text: str
    person: str | None = None  # This person is mentioned if the screen pings them.


Look = Literal["plain", "counted", "dim"]


class Face(Struct, frozen=True):
    value: int
    look: Look = "plain"


class Time(Struct, frozen=True):
    """The client counts down to this moment. Where it cannot, `words` are shown instead."""

    at: float
    words: "Text"


class Link(Struct, frozen=True):
    """Where the platform cannot link words, they are shown alone."""

    url: str
    words: "Text"


class Usage(Struct, frozen=True):
    """A usage quotes a command, which each platform spells in its own way."""

    command: str
    rest: str = ""


class Code(Struct, frozen=True):
    text: str


class Bold(Struct, frozen=True):
    on: bool


class Size(Struct, frozen=True):
    """At the start of a line, this sets the size of the whole line. Anywhere else it does nothing."""

    large: bool


class Phrase(Struct, frozen=True):
    """A phrase is a catalogue key with its values. It is looked up when it is drawn."""

    key: str
    values: tuple[tuple[str, "Text"], ...]  # The values are pairs, so that all text can be hashed.


Span: TypeAlias = str | Name | Face | Time | Link | Usage | Code | Bold | Size
Text: TypeAlias = Span | int | Phrase | tuple["Text", ...]
_FINISHED = (str, Face, Name, Bold, Size, Code, Usage)  # The commonest types come first, for speed.


def say(key: str, /, **values: Text) -> Phrase:
    """Refer to a catalogue entry. The value `n`, if there is one, chooses the plural form."""
    return Phrase(key, tuple(values.items()))


def joined(items: Iterable[Text], between: Text = ", ") -> Text:
    return tuple(part for item in items for part in (between, item))[1:]


def bold(text: Text) -> Text:
    return (Bold(True), text, Bold(False))


def large(line: Text) -> Text:
    return (Size(large=True), line)


def small(line: Text) -> Text:
    return (Size(large=False), line)


def spans(text: Text, language: str = ENGLISH) -> tuple[Span, ...]:
    """Flatten text into the pieces that an adapter draws."""
    flat: list[Span] = []
    _flatten(text if isinstance(text, tuple) else (text,), language, flat)
    return tuple(flat)


def _flatten(parts: Iterable[Text], language: str, flat: list[Span]) -> None:
    for part in parts:
        if isinstance(part, _FINISHED):
            flat.append(part)
        elif isinstance(part, tuple):
            _flatten(part, language, flat)
        elif isinstance(part, Phrase):
            values = dict(part.values)
            pieces = _pieces(_template(part.key, language, values.get("n")))
            _flatten(
                [values[each.name] if isinstance(each, _Slot) else each for each in pieces], language, flat
            )
        elif isinstance(part, int):
            digits = f"{part:,}"
            flat.append(
                digits.replace(",", _template("number.thousands", language)) if "," in digits else digits
            )
        else:
            flat.append(replace(part, words=plain(part.words, language)))


def _template(key: str, language: str, count: object = None) -> str:
    for tried in (language, ENGLISH):  # English supplies whatever is not translated yet.
        entries, plural = catalogue(tried, brief=key.startswith(_BRIEF))
        if forms := entries.get(key) or entries.get(key.partition("@")[0]):
            return forms[plural(count) if len(forms) > 1 and isinstance(count, int) else 0]
    raise KeyError(key)


def plain(text: Text, language: str = ENGLISH) -> str:
    """Render text for a place that has no markup, such as a label."""
    parts = []
    for span in spans(text, language):
        match span:
            case str():
                parts.append(span)
            case Name() | Code():
                parts.append(span.text)
            case Face():
                parts.append(f"[{span.value}]")
            case Time() | Link():
                parts.append(plain(span.words))
            case Usage():
                parts.append(f"{span.command} {span.rest}".strip())
    return "".join(parts)


def language_for(hint: str | None) -> str:
    """Pick the language that is nearest to a platform's locale, such as es-419 or zh-hans."""
    code, *rest = re.split("[-_]", (hint or "").lower())
    if code == "zh" and "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest):
        code = "zh-hant"
    return code if code in LANGUAGES else ENGLISH


@cache
def catalogue(
    language: str = ENGLISH, *, brief: bool = False
) -> tuple[dict[str, tuple[str, ...]], Callable[[int], int]]:
    """Load each key's forms, and the rule that picks a form for a count.

    A `brief` catalogue has only the keys in `_BRIEF`.
    """
    if language not in LANGUAGES:  # A stored language's file may since have been removed.
        return catalogue(ENGLISH, brief=brief)
    blocks = (_LOCALES / f"{language}.po").read_text("utf-8").split("\n\n")
    if brief:
        # The empty key matches the header.
        wanted = re.compile(f'msgid "("|{"|".join(map(re.escape, _BRIEF))})')
        blocks = [*filter(wanted.search, blocks)]
    messages = read_po(StringIO("\n\n".join(blocks)))
    entries: dict[str, tuple[str, ...]] = {}
    for message in messages:
        key = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else tuple(message.string or ())
        if key and forms and all(forms):
            entries[key] = forms
    return entries, c2py(messages.plural_expr)


class _Slot(Struct, frozen=True):
    name: str


@cache
def _pieces(template: str) -> tuple[Span | _Slot, ...]:
    pieces: list[Span | _Slot] = []
    strong = False
    for piece in filter(None, re.split(r"(\{\w+\}|\*|\[[1-6]\]|`[^`]+`)", template)):
        if piece == "*":
            strong = not strong
            pieces.append(Bold(strong))
        elif piece[0] == "{":
            pieces.append(_Slot(piece[1:-1]))
        elif piece[0] == "[":
            pieces.append(Face(int(piece[1])))
        elif piece[0] == "`":
            pieces.append(Usage(*piece[1:-1].split(" ", 1)))
        else:
            pieces.append(piece)
    return tuple(pieces)
