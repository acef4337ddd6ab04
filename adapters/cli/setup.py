"""`liarsdice setup`: ask for a token, check it, and write it to the config."""

import asyncio
import getpass
import os
import re
import sys
from pathlib import Path

import tomlkit

from bot.coordinator import Rejected

from .config import DEFAULT_PATH, Config, checked, clean_token, load, read_text
from .files import Problem

_INTRO = """\
Paste a bot token from either platform. It stays hidden as you paste.
  Discord:  https://discord.com/developers/applications > New Application > Bot > Reset Token
  Telegram: send /newbot to https://t.me/BotFather
"""


async def check(platform: str, token: str, config: Config, *, remove_webhook: bool = False) -> str:
    """A line that names the bot and gives its invite link. Raises Problem."""
    try:
        if platform == "discord":
            from adapters import discord

            return await discord.check_token(token, config.discord.api_url)
        from adapters import telegram

        return await telegram.check_token(token, config.telegram.api_url, remove_webhook=remove_webhook)
    except Rejected as error:
        raise Problem(str(error)) from None
    except ConnectionError as error:
        raise Problem(f"{error}. Check this machine's connection and {platform}.api_url.") from None


def _ask(prompt: str) -> str:
    if sys.stdin is None:
        return ""
    try:
        return clean_token(getpass.getpass(prompt) if sys.stdin.isatty() else input(prompt))
    except (EOFError, UnicodeError):
        return ""


def _save(path: Path, platform: str, token: str) -> None:
    document = tomlkit.parse(read_text(path) if path.exists() else "")  # keeps comments and other settings
    document.setdefault(platform, tomlkit.table())["token"] = str(token)
    path = path.resolve()  # a link to the config stays a link
    draft = path.with_name(f"{path.name}.new")
    try:
        draft.unlink(missing_ok=True)  # a leftover would keep its own mode
        draft.touch(mode=0o600)
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise Problem(f"cannot write {path}: {error.strerror}") from None


def setup(given: Path | None) -> int:
    path = given or DEFAULT_PATH
    config = load(path if path.exists() else Path(os.devnull), os.environ)
    print(_INTRO)
    saved: set[str] = set()
    while len(saved) < 2 and (
        token := _ask("The other's token, or Enter to finish: " if saved else "Token: ")
    ):
        platform = "telegram" if re.match(r"\d+:", token) else "discord"
        try:
            line = asyncio.run(check(platform, checked(f"{platform}.token", token, "not a token"), config))
        except Problem as problem:
            if not sys.stdin.isatty():
                raise
            print(str(problem).removesuffix(", then run: liarsdice setup"))
            continue
        _save(path, platform, token)
        saved.add(platform)
        print(f"\n{line}\nSaved in {path.resolve()}\n")
    if not saved:
        raise Problem("no token was given, so nothing was saved")
    print("\nStart the bot with: liarsdice run" + (f" --config {given}" if given else ""))
    return 0
