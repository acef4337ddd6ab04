"""Draws a message or an alert as Telegram's phone app does."""

from collections import defaultdict
from html import escape

from .images import attachment


def draw(fake, seen):
    raw = seen.raw
    if seen.id is None:
        if raw.get("show_alert"):
            return f'<div class="alert"><b>Liar\'s Dice</b>{escape(seen.text)}<a>OK</a></div>'
        return f'<div class="toast">{escape(seen.text)}</div>'
    in_group = raw["chat"]["type"] != "private"
    only_you = " <small>only visible to you</small>" if seen.private else ""
    author = f'<div class="author">Liar\'s Dice{only_you}</div>' if in_group else ""
    file = seen.chat.find(seen).file
    words = _words(
        fake,
        raw.get("text") or raw.get("caption", ""),
        raw.get("entities") or raw.get("caption_entities", []),
    )
    text = words and f'<div class="text">{words}<span class="sent">12:00</span></div>'
    rows = "".join(f'<div class="row">{"".join(map(_button, row))}</div>' for row in seen.rows)
    avatar = '<div class="avatar">🎲</div>' if in_group else ""
    return (
        f'<div class="message">{avatar}<div class="body">'
        f'<div class="bubble">{author}{attachment(*file) if file else ""}{text}</div>{rows}</div></div>'
    )


def _button(control):
    link = " link" if control.url else ""
    return (
        f'<div class="button {control.style}{link}"><span class="label">{escape(control.label)}</span></div>'
    )


def _words(fake, text, entities):
    """Apply the entities, which are what Telegram keeps of the HTML. Their offsets count UTF-16 units."""
    tags = defaultdict(str)
    for entity in entities:
        start, end = entity["offset"], entity["offset"] + entity["length"]
        relative = entity.get("date_time_format") == "r"
        seconds = f' data-in="{round(entity["unix_time"] - fake.now())}"' if relative else ""
        tags[start] += f'<span class="{entity["type"]}"{seconds}>'
        tags[end] = "</span>" + tags[end]
    html, offset = "", 0
    for character in text:
        html += tags[offset] + escape(character)
        offset += 2 if ord(character) > 0xFFFF else 1
    return html + tags[offset]
