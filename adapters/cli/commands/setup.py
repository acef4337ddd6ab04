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
from .selftest import selftest


async def check(adapter: Adapter, *, remove_webhook: bool = False) -> str:
    """Return a line with the bot's name and invite link, then one for each lesser fault. Raises Problem."""
    try:
        return await adapter.check(remove_webhook=remove_webhook)
    except (Rejected, ConnectionError) as error:  # Both errors name their own cause.
        raise Problem(str(error)) from None


def _ask(prompt: str, *, hidden: bool = False) -> str | None:
    """Return None if there is nobody to answer."""
    if sys.stdin is None:
        return None
    try:
        return (getpass.getpass(prompt) if hidden and sys.stdin.isatty() else input(prompt)).strip()
    except (EOFError, UnicodeError):
        return None


def _save(path: Path, section: str, key: str, value: str) -> None:
    # Editing with tomlkit keeps the file's comments and other settings.
    document = tomlkit.parse(read_text(path) if path.exists() else "")
    document.setdefault(section, tomlkit.table())[key] = str(value)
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
        token := clean_token(_ask("The other's token, or Enter: " if saved else "Token: ", hidden=True) or "")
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
        _save(path, platform, "token", token)
        saved.add(platform)
        print(f"\n{line}\nSaved in {path.resolve()}\n")
        now = load(path, os.environ)
        if getattr(now, platform).token != token:
            print(f"It will not be used until you unset {now.origin.sources[f'{platform}.token'][0]}.\n")
    if not saved:
        raise Problem("no token was given, so nothing was saved")
    _ask_for_contact(path)
    flag = f" --config {given}" if given else ""
    print("\nThe bot has been tested only against simulations. A self-test checks it in a chat of yours,")
    print("in about two minutes, and checks that it can tell its owner if something goes wrong.")
    answer = _ask("Run it now? [Y/n] ")
    wanted = answer is not None and (answer.lower() in ("y", "yes") or (not answer and sys.stdin.isatty()))
    status = selftest(given) if wanted else 0
    if not wanted:
        print(f"\nRun it at any time with: liarsdice selftest{flag}")
    print(f"Start the bot with: liarsdice run{flag}")
    return status


def _ask_for_contact(path: Path) -> None:
    config = load(path, os.environ)
    if config.privacy.contact:
        return
    usual = [
        f"{each.USUAL_OWNER} on {name.title()}"
        for name, each in config.platforms.items()
        if each.token and each.USUAL_OWNER
    ]
    print("\nPlayers need a way to reach you, such as an email address or a link. Any of them can see it.")
    while contact := _ask(f"Contact, or Enter for {usual[0] if usual else 'none'}: "):
        try:
            if (
                any(re.match(each.TOKEN_SHAPE, clean_token(contact)) for each in config.platforms.values())
                and len(contact) > 40
            ):
                raise Problem("That looks like a token, which players must never see.")
            _save(path, "privacy", "contact", checked("privacy.contact", contact, "That is too long"))
            return
        except Problem as problem:
            print(problem)
