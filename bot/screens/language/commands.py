"""What a command is. Each adapter derives its slash commands, menu or prompt from those that are declared."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bot.rules import GAMES
from bot.rules.games.variant import Variant
from bot.table import TURN_SECONDS

from .text import Text, Usage, say


class Root(NamedTuple):
    """A top-level command. Where commands are typed, all of them follow the first one."""

    name: str
    moderators: bool = False  # it is hidden from everyone else, where the platform can do that

    @property
    def description(self) -> Text:
        return say("command" if self == ROOT else f"command.{self.name}")


ROOT = Root("liarsdice")
MODERATORS = Root("liarsdice-mod", moderators=True)
# These commands are listed, in this order, where a platform has a short menu of them.
GROUP_MENU = ("start", "dice", "bid", "liar", "rules", "top", "help")
PRIVATE_MENU = ("start", "duel", "dice", "rules", "stats", "settings", "help")
Topic = Literal["start", "play", "trouble", "scores", "settings"]


class Argument(NamedTuple):
    name: str
    kind: Literal["choice", "number", "flag", "text", "time", "person", "role"]
    choices: Sequence[str] = ()
    bounds: range = range(0)  # of a number, or of the length of a text
    required: bool = False
    bare: bool = False  # may be typed without its name
    suggests: bool = False  # the coordinator offers completions
    about: str = ""  # its key in the catalogue, where its name means something else to other commands

    @property
    def description(self) -> Text:
        return say(f"argument.{self.about or self.name}")


class Command(NamedTuple):
    name: str  # two words put it in a group, whose description is under the first
    arguments: Sequence[Argument] = ()
    frequent: bool = False  # worth a command of its own, where the platform allows that
    group_only: bool = False  # of no use without other people
    authority: bool = False  # it matters whether an admin is asking
    expires_in_backlog: bool = (
        False  # it seats or stakes the asker, so one that is delivered very late is refused
    )
    topic: Topic = "play"  # its page of `help`
    root: Root = ROOT
    rank: int = 1000  # Commands are listed to people from the lowest up.

    @property
    def description(self) -> Text:
        return say(f"command.{self.name.replace(' ', '.')}")


def named(commands: Mapping[str, Command], words: Sequence[str]) -> Command | None:
    """The command whose name these words begin with."""
    return commands.get(" ".join(words[:2])) or commands.get("".join(words[:1]))


def meant_by(commands: Mapping[str, Command], usage: Usage) -> tuple[Command, str]:
    """The command that a sentence quotes, and its arguments."""
    line = f"{usage.command} {usage.rest}"
    command = named(commands, line.split())
    assert command, "the catalogue quotes a command that is not declared"
    return command, line.removeprefix(command.name).strip()


def option(name: str, *games: Variant) -> Argument:
    """One argument serves every game that has the option, so it takes what any of them allows."""
    allowed = [game.options[name].values for game in games if name in game.options]
    if ranges := [values for values in allowed if isinstance(values, range)]:
        return Argument(
            name, "number", bounds=range(min(r.start for r in ranges), max(r.stop for r in ranges))
        )
    if isinstance(allowed[0][0], bool):
        return Argument(name, "flag")
    return Argument(name, "choice", [*dict.fromkeys(str(value) for values in allowed for value in values)])


OPTIONS = {name: option(name, *GAMES.values()) for game in GAMES.values() for name in game.options}
GAME = Argument("game", "choice", tuple(GAMES), bare=True)
PRESET = Argument(
    "preset", "choice", [*{name: 0 for game in GAMES.values() for name in game.presets}], bare=True
)
TURN = Argument("turn", "number", bounds=TURN_SECONDS)
PUBLIC = Argument("public", "flag")
FORFEIT = Argument("forfeit", "text", bounds=range(61))
