"""Turns Discord's markdown into HTML. It shares the fake's grammar, so that the two cannot disagree."""

import re
from html import escape

from tests.fakes.discord.reading import MARKUP, NOT_IN_TITLES

_TAGS = {"bold": "b", "underline": "u", "starred": "i", "italic": "i", "struck": "s", "link": "a"}
_LINES = {"-#": "small", "#": "h1", "##": "h2", "###": "h3", ">": "quote", ">>>": "quote"}
_MARK = "\0"  # This ends a line's prefix until the text is split into lines.


def emoji(name):
    return f'<span class="emoji {name}"></span>'


def to_html(fake, text, title=False):
    text = (text or "").strip()

    def span(start, end):
        out = []
        for match in MARKUP.finditer(text, start, end):
            kind = match.lastgroup
            out.append(escape(text[start : match.start()]))
            if title and kind in NOT_IN_TITLES:
                out.append(escape(match[0]))
            elif tag := _TAGS.get(kind):
                out.append(f"<{tag}>{span(*match.span(kind))}</{tag}>")
            else:
                out.append(_atom(fake, kind, match[kind]))
            start = match.end()
        return "".join(out) + escape(text[start:end])

    # The fake's grammar knows only relative times.
    html = re.sub(
        r"&lt;t:(\d+)(?::(\w))?&gt;", r'<time data-at="\1" data-style="\2"></time>', span(0, len(text))
    )
    return "".join(map(_line, html.split("\n"))) if text else ""


def _line(html):
    prefix, _, rest = html.rpartition(_MARK)
    classes = " ".join(_LINES[word] for word in prefix.split())
    rest = re.sub(r"^[-*] ", "•  ", rest)
    return f'<div class="line {classes}">{rest or " "}</div>'


def _atom(fake, kind, value):
    match kind:
        case "prefix":
            return value + _MARK
        case "emoji":
            return emoji(value.strip(":"))
        case "time":
            return f'<time data-in="{round(int(value) - fake.now())}"></time>'
        case "code" | "block":
            return f"<code>{escape(value)}</code>"
        case "url" | "quiet_url":
            return f"<a>{escape(value)}</a>"
        case "command":
            return f'<span class="mention">{escape(value)}</span>'
        case "user" | "role" | "channel":
            known = {"user": fake.people, "role": fake.roles, "channel": fake.chats}[kind]
            name = getattr(known.get(int(value)), "name", "unknown")
            return f'<span class="mention">{"#" if kind == "channel" else "@"}{escape(name)}</span>'
    return escape(value)
