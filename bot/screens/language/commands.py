"""The commands, declared once. Each adapter derives its slash commands, menu or prompt from these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bot.rules import GAMES
from bot.table import TURN_SECONDS

from .text import LANGUAGES, Text, say

FORFEIT_LENGTH = 60


class Argument(NamedTuple):
    name: str
    kind: Literal["choice", "number", "flag", "text", "person"]
    choices: Sequence[str] = ()
    bounds: range = range(0)  # of a number, or of the length of a text
    required: bool = False
    bare: bool = False  # may be typed without its name
    suggests: bool = False  # the coordinator offers completions

    @property
    def description(self) -> Text:
        return say(f"argument.{self.name}")


class Command(NamedTuple):
    name: str
    arguments: Sequence[Argument] = ()
    frequent: bool = False  # worth a command of its own, where the platform allows that
    company: bool = False  # of no use without other people
    authority: bool = False  # it matters whether an admin is asking

    @property
    def description(self) -> Text:
        return say(f"command.{self.name}")


def _option(name: str) -> Argument:
    """One argument serves every game that has the option, so it takes what any of them allows."""
    allowed = [kind.options[name].values for kind in GAMES.values() if name in kind.options]
    widest = max(allowed, key=len)
    if isinstance(widest, range):
        return Argument(name, "number", bounds=widest)
    if isinstance(widest[0], bool):
        return Argument(name, "flag")
    return Argument(name, "choice", [str(value) for value in widest])


OPTIONS = {name: _option(name) for kind in GAMES.values() for name in kind.options}
_GAME = Argument("game", "choice", tuple(GAMES), bare=True)
PRESET = Argument("preset", "choice", ("book", "pirate", "quick"), bare=True)
_TURN = Argument("turn", "number", bounds=TURN_SECONDS)
_FORFEIT = Argument("forfeit", "text", bounds=range(FORFEIT_LENGTH + 1))

COMMANDS: Mapping[str, Command] = {
    command.name: command
    for command in (
        Command("start", [_GAME, PRESET, *OPTIONS.values(), _TURN, _FORFEIT]),
        Command(
            "duel",
            [
                OPTIONS["stake"]._replace(bare=True),
                Argument("opponent", "person", bare=True),
                Argument("wild", "choice", [str(value) for value in GAMES["duel"].options["wild"].values]),
                _TURN,
                _FORFEIT,
            ],
        ),
        Command("join", company=True),
        Command("leave"),
        Command(
            "bid",
            [Argument("move", "text", bounds=range(101), required=True, bare=True, suggests=True)],
            frequent=True,
        ),
        Command("liar", frequent=True),
        Command("dice", frequent=True),
        Command("table"),
        Command("pause", company=True),
        Command("redeal", company=True),
        Command(
            "kick", [Argument("player", "person", required=True, bare=True)], company=True, authority=True
        ),
        Command("stop", authority=True),
        Command(
            "link", [Argument("code", "text", bounds=range(41), bare=True)], company=True, authority=True
        ),
        Command("chips"),
        Command("stats", [Argument("player", "person", bare=True)]),
        Command(
            "top",
            [
                Argument("by", "choice", ("rating", "wins", "chips"), bare=True),
                Argument("page", "number", bounds=range(1, 100_000), bare=True),
            ],
            company=True,
        ),
        Command("review"),
        Command("export"),
        Command("rules", [_GAME]),
        Command("help", frequent=True),
        Command(
            "settings",
            [
                Argument("dms", "flag"),
                Argument("my_language", "choice", LANGUAGES),
                Argument("language", "choice", LANGUAGES),
                _GAME._replace(bare=False),
                *OPTIONS.values(),
                _TURN,
                Argument("where", "choice", ("anywhere", "only-here", "also-here", "not-here")),
                Argument("who", "choice", ("anyone", "admins")),
                *(
                    Argument(name, "flag")
                    for name in ("threads", "stakes", "forfeits", "links", "quiet", "reset")
                ),
            ],
            authority=True,
        ),
        Command("privacy"),
    )
}
