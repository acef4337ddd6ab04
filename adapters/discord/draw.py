"""Draws a screen as a Discord message with classic components, and the table in an embed."""

import io
import string
from collections.abc import Collection, Sequence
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
    Menu,
    Name,
    Screen,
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

_COLOURS = {"plain": 0x5865F2, "true": 0x23A55A, "lie": 0xDA373C, "win": 0xF0B232, "faded": 0x80848E}
_STYLES = {"primary": 1, "plain": 2, "success": 3, "danger": 4}
_ROW, _BUTTON, _SELECT, _LINK_STYLE = 1, 2, 3, 5
_PUNCTUATION = str.maketrans({mark: f"\\{mark}" for mark in string.punctuation})
_MARKUP = str.maketrans({mark: f"\\{mark}" for mark in "*_~|`\\"})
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
            message |= {"embeds": [], "content": painter._all_as_text(screen, brief=_FORMATTING in parts)}
        return message

    def _all_as_text(self, screen: Screen, *, brief: bool) -> str:
        """The prompt is kept whole, and the lines are cut to fit. A `brief` text has no markup of ours."""
        pinged = [person for person in screen.ping if person.startswith(PREFIX)]
        for painter in (Painter(self.skew),) if brief else (self, Painter(self.skew)):
            prompt = painter._text(screen.prompt, pinged, screen.role)[:_CONTENT]
            texts = [screen.title, *(each for each in screen.gist if each not in screen.lines), *screen.lines]
            lines = [
                escape(plain(each)) if brief else painter._text(each) for each in (*texts, screen.footer)
            ]
            body, room = "\n".join(lines).strip(), _CONTENT - len(prompt) - 2
            if len(body) <= room:
                break
        return f"{body if len(body) <= room else body[: max(0, room)] + '…'}\n{prompt}".strip()

    def message(self, screen: Screen) -> dict[str, Any]:
        """Returns the keyword arguments for a send or an edit. An edit must replace all of them."""
        pinged = [person for person in screen.ping if person.startswith(PREFIX)]
        content = self._text(screen.prompt, pinged, screen.role).strip()
        drawn = [self._text(line) for line in screen.lines]
        body = "\n".join(drawn)
        embeds = []
        # Someone with link previews off sees no embed, so the plain text must carry what matters.
        if screen.gist or screen.prompt or len(body + plain((screen.title, screen.footer))) > 1900:
            gist = screen.gist or ([] if screen.prompt else [*filter(None, screen.lines)][:1])
            lines = [*zip(screen.lines, drawn, strict=True)]
            rest = "\n".join(text for line, text in lines if line not in gist).strip()
            first = [
                next((text for line, text in lines if line == each), "") or self._text(each) for each in gist
            ]
            content = "\n".join([*first, content]).strip()
            if rest or screen.title or screen.footer:
                embeds.append(self._embed(screen, rest))
        else:
            title, footer = self._text(screen.title), self._text(screen.footer)
            content = "\n".join(filter(None, [title and f"**{title}**", body, footer and f"-# {footer}"]))
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id(person)) for person in pinged]
        if screen.role:
            mentions.roles = [discord.Object(user_id(screen.role))]
        rows = [{"type": _ROW, "components": self._row(*each)} for each in enumerate(screen.rows)]
        message = {"content": content, "embeds": embeds, "view": RawView(rows), "allowed_mentions": mentions}
        if picture := screen.picture:
            message["file"] = discord.File(
                io.BytesIO(picture.png), "game.png", description=plain(picture.alt)
            )
        return message

    def _embed(self, screen: Screen, body: str) -> discord.Embed:
        embed = discord.Embed(title=plain(screen.title) or None, colour=_COLOURS[screen.tone])
        if any(isinstance(span, Code) for span in spans(screen.footer)):  # A footer cannot be copied.
            body = f"{body}\n\n{self._text(screen.footer)}".strip()
        elif screen.footer:
            embed.set_footer(text=plain(screen.footer))
        # A line with nothing at all in it is not drawn by every client.
        embed.description = "\n".join(line or "\u200b" for line in body.split("\n"))
        return embed

    def _text(self, text: Text, pinged: list[str] | None = None, role: str | None = None) -> str:
        parts = []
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
                case Usage():
                    parts.append(self._usage(span))
                case Code(code):
                    parts.append(f"`{code}`")
                case Bold():
                    parts.append("**")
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
