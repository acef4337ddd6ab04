"""Draws a screen as a Discord message in plain markdown, with classic components."""

import io
import string
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, assert_never

import discord

from bot.coordinator import ClockOffset
from bot.features import COMMANDS
from bot.screens import (
    Bold,
    Button,
    Code,
    Face,
    Link,
    Menu,
    Name,
    Screen,
    Size,
    Text,
    Time,
    Usage,
    meant_by,
    plain,
    spans,
)
from bot.screens.plainer import BUTTONS, LINKS, MENUS, without

from .addresses import PREFIX, user_id
from .internals import RawView

_STYLES = {"primary": 1, "plain": 2, "success": 3, "danger": 4}
_ROW, _BUTTON, _SELECT, _LINK_STYLE = 1, 2, 3, 5
_PUNCTUATION = str.maketrans({mark: f"\\{mark}" for mark in string.punctuation})
_MARKUP = str.maketrans({mark: f"\\{mark}" for mark in "*_~|`\\"})
_SIZES = ("-# ", "## ")  # These begin a small line and a large one.
_CONTENT = 1990  # Discord takes 2,000 characters.

EMOJIS, _EMBEDS, _FORMATTING = "dice emojis", "embeds", "formatting"
# A message can do without these. Each has the words by which Discord's refusal points at it.
PARTS = {
    EMOJIS: "emoji",
    _EMBEDS: "embed",
    MENUS: "option|placeholder|select",
    LINKS: "url",
    _FORMATTING: "content",
    BUTTONS: "component",
}


def escape(text: str) -> str:
    """The library's own escaper lets mentions, links, timestamps and lists through."""
    return text.translate(_PUNCTUATION)


@lru_cache(maxsize=2000)  # The catalogue's words come again and again.
def _literal(words: str) -> str:
    return "\\" * words.startswith("#") + words.translate(_MARKUP)


@lru_cache(maxsize=2000)
def _label_fields(label: Text, emoji: str | None = None) -> dict[str, Any]:
    picture = {"emoji": discord.PartialEmoji.from_str(emoji).to_dict()} if emoji else {}
    return {"label": plain(label), **picture}


def _pinged(screen: Screen) -> list[str]:
    return [person for person in screen.ping if person.startswith(PREFIX)]


@dataclass
class Painter:
    skew: ClockOffset
    emojis: dict[Face, str] = field(default_factory=dict)  # Digits stand in until these are uploaded.
    command_ids: dict[str, int] = field(default_factory=dict)  # The key is the top-level command.

    def plainer(self, screen: Screen, parts: Collection[str]) -> dict[str, Any]:
        """Works like `message`, but leaves out some of `PARTS`."""
        if not parts:
            return self.message(screen)
        screen, painter = without(screen, parts), replace(self, emojis={}) if EMOJIS in parts else self
        message = painter.message(screen)
        if _FORMATTING in parts or (_EMBEDS in parts and message["embeds"]):
            message |= {"embeds": [], "content": self._bare(screen)}
        return message

    def _bare(self, screen: Screen) -> str:
        """Leaves out our markup. The prompt is kept whole, and the lines are cut to fit."""
        prompt = Painter(self.skew)._prompt(screen)[:_CONTENT]
        lines = (escape(plain(each)) for each in (screen.title, *screen.lines, screen.footer))
        body, room = "\n".join(lines).strip(), _CONTENT - len(prompt) - 2
        return f"{body if len(body) <= room else body[: max(0, room)] + '…'}\n{prompt}".strip()

    def _prompt(self, screen: Screen) -> str:
        return self._text(screen.prompt, _pinged(screen), screen.role).strip()

    def _body(self, screen: Screen) -> str:
        title, footer = self._text(screen.title), self._text(screen.footer)
        head = [title if title.startswith(_SIZES) else f"**{title}**"] if title else []
        return "\n".join([*head, *map(self._text, screen.lines), *([f"-# {footer}"] if footer else [])])

    def _with_ever_fewer_emojis(self) -> Iterator["Painter"]:
        yield self
        yield replace(self, emojis={face: emoji for face, emoji in self.emojis.items() if face.look != "dim"})
        yield replace(self, emojis={})

    def _fitted(self, screen: Screen) -> tuple[str, list[discord.Embed]]:
        """An emoji takes some thirty characters, so a long text gives up the dim ones, and then all of them.

        An embed is the last resort, since someone with link previews off sees none.
        """
        prompt = self._prompt(screen)
        for painter in self._with_ever_fewer_emojis():
            body = painter._body(screen)
            if len(content := f"{body}\n{prompt}".strip()) <= _CONTENT:
                return content, []
        return prompt or body.partition("\n")[0][:_CONTENT], [discord.Embed(description=body)]

    def message(self, screen: Screen) -> dict[str, Any]:
        """Returns the keyword arguments for a send or an edit. An edit must replace all of them."""
        content, embeds = self._fitted(screen)
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id(person)) for person in _pinged(screen)]
        if screen.role:
            mentions.roles = [discord.Object(user_id(screen.role))]
        rows = [{"type": _ROW, "components": self._row(*each)} for each in enumerate(screen.rows)]
        message = {"content": content, "embeds": embeds, "view": RawView(rows), "allowed_mentions": mentions}
        if picture := screen.picture:
            message["file"] = discord.File(
                io.BytesIO(picture.png), "game.png", description=plain(picture.alt)
            )
        return message

    def _text(self, text: Text, pinged: list[str] | None = None, role: str | None = None) -> str:
        parts: list[str] = []
        for span in spans(text):
            match span:
                case str():
                    parts.append(_literal(span))
                case Name(_, named) if role and named == role:
                    parts.append(f"<@&{user_id(role)}>")
                case Name(name, person):
                    parts.append(
                        f"<@{user_id(person)}>" if person and person in (pinged or ()) else escape(name)
                    )
                case Face(value, look):
                    digit = {"plain": f"[{value}]", "counted": f"__[{value}]__", "dim": f"({value})"}[look]
                    parts.append(self.emojis.get(span, digit))
                case Time(at):
                    parts.append(f"<t:{int(self.skew.theirs(at))}:R>")
                case Link(url, words):
                    parts.append(f"[{_literal(plain(words))}](<{url}>)")
                case Usage():
                    parts.append(self._usage(span))
                case Code(code):
                    parts.append(f"`{code}`")
                case Bold():
                    parts.append("**")
                case Size(large):
                    parts.append("" if parts else _SIZES[large])
                case _:
                    assert_never(span)
        return "".join(parts)

    def _usage(self, usage: Usage) -> str:
        command, rest = meant_by(COMMANDS, usage)
        name, number = f"/{command.root.name} {command.name}", self.command_ids.get(command.root.name)
        link = f"<{name}:{number}>" if number else f"`{name}`"
        return f"{link} `{rest.replace('=', ':')}`" if rest else link

    def _label(self, button: Button) -> dict[str, Any]:
        if button.icon and (emoji := self.emojis.get(button.icon[0])):
            return _label_fields(button.icon[1], emoji)
        return _label_fields(button.label)

    def _option(self, choice: Button) -> dict[str, Any]:
        option = {"value": choice.data, **self._label(choice)}
        if choice.note and (note := plain(choice.note)):
            option["description"] = note if len(note) <= 100 else f"{note[:99]}…"
        return option

    def _row(self, number: int, row: Sequence[Button] | Menu) -> list[dict[str, Any]]:
        if isinstance(row, Menu):
            options = [*map(self._option, row.choices)]
            menu = {"custom_id": f"menu{number}", "placeholder": plain(row.label), "options": options}
            return [{"type": _SELECT, **menu}]
        return [
            {"type": _BUTTON, "style": _LINK_STYLE, "url": button.url, **self._label(button)}
            if button.url
            else {
                "type": _BUTTON,
                "style": _STYLES[button.style],
                "custom_id": button.data,
                **self._label(button),
            }
            for button in row
        ]
