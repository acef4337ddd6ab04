"""The command line. Each subcommand imports what it needs, so that all of them start quickly."""

import argparse
import asyncio
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .files import Problem
from .service.config import load
from .version import commit, described, version

_PERSON = "such as discord:123456789"
_ORDERS = {
    "tables": ("list the live tables", {}),
    "end": ("call a table or tournament off, with stakes returned", {"TABLE": "its id, or how that begins"}),
    "ban": ("shut a person or a chat out, everywhere", {"WHO": f"a person or a chat, {_PERSON}"}),
    "unban": ("let them back", {"WHO": "as it was given to ban"}),
    "bans": ("list the bans", {}),
    "chips": ("give or take chips", {"PERSON": _PERSON, "CHANGE": "such as +50 or -50"}),
    "recount": ("mend balances that disagree with the ledger", {}),
    "export": ("print all that is kept about a person, as JSON", {"PERSON": _PERSON}),
    "forget": ("erase a person, as Forget me does", {"PERSON": _PERSON}),
    "drain": ("let games finish, and open no new tables", {}),
    "resume": ("open new tables again", {}),
}


def _add_admin(admin: argparse.ArgumentParser, config: argparse.ArgumentParser) -> None:
    admin.set_defaults(subject="", amount="")
    orders = admin.add_subparsers(dest="order", metavar="ORDER", required=True)
    for verb, (meaning, arguments) in _ORDERS.items():
        order = orders.add_parser(verb, parents=[config], help=meaning, description=meaning)
        for name, (shown, example) in zip(("subject", "amount"), arguments.items(), strict=False):
            order.add_argument(name, metavar=shown, help=example)


def _parser() -> argparse.ArgumentParser:
    config = argparse.ArgumentParser(add_help=False)
    config.add_argument(
        "--config", type=Path, metavar="FILE", default=argparse.SUPPRESS, help="default: config.toml"
    )
    parser = argparse.ArgumentParser(
        "liarsdice",
        parents=[config],
        description="Liar's Dice for Discord, Telegram and the terminal.",
        epilog="With no command: run if a token is set, otherwise play.",
    )
    parser.add_argument("--version", action="store_true", help="print the version and commit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("run", parents=[config], help="host games on every platform that has a token")
    commands.add_parser("setup", parents=[config], help="ask for a token, check it and save it")
    commands.add_parser("selftest", parents=[config], help="check the bot in a real chat, and save a report")
    doctor = commands.add_parser("doctor", parents=[config], help="check the settings, tokens and database")
    doctor.add_argument(
        "--remove-webhook", action="store_true", help="take Telegram's updates back from a webhook"
    )
    backup = commands.add_parser(
        "backup", parents=[config], help="copy the database, even while the bot runs"
    )
    backup.add_argument(
        "target",
        nargs="?",
        metavar="FILE",
        help="the copy, or a folder for a dated one; default: backup.folder",
    )
    restore = commands.add_parser(
        "restore", parents=[config], help="go back to a backup, with the bot stopped"
    )
    restore.add_argument("file", type=Path, metavar="FILE", help="the backup")
    restore.add_argument(
        "--anyway",
        action="store_true",
        help="go on though forgotten people could come back, or chips need a recount",
    )
    status = commands.add_parser(
        "status", parents=[config], help="say how the bot is; exit 1 if it is not well"
    )
    status.add_argument("--json", action="store_true", help="print one JSON object")
    _add_admin(
        commands.add_parser("admin", parents=[config], help="end tables, ban, give chips and so on"), config
    )
    copy = commands.add_parser("copy-db", help="move everything to another database, with the bot stopped")
    copy.add_argument("source", metavar="FROM", help="a SQLite file or a postgres:// URL")
    copy.add_argument("target", metavar="TO", help="the same; it must be new or never played on")

    play = commands.add_parser("play", help="play the computer in this terminal")
    play.add_argument("options", nargs="*", metavar="OPTION", help="a game and options, like: perudo dice=3")
    play.add_argument("--name", help="what to call you")
    play.add_argument("--language", default="en", help="de, en, es, fr, pt, ru, zh or zh-hant")

    record = "a game record, or many as JSON Lines or an array; - reads standard input"
    replay = commands.add_parser("replay", help="referee a game record again and tell its story")
    replay.add_argument("file", metavar="FILE", help=record)
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    verify = commands.add_parser("verify", help="check a record's dice against its secret and seal")
    verify.add_argument("file", metavar="FILE", help=record)
    verify.add_argument(
        "--seal", metavar="HASH", help="the dice seal that the lobby showed, short or in full"
    )

    arena = commands.add_parser("arena", help="play computer players against each other")
    players = "easy, normal, hard, b20, b50, newcomer, bluffer, copycat, random, or module:callable"
    arena.add_argument("players", nargs="+", metavar="PLAYER", help=players)
    arena.add_argument("--rules", default="classic", help='a game or preset, and options: "cacho dice=3"')
    arena.add_argument("--games", type=int, default=1000, help="default: 1000")
    arena.add_argument("--seed", type=int, default=1, help="default: 1")
    arena.add_argument("--json", action="store_true", help="print the result as one JSON object")
    return parser


def _dispatch(args: argparse.Namespace) -> int:
    path = getattr(args, "config", None)
    if args.version:
        print(described(version(), commit()))
        return 0
    if args.command in ("replay", "verify"):
        from .commands.records import replay_file, verify_file

        if args.command == "verify":
            return verify_file(args.file, args.seal)
        return replay_file(args.file, as_json=args.json)
    if args.command == "doctor":
        from .commands.doctor import doctor

        return doctor(path, remove_webhook=args.remove_webhook)
    if args.command in ("backup", "copy-db"):
        from .commands.copies import backup, copy_db

        return backup(path, args.target) if args.command == "backup" else copy_db(args.source, args.target)
    if args.command == "restore":
        from .commands.restore import restore

        return restore(path, args.file, anyway=args.anyway)
    if args.command == "status":
        from .commands.status import status

        return status(path, as_json=args.json)
    if args.command == "admin":
        from .commands.admin import admin

        return admin(path, args.order, args.subject, args.amount)
    if args.command == "arena":
        from .commands.arena import arena

        return arena(args.players, args.rules, args.games, args.seed, as_json=args.json)
    if args.command == "setup":
        from .commands.setup import setup

        return setup(path)
    if args.command == "selftest":
        from .commands.selftest import selftest

        return selftest(path)
    if args.command != "play":
        from .service.run import HOW_TO_CONNECT, run

        config = load(path, os.environ)
        if args.command == "run" or config.tokens:
            return run(config)
        print(f"To play on Discord or Telegram: {HOW_TO_CONNECT}\nMeanwhile, here is a table of your own.")

    from .commands.play import play

    return asyncio.run(
        play(getattr(args, "options", []), getattr(args, "name", None), getattr(args, "language", "en"))
    )


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `liarsdice` command, and return its exit status."""
    # The computer players' arrays are small, so numpy's extra threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows pipe cannot encode the dice characters.
            stream.reconfigure(errors="replace")
    try:
        status = _dispatch(_parser().parse_args(argv))
        if sys.stdout:
            sys.stdout.flush()  # Flush here, where a closed pipe can still be caught.
        return status
    except Problem as problem:
        print(f"liarsdice: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:  # The reader has gone, as in `liarsdice replay FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if error.filename is None:
            raise
        print(f"liarsdice: cannot use {error.filename}: {error.strerror}", file=sys.stderr)
        return 1
