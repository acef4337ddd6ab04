"""Turns a message into what a reader sees of it."""

import re

from ..seen import Control

STYLES = {1: "primary", 3: "success", 4: "danger"}
MARKUP = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | ```(?:[\w+-]+\n)?\n*(?P<block>.+?)\n*```
    | (?P<ticks>`+)(?P<code>.*?[^`])(?P=ticks)(?!`)
    | <a?(?P<emoji>:\w+:)\d+>
    | <@!?(?P<user>\d+)>
    | <@&(?P<role>\d+)>
    | <\#(?P<channel>\d+)>
    | <(?P<command>/[-\w ]+):\d+>
    | <t:(?P<time>-?\d+):R>
    | \[(?P<link>(?:\\.|[^\\\[\]])+)\]\(<?https?://[^\s)]+\)
    | <(?P<quiet_url>https?://[^\s>]+)>
    | (?P<url>https?://[^\s<]+[^<.,:;"')\]\s])
    | \*\*(?P<bold>(?:\\.|[^\\])+?)\*\*(?!\*)
    | __(?P<underline>(?:\\.|[^\\])+?)__(?!_)
    | \*(?=\S)(?P<starred>(?:\*\*|\\.|\s+(?:\\.|[^\s*\\]|\*\*)|[^\s*\\])+?)\*(?!\*)
    | _(?P<italic>(?:__|\\.|[^\\_])+?)_(?![0-9A-Za-z_])
    | ~~(?P<struck>.+?)~~
    | \|\|(?P<spoiler>.+?)\|\|
    | (?P<prefix>^[ ]*(?:(?:-\#|\#{1,3}|>>>|>)[ ]+)+)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
SPANS = {"link", "bold", "underline", "starred", "italic", "struck", "spoiler"}
NOT_IN_TITLES = {"user", "role", "channel", "command", "link", "prefix"}


def read_text(fake, message):
    parts = [_render(fake, message["content"])]
    for embed in message["embeds"]:
        # The author line and the footer take no markup at all.
        parts.append((embed.get("author") or {}).get("name"))
        parts.append(_render(fake, embed.get("title"), title=True))
        parts.append(_render(fake, embed.get("description")))
        for field in embed.get("fields") or []:
            parts += [_render(fake, field.get("name"), title=True), _render(fake, field.get("value"))]
        parts.append((embed.get("footer") or {}).get("text"))
    return "\n".join(part for part in parts if part)


def _render(fake, text, title=False):
    text = (text or "").strip()

    # Spans are read by position, not sliced out, so that ^ still means the start of a line.
    def span(start, end):
        out = []
        for match in MARKUP.finditer(text, start, end):
            kind = match.lastgroup
            out.append(text[start : match.start()])
            if title and kind in NOT_IN_TITLES:
                out.append(match[0])
            elif kind in SPANS:
                out.append(span(*match.span(kind)))
            else:
                out.append(_atom(fake, kind, match[kind]))
            start = match.end()
        return "".join(out) + text[start:end]

    return span(0, len(text))


def _atom(fake, kind, value):
    if kind == "user":
        return "@" + getattr(fake.people.get(int(value)), "name", "unknown-user")
    if kind == "role":
        return "@" + getattr(fake.roles.get(int(value)), "name", "unknown-role")
    if kind == "channel":
        return "#" + getattr(fake.chats.get(int(value)), "name", "unknown")
    if kind == "time":
        seconds = round(int(value) - fake.now())
        return f"in {seconds} seconds" if seconds >= 0 else f"{-seconds} seconds ago"
    return "" if kind == "prefix" else value


def read_rows(message):
    return tuple(
        tuple(control for item in row["components"] for control in _controls(item))
        for row in message["components"]
    )


def _controls(item):
    disabled = bool(item.get("disabled"))
    if item["type"] == 2:
        style = STYLES.get(item["style"], "plain")
        return [Control(_label(item), item.get("custom_id"), item.get("url"), style, disabled)]
    menu = item.get("placeholder") or "Make a selection"
    return [
        Control(_label(choice), choice["value"], disabled=disabled, menu=menu) for choice in item["options"]
    ]


def _label(item):
    emoji = item.get("emoji") or {}
    picture = f":{emoji.get('name')}:" if emoji.get("id") else emoji.get("name")
    return " ".join(part for part in (picture, item.get("label")) if part)


def read_pings(fake, content, allowed, viewer):
    """Returns whom a new message notifies. If it is private, only `viewer` can see it."""
    parse = allowed.get("parse") or []
    listed = {int(user) for user in allowed.get("users") or []}
    mentioned = dict.fromkeys(int(user) for user in re.findall(r"<@!?(\d+)>", content))
    people = [fake.people.get(user) for user in mentioned if "users" in parse or user in listed]
    names = [person.name for person in people if person and viewer in (None, person)]
    allowed_roles = {int(role) for role in allowed.get("roles") or []}
    for number in dict.fromkeys(int(role) for role in re.findall(r"<@&(\d+)>", content)):
        role = fake.roles.get(number)
        # The bot has no Mention Everyone, which alone reaches a role that is not mentionable.
        if role and role.mentionable and not viewer and ("roles" in parse or number in allowed_roles):
            names.append(f"@{role.name}")
    if "everyone" in parse and re.search("@(everyone|here)", content):
        names.append("everyone")
    return tuple(names)
