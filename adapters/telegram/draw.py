"""Draws a screen as a Telegram message, or as an alert."""

import re
from collections.abc import Collection
from html import escape
from typing import Any, assert_never

from bot.coordinator import ClockOffset
from bot.features import COMMANDS
from bot.screens import (
    ROOT,
    Bold,
    Code,
    Face,
    Link,
    Name,
    Screen,
    Size,
    Text,
    Time,
    Usage,
    meant_by,
    spans,
)
from bot.screens.plainer import BUTTONS, LINKS, without

from .addresses import PREFIX, chat_of
from .keyboards import keyboard

ALERT_LENGTH = 200
_PLAIN_LENGTH = 1500  # However Telegram counts these characters, they leave room for the prompt.

_COUNTDOWNS, _COLOURS, _FORMATTING, _HTML = "countdowns", "button colours", "formatting", "HTML"
# A message can do without these. Each has the words by which Telegram's refusal points at it.
PARTS = {
    _COUNTDOWNS: "tg-time|date",
    _COLOURS: "style",
    LINKS: "url",
    _FORMATTING: "entit|message is too long",
    _HTML: "entit",  # Without this, nobody can be pinged.
    BUTTONS: "button|markup",
}


def _face(face: Face) -> str:
    # A bare digit beside keycaps is what makes the counted dice stand out.
    return str(face.value) if face.look == "dim" else f"{face.value}\ufe0f\u20e3"


def spelled(usage: Usage, username: str) -> str:
    # Privacy mode can swallow a command that lacks the bot's name.
    at = f"@{username}" if username else ""
    command, rest = meant_by(COMMANDS, usage)
    head = f"/{command.name}{at}" if command.frequent else f"/{ROOT.name}{at} {command.name}"
    return f"{head} {rest}".strip()


def _plain(text: Text, username: str = "") -> str:
    parts = []
    for span in spans(text):
        match span:
            case str():
                parts.append(span)
            case Name() | Code():
                parts.append(span.text)
            case Face():
                parts.append(_face(span))
            case Time() | Link():
                parts.append(_plain(span.words))
            case Usage():
                parts.append(spelled(span, username))
    return "".join(parts)


def _html(text: Text, username: str, skew: ClockOffset, pinged: tuple[str, ...] = ()) -> str:
    """Telegram has one size of text, so a large line is bold and a small one is italic."""
    parts, line = [], spans(text)
    size = line[0] if line and isinstance(line[0], Size) else None
    for span in line:
        match span:
            case str():
                parts.append(escape(span, quote=False))
            case Name(name, person):
                literal = escape(name, quote=False)
                if person and person in pinged and person.startswith(PREFIX):
                    literal = f'<a href="tg://user?id={chat_of(person)[0]}">{literal}</a>'
                elif re.search(r"[@/#$]\w|\w[.:]\S", name):  # Telegram would turn it into a link.
                    literal = f"<code>{literal}</code>"
                parts.append(literal)
            case Face():
                parts.append(_face(span))
            case Time(at, words):
                parts.append(f'<tg-time unix="{int(skew.theirs(at))}" format="r">{_plain(words)}</tg-time>')
            case Link(url, words):
                parts.append(f'<a href="{escape(url)}">{escape(_plain(words), quote=False)}</a>')
            case Usage() | Code():
                parts.append(f"<code>{escape(_plain(span, username), quote=False)}</code>")
            case Bold(on):
                parts.append("" if size and size.large else "<b>" if on else "</b>")
            case Size():
                pass
            case _:
                assert_never(span)
    html = "".join(parts)
    return html if size is None else f"<b>{html}</b>" if size.large else f"<i>{html}</i>"


def _set_off(line: Text) -> str:
    """Bold alone does not make a line lead, so a large one has a gap above it."""
    return "\n" if spans(line)[:1] == (Size(large=True),) else ""


def message(screen: Screen, username: str, skew: ClockOffset) -> dict[str, Any]:
    """Returns the Bot API's parameters for a send or an edit. The prompt goes last, next to the buttons.

    The keyboard stays plain JSON, because building the library's buttons adds 6% to a bid's CPU time.
    """
    title, footer = _html(screen.title, username, skew), _html(screen.footer, username, skew)
    lines = [
        *([title if title.startswith("<i>") else f"<b>{title}</b>"] if title else []),
        *(_set_off(line) + _html(line, username, skew) for line in screen.lines),
        *([f"<i>{footer}</i>"] if footer else []),
        _html(screen.prompt, username, skew, screen.ping).strip(),
    ]
    return {
        "text": "\n".join(lines).strip(),
        "parse_mode": "HTML",
        "reply_markup": keyboard(screen, _plain),
        "link_preview_options": {"is_disabled": True},
    }


def plainer(screen: Screen, username: str, skew: ClockOffset, parts: Collection[str]) -> dict[str, Any]:
    """Works like `message`, but leaves out some of `PARTS`."""
    content = message(screen := without(screen, parts), username, skew)
    if _COUNTDOWNS in parts:
        content["text"] = re.sub("</?tg-time[^>]*>", "", content["text"])
    if _COLOURS in parts and content["reply_markup"]:
        for row in content["reply_markup"]["inline_keyboard"]:
            for button in row:
                button.pop("style", None)
    if _FORMATTING in parts or _HTML in parts:
        texts = (screen.title, *screen.lines, screen.footer)
        body = "\n".join(_plain(_unlinked(each), username) for each in texts).strip()[:_PLAIN_LENGTH]
        if _HTML in parts:
            content["parse_mode"], prompt = None, _plain(_unlinked(screen.prompt), username)
        else:
            prompt = _html(_unlinked(screen.prompt), username, skew, screen.ping)
            body, prompt = escape(body, quote=False), re.sub("</?(?!a[ >])[a-z][^>]*>", "", prompt)
        content["text"] = f"{body}\n{prompt}".strip()
    return content


def _unlinked(text: Text) -> Text:
    """With no markup, only an invisible character can keep Telegram from making a link of a name."""
    return tuple(
        Name(re.sub(r"([@/#$.:])(?=\S)", "\\1\u2060", span.text), span.person)
        if isinstance(span, Name)
        else span
        for span in spans(text)
    )


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def length(screen: Screen, username: str) -> int:
    """Counts a message's text as Telegram does, erring on the long side."""
    texts = (screen.title, *screen.lines, screen.footer, screen.prompt)
    return sum(_length(_plain(text, username)) + 2 for text in texts)


def alert(screen: Screen, username: str) -> str | None:
    """Returns the screen's words, or None if they do not fit in an alert."""
    for name in (username, ""):  # Commands without the bot's name are better than no answer.
        text = "\n".join(
            filter(None, (_plain(line, name) for line in (screen.title, *screen.lines, screen.prompt)))
        )
        if _length(text) <= ALERT_LENGTH:
            return text
    return None
