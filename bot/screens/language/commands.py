"""What a command is. Each adapter derives its slash commands, menu or prompt from those that are declared."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bot.rules import GAMES
from bot.rules.games.variant import Variant
from bot.table import TURN_SECONDS

from .text import Text, Usage, say


class Root(NamedTuple):
    """A root is a top-level command. Where commands are typed, they all follow `ROOT`."""

    name: str
    moderators: bool = False  # Only moderators see the command, where the platform can hide it.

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
    bounds: range = range(0)  # The bounds limit a number, or the length of a text.
    required: bool = False
    bare: bool = False  # A bare argument may be typed without its name.
    suggests: bool = False  # The coordinator offers completions for the argument.
    # This replaces the name as the catalogue key, when other commands use the name differently.
    about: str = ""

    @property
    def description(self) -> Text:
        return say(f"argument.{self.about or self.name}")


class Command(NamedTuple):
    name: str  # A two-word name puts the command in a group, which is described under the first word.
    arguments: Sequence[Argument] = ()
    frequent: bool = False  # A frequent command also stands alone, where the platform allows that.
    group_only: bool = False  # The command is of no use without other people.
    authority: bool = False  # The command needs to know whether an admin is asking.
    # The command seats or stakes the asker, so it is refused if it is delivered very late.
    expires_in_backlog: bool = False
    topic: Topic | None = "play"  # The command appears on this page of `help`, or on none.
    root: Root = ROOT
    rank: int = 1000  # Commands are listed to people from the lowest up.

    @property
    def description(self) -> Text:
        return say(f"command.{self.name.replace(' ', '.')}")


def named(commands: Mapping[str, Command], words: Sequence[str]) -> Command | None:
    """Find the command whose name these words begin with."""
    return commands.get(" ".join(words[:2])) or commands.get("".join(words[:1]))


def meant_by(commands: Mapping[str, Command], usage: Usage) -> tuple[Command, str]:
    """Return the command that a sentence quotes, and its arguments."""
    line = f"{usage.command} {usage.rest}"
    command = named(commands, line.split())
    assert command, "the catalogue quotes a command that is not declared"
    return command, line.removeprefix(command.name).strip()


def option(name: str, *games: Variant) -> Argument:
    """Build one argument for every game that has the option. It accepts what any of them allows."""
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
