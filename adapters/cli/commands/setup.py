"""`liarsdice setup`: ask for a token, check it, and write it to the config."""

import asyncio
import getpass
import os
import re
import shutil
import sys
from pathlib import Path

import tomlkit
from msgspec.structs import replace

from adapters.adapter import Adapter
from bot.coordinator import Rejected
from bot.store.db.owner import make_private

from ..files import Problem
from ..service.config import DEFAULT_PATH, checked, clean_token, load
from ..service.secret_files import private_mode
from ..service.sources import read_text


async def check(adapter: Adapter, *, remove_webhook: bool = False) -> str:
    """Return a line with the bot's name and invite link, then one for each lesser fault. Raises Problem."""
    try:
        return await adapter.check(remove_webhook=remove_webhook)
    except (Rejected, ConnectionError) as error:  # Both errors name their own cause.
        raise Problem(str(error)) from None


def _ask(prompt: str) -> str:
    if sys.stdin is None:
        return ""
    try:
        return clean_token(getpass.getpass(prompt) if sys.stdin.isatty() else input(prompt))
    except (EOFError, UnicodeError):
        return ""


def _save(path: Path, platform: str, token: str) -> None:
    # Editing with tomlkit keeps the file's comments and other settings.
    document = tomlkit.parse(read_text(path) if path.exists() else "")
    document.setdefault(platform, tomlkit.table())["token"] = str(token)
    path = path.resolve()  # If the config is a symbolic link, it stays one.
    draft = path.with_name(f"{path.name}.new")
    try:
        make_private(draft, path)
        if path.exists() and private_mode(path) & 0o040:  # The service may read the file through its group.
            shutil.chown(draft, group=path.stat().st_gid)
            draft.chmod(0o640)
        draft.write_text(tomlkit.dumps(document), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise Problem(f"cannot write {path}: {error.strerror}") from None


def setup(given: Path | None) -> int:
    path = given or DEFAULT_PATH
    config = load(path, os.environ, may_be_missing=True)
    platforms = config.platforms
    print("Paste a bot token from either platform. It stays hidden as you paste.")
    for name, adapter in platforms.items():
        print(f"  {name.title() + ':':9} {adapter.TOKEN_STEPS}")
    print()
    saved: set[str] = set()
    while len(saved) < len(platforms) and (
        token := _ask("The other's token, or Enter to finish: " if saved else "Token: ")
    ):
        shaped = [name for name, adapter in platforms.items() if re.match(adapter.TOKEN_SHAPE, token)]
        platform = [*shaped, *platforms][0]
        try:
            token = checked(f"{platform}.token", token, "not a token")
            line = asyncio.run(check(replace(getattr(config, platform), token=token)))
        except Problem as problem:
            if not sys.stdin.isatty():
                raise
            print(str(problem).removesuffix(", then run: liarsdice setup"))
            continue
        _save(path, platform, token)
        saved.add(platform)
        print(f"\n{line}\nSaved in {path.resolve()}\n")
        now = load(path, os.environ)
        if getattr(now, platform).token != token:
            print(f"It will not be used until you unset {now.origin.sources[f'{platform}.token'][0]}.\n")
    if not saved:
        raise Problem("no token was given, so nothing was saved")
    print("\nStart the bot with: liarsdice run" + (f" --config {given}" if given else ""))
    return 0
