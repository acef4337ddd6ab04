"""A screen as a Discord message: classic components, with the table in an embed."""

import io
import re
from dataclasses import dataclass, field
from typing import Any, assert_never

import discord

from bot.coordinator import Skew
from bot.screens import Bold, Button, Code, Face, Menu, Name, Screen, Text, Time, Usage, plain, spans

from .addresses import PREFIX, user_id
from .commands import ROOT

_COLOURS = {"plain": 0x5865F2, "true": 0x23A55A, "lie": 0xDA373C, "win": 0xF0B232, "faded": 0x80848E}
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "success": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


def escape(text: str) -> str:
    """The library's own escaper lets mentions, links, timestamps and lists through."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


@dataclass
class Painter:
    skew: Skew
    emojis: dict[Face, str] = field(default_factory=dict)  # digits stand in until they are uploaded
    command_id: int | None = None

    def message(self, screen: Screen) -> dict[str, Any]:
        """Keyword arguments for a send or an edit. An edit must replace all of them."""
        pinged = [person for person in screen.ping if person.startswith(PREFIX)]
        content = self._text(screen.prompt, pinged).strip()
        body = "\n".join(self._text(line) for line in screen.lines)
        embeds = []
        if screen.title or screen.footer or screen.tone != "plain" or len(content + body) > 1900:
            embeds.append(self._embed(screen, body))
        else:
            content = f"{body}\n{content}".strip()
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user_id(person)) for person in pinged]
        message = {
            "content": content,
            "embeds": embeds,
            "view": self._view(screen),
            "allowed_mentions": mentions,
        }
        if picture := screen.picture:
            message["file"] = discord.File(
                io.BytesIO(picture.png), "game.png", description=plain(picture.alt)
            )
        return message

    def _embed(self, screen: Screen, body: str) -> discord.Embed:
        embed = discord.Embed(title=plain(screen.title) or None, colour=_COLOURS[screen.tone])
        if any(isinstance(span, Code) for span in spans(screen.footer)):  # a footer cannot be copied from
            body += f"\n\n{self._text(screen.footer)}"
        elif screen.footer:
            embed.set_footer(text=plain(screen.footer))
        # A line with nothing at all in it is not drawn by every client.
        embed.description = "\n".join(line or "\u200b" for line in body.split("\n"))
        return embed

    def _text(self, text: Text, pinged: list[str] | None = None) -> str:
        parts = []
        for span in spans(text):
            match span:
                case str():
                    parts.append(re.sub(r"[*_~|`\\]|^#", r"\\\g<0>", span))
                case Name(name, person):
                    parts.append(
                        f"<@{user_id(person)}>" if person and person in (pinged or ()) else escape(name)
                    )
                case Face(value, look):
                    digit = {"plain": f"[{value}]", "counted": f"__[{value}]__", "dim": f"({value})"}[look]
                    parts.append(self.emojis.get(span, digit))
                case Time(at):
                    parts.append(f"<t:{int(self.skew.theirs(at))}:R>")
                case Usage(command, rest):
                    name = f"/{ROOT} {command}"
                    parts.append(f"<{name}:{self.command_id}>" if self.command_id else f"`{name}`")
                    parts.append(f" `{rest.replace('=', ':')}`" if rest else "")
                case Code(code):
                    parts.append(f"`{code}`")
                case Bold():
                    parts.append("**")
                case _:
                    assert_never(span)
        return "".join(parts)

    def _label(self, button: Button) -> dict[str, Any]:
        if button.icon is None:
            return {"label": plain(button.label)}
        face, words = button.icon
        if emoji := self.emojis.get(face):
            return {"label": plain(words), "emoji": emoji}
        return {"label": plain(button.label)}

    def _view(self, screen: Screen) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(screen.rows):
            if isinstance(row, Menu):
                options = [
                    discord.SelectOption(value=choice.data, **self._label(choice)) for choice in row.choices
                ]
                view.add_item(
                    discord.ui.Select(
                        custom_id=f"menu{number}", placeholder=plain(row.label), options=options, row=number
                    )
                )
                continue
            for button in row:
                target: dict[str, Any] = {"url": button.url} if button.url else {"custom_id": button.data}
                view.add_item(
                    discord.ui.Button(
                        style=_STYLES[button.style], row=number, **target, **self._label(button)
                    )
                )
        # A stopped view is not kept in memory. Taps are routed by their data, so they survive a restart.
        view.stop()
        return view
