"""Draws a message as Discord's phone app does."""

from html import escape

from tests.fakes.discord.reading import STYLES

from .images import attachment
from .markdown import emoji, to_html


def draw(fake, seen):
    raw = seen.raw
    files = {each["filename"]: _file(fake, seen, each) for each in raw["attachments"]}
    # An embed takes the attachment that it shows, so embeds are drawn before the rest.
    embeds = "".join(_embed(fake, embed, files) for embed in raw["embeds"])
    rows = "".join(
        f'<div class="row">{"".join(map(_control, row["components"]))}</div>' for row in raw["components"]
    )
    only_you = seen.private and not seen.chat.owner
    note = '<div class="only-you">Only you can see this · <a>Dismiss message</a></div>' if only_you else ""
    return (
        '<div class="message"><div class="avatar">🎲</div><div class="body">'
        '<div class="author">Liar\'s Dice <span class="badge">APP</span></div>'
        f"{to_html(fake, raw['content'])}{''.join(files.values())}{embeds}{rows}{note}</div></div>"
    )


def _file(fake, seen, listed):
    # The fake keeps uploads apart from their messages.
    wanted = (seen.chat, listed["filename"], listed["size"])
    found = [data for _, (chat, name, data) in fake.uploads if (chat, name, len(data)) == wanted]
    return attachment(listed["filename"], found[-1])


def _embed(fake, embed, files):
    def part(name, html):
        return f'<div class="{name}">{html}</div>' if html else ""

    def picture(key):
        return files.pop(embed.get(key, {}).get("url", "").removeprefix("attachment://"), "")

    parts = [
        part("thumbnail", picture("thumbnail")),
        part("field", escape(embed.get("author", {}).get("name", ""))),
        part("title", to_html(fake, embed.get("title"), title=True)),
        part("description", to_html(fake, embed.get("description"))),
    ]
    for field in embed.get("fields", []):  # A phone stacks even inline fields.
        parts += [part("field", to_html(fake, field["name"], title=True)), to_html(fake, field["value"])]
    parts += [picture("image"), part("footer", escape(embed.get("footer", {}).get("text", "")))]
    colour = embed.get("color") or 0x4E5058
    return f'<div class="embed" style="border-color: #{colour:06x}">{"".join(parts)}</div>'


def _label(item, key="label"):
    icon = item.get("emoji") or {}
    picture = emoji(icon["name"]) if icon.get("id") else icon.get("name")
    words = item.get(key) and f'<span class="label">{escape(item[key])}</span>'
    return (f"<span>{picture}</span>" if picture else "") + (words or "")


def _control(item):
    disabled = " disabled" if item.get("disabled") else ""
    if item["type"] == 2:
        arrow = "<span>↗\ufe0e</span>" if item.get("url") else ""
        return f'<div class="button {STYLES.get(item["style"], "")}{disabled}">{_label(item)}{arrow}</div>'
    chosen = [_label(choice) for choice in item["options"] if choice.get("default")]
    choices = "".join(
        f'<div class="choice"><div>{_label(choice)}</div>'
        f"<small>{escape(choice.get('description') or '')}</small></div>"
        for choice in item["options"]
    )
    shown = chosen[0] if chosen else _label(item, "placeholder")
    return f'<div class="select{disabled}">{shown}</div><div class="choices">{choices}</div>'
