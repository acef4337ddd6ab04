"""Read a typed command, such as `start perudo dice=3`, and check any command's arguments."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from bot.rules import GAMES, Value
from bot.table import Person, Role

from .commands import GAME, OPTIONS, PRESET, Argument, Command, named
from .names import tidy
from .reading import read_move
from .text import Code, Name, Text, Usage, joined, say
from .times import begins_a_time, is_of_a_time
from .vocabulary import UNKNOWN, game_called, read_words

Given = Value | Person | Role
Arguments = Mapping[str, Given]

_FLAGS = {
    "true": True,
    "on": True,
    "yes": True,
    "1": True,
    "false": False,
    "off": False,
    "no": False,
    "0": False,
}
# These words leave a command a command, as in "stop the game please".
_BESIDE_A_COMMAND = ("the", "this", "game", "now", "please", "pls")
_THOUSANDS = {"": 1, "k": 1000, "к": 1000, "千": 1000, "万": 10_000, "萬": 10_000}
_SECONDS = {"": 1, "s": 1, "sec": 1, "m": 60, "min": 60, "h": 3600}
_SECONDS |= {"second": 1, "minute": 60, "hr": 3600, "hour": 3600}
_SECONDS |= {f"{unit}s": length for unit, length in _SECONDS.items() if len(unit) > 1}


class Unclear(Exception):
    def __init__(self, text: Text) -> None:
        self.text = text


class UnknownWord(Unclear):
    """The line has a word that is no command or option, so it may be only talk."""

    def __init__(self, text: Text, word: str, close: str = "") -> None:
        super().__init__(text)
        self.word, self.close = word, close

    @property
    def is_typo(self) -> bool:
        """Tell whether the word is one slip from a name that we know. "Nice" is a word in its own right."""
        is_near = len(self.close) > 3 and difflib.SequenceMatcher(None, self.word, self.close).ratio() >= 0.75
        is_swap = sorted(self.word) == sorted(self.close)
        return (is_near or is_swap) and UNKNOWN in read_words(self.word).words


def is_command(commands: Mapping[str, Command], line: str) -> bool:
    """Tell whether a line is empty or begins with a command's name. "Liar?" is only a question."""
    words = _fold(line).split()
    return not words or named(commands, [words[0].rstrip(",.!"), *words[1:2]]) is not None


def is_chat(commands: Mapping[str, Command], line: str) -> bool:
    """Tell whether a line that has no slash is talk, and not a command or a typo of one."""
    first, *rest = _fold(line).split() or [""]
    try:
        command, arguments = read_line(commands, line)
    except UnknownWord as unknown:
        if "=" in line:
            return False
        if unknown.is_typo and first.rstrip(",.!?") == unknown.word and unknown.close in commands and rest:
            return is_chat(commands, " ".join([unknown.close, *rest]))  # "Strat perudo" is still a typo.
        return not unknown.is_typo
    except Unclear:
        return False
    if command.name == "bid":
        return first != "bid"
    if command.name == "help":  # A line with only punctuation is read as `help`.
        return not first.startswith("help") and line.strip() != "?"
    # "Stats don't lie", "stop lying" and "leave me alone" only begin like commands.
    people = [arguments.get(each.name) for each in command.arguments if each.kind == "person"]
    if any(isinstance(name, str) and " " in name and "other" in read_words(name).words for name in people):
        return True
    return not command.arguments and bool(set(rest) - {command.name, *_BESIDE_A_COMMAND})


def read_line(
    commands: Mapping[str, Command], line: str, mentioned: Person | None = None
) -> tuple[Command, Arguments]:
    """Read the words after `/liarsdice`. `mentioned` fills in for a lone @ or a missing person."""
    words = re.sub(r"(?i)^\s*my\s+(?=dice)", "", line[:500]).split()
    words = _with_game(words)
    first = (_fold(words[0]).rstrip(",.!?") or "help") if words else "start"
    if (
        first in GAMES.keys() - commands
        or first in PRESET.choices
        or "=" in first
        or (first in OPTIONS and "=" in line)
    ):
        command = commands["start"]
    elif found := named(commands, [first, *map(_fold, words[1:2])]):
        command, words = found, words[len(found.name.split()) :]
        words = _with_game(words) if any(a.name == GAME.name for a in found.arguments) else words
    elif group := [name for name in commands if name.startswith(f"{first} ")]:
        raise Unclear(allowed(first, [name.split()[1] for name in group]))
    # The `bid` command answers an unclear move with an example.
    elif read_move(line) or first[0].isdecimal():
        command = commands["bid"]
    elif close := _close(first, commands):
        advice = say("unclear.command-close", word=_quoted(first), command=Usage(close[0]))
        raise UnknownWord(advice, first, close[0])
    else:
        raise UnknownWord(say("unclear.command", word=_quoted(first)), first)

    values: dict[str, Given] = {**_split(command, words)}
    for argument in command.arguments:
        if mentioned and argument.kind == "person" and values.get(argument.name, "@") == "@":
            values[argument.name] = mentioned
    return command, check(command, values)


def check(command: Command, values: Arguments) -> Arguments:
    """Convert the arguments to their proper types. Raises Unclear."""
    known = {argument.name: argument for argument in command.arguments}
    checked = {}
    for name, value in values.items():
        if name not in known:
            raise _no_such(command, name)
        if (good := _convert(known[name], value)) is None:
            raise Unclear(allowed(name, known[name].choices or known[name].bounds, known[name].kind))
        checked[name] = good
    for argument in command.arguments:
        if argument.required and argument.name not in checked:
            raise Unclear(say(f"unclear.missing.{argument.about or argument.name}"))
    return checked


def allowed(name: str, values: Sequence[Value], kind: str = "") -> Text:
    """Explain what values an argument may take."""
    if kind == "flag":
        return say("unclear.flag", name=Code(name))
    if kind in ("text", "time"):
        return say("unclear.long", name=Code(name), most=values[-1])
    if isinstance(values, range):
        return say("unclear.number", name=Code(name), least=values[0], most=values[-1])
    return say("unclear.choice", name=Code(name), choices=codes(map(str, values)))


def codes(words: Iterable[str]) -> Text:
    return joined(Code(word) for word in words)


def _with_game(words: list[str]) -> list[str]:
    """If the words begin with another name for a game, replace it with the game's own name and any preset."""
    for length in range(min(len(words), 4), 0, -1):
        if game := game_called(" ".join(words[:length])):
            return [*game.split(), *words[length:]]
    return words


def _close(word: str, known: Iterable[str]) -> list[str]:
    """Find the known words that a typo may stand for. Swapped letters are the likeliest slip."""
    return [name for name in known if sorted(name) == sorted(word)] or difflib.get_close_matches(
        word, known, 1
    )


def _fold(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()


def _quoted(word: str) -> Name:
    return Name(tidy(word, 20))


def _no_such(command: Command, word: str) -> Unclear:
    names = [argument.name for argument in command.arguments]
    values = [choice for argument in command.arguments if argument.bare for choice in argument.choices]
    if word in OPTIONS and "save_lobby" in names:
        return Unclear(say("unclear.save", word=Code(word)))
    if close := _close(word, names + values):
        advice = say("unclear.option-close", word=_quoted(word), close=Code(close[0]))
        return UnknownWord(advice, word, close[0])
    usable = codes(values + [f"{name}=" for name in names])
    return UnknownWord(say("unclear.option", word=_quoted(word), names=usable), word)


def _split(command: Command, words: list[str]) -> dict[str, str]:
    """Share the words out among the arguments: `name=value`, `name: value`, `name value`, or bare."""
    known = {argument.name: argument for argument in command.arguments}
    if not known or not words:
        return {}  # "/liar you cheat" is still a challenge.
    if len(known) == 1:
        [name] = known
        return {name: re.sub(rf"(?i)^{name}\s*[=:]\s*", "", " ".join(words))}

    values: dict[str, str] = {}
    current: Argument | None = None
    line = re.sub(r"(?i)\bsum finish\b", "sum_finish", " ".join(words))
    line = re.sub(r"(?i)(?<=\d) (?=(?:[ap]\.?m|uhr)\b)", "", line) if "at" in known else line
    for word in re.sub(r"\s*[=＝]\s*", "=", line).split():
        head, *tail = re.split("[=:]", word, maxsplit=1)
        name = _fold(head).lstrip("-—").replace("-", "_")
        # A name or a sentence runs on, but a @handle is one word.
        wordy = current and (
            current.kind == "text" or (current.kind == "person" and values[current.name][:1] != "@")
        )
        if values.get("at") and not wordy and _adds_to_a_time(values["at"], word, current is known["at"]):
            current, values["at"] = known["at"], f"{values['at']} {word}"
        elif name in known and (tail or not wordy):
            current, values[name] = known[name], "".join(tail)
        elif current and _is_thousands(current, values[current.name], word):
            if word[0] != "0" and any(_takes_a_bare_number(each, values) for each in known.values()):
                raise Unclear(say("unclear.two-numbers", words=_quoted(f"{values[current.name]} {word}")))
            values[current.name] += f" {word}"
        elif current and _continues(current, values[current.name], word):
            values[current.name] = f"{values[current.name]} {word}".strip()
        elif "=" in word:
            raise _no_such(command, name)
        elif free := [a for a in known.values() if a.bare and a.name not in values and _fits(a, word)]:
            current, values[free[0].name] = free[0], word
        elif current and wordy:
            values[current.name] += f" {word}"
        else:
            raise _no_such(command, name)
    # A game's name may imply a preset, as in `game=cacho`.
    if "preset" in known and " " in (called := game_called(values.get("game", "")) or ""):
        values["game"], values["preset"] = called.split()
    game = GAMES.get(_fold(values.get("game", "")))
    for name in game.presets if game and "preset" in known else ():
        # `duel wild` names a preset, although there is also an option called `wild`.
        if values.get(name) == "":
            del values[name]
            values["preset"] = name
    return values


def _adds_to_a_time(so_far: str, word: str, follows: bool) -> bool:
    """A time may come in pieces, as in "tomorrow perudo at 8pm". In "in 20 minutes", no option is named."""
    if _fold(word) == "minutes":
        return follows and so_far.split()[-1].isdecimal()
    return (is_of_a_time(word) if follows else begins_a_time(word)) and (follows or _fold(word) not in _FLAGS)


def _is_thousands(argument: Argument, so_far: str, word: str) -> bool:
    return argument.kind == "number" and bool(re.fullmatch(r"\d{1,3}( \d{3})+", f"{so_far} {word}"))


def _takes_a_bare_number(argument: Argument, values: Mapping[str, str]) -> bool:
    return argument.bare and argument.kind == "number" and argument.name not in values


def _continues(argument: Argument, so_far: str, word: str) -> bool:
    """Tell whether a word is part of the value before it."""
    if argument.kind == "text":
        return True
    if argument.kind == "time":
        return not so_far
    if not so_far:  # A flag may stand alone, as in "exact perudo".
        return (
            argument.kind != "flag"
            or _fold(word) in _FLAGS
            or not (_fold(word) in GAMES or begins_a_time(word))
        )
    return argument.kind not in ("person", "role") and _convert(argument, f"{so_far} {word}") is not None


def _fits(argument: Argument, word: str) -> bool:
    # Even a number that is out of bounds fits, so that the error is about the number.
    if argument.kind == "number":
        return bool(
            re.fullmatch(r"-?[\d,.]+", word)
            or (argument.name == "stake" and _number(_fold(word), _THOUSANDS))
        )
    return begins_a_time(word) if argument.kind == "time" else _convert(argument, word) is not None


def _convert(argument: Argument, value: Given) -> Given | None:
    if argument.kind in ("person", "role"):
        return value if isinstance(value, Person | Role | str) else None
    if argument.kind in ("text", "time"):
        text = str(value).strip().strip('"“”')
        return text if len(text) in argument.bounds else None
    word = _fold(str(value)).rstrip(",")
    if argument.kind == "flag":
        return _FLAGS.get(word or "on")
    if argument.kind == "choice":
        word = (argument.name == GAME.name and game_called(word)) or re.sub("[_ ]", "-", word)
        return word if word in argument.choices else None
    number = _number(word, _SECONDS if argument.name == "turn" else _THOUSANDS)
    return number if number is not None and number in argument.bounds else None


def _number(text: str, units: Mapping[str, int]) -> int | None:
    """Read a whole number, with its thousands marked in any language's way, or a fraction of a unit."""
    if not (
        found := re.fullmatch(r"(?:(\d{1,3}(?:([,. '’])\d{3})+)|(\d{1,9}(?:[,.]\d\d?)?)) ?([^\W\d]*)", text)
    ):
        return None
    grouped, mark, plain, unit = found.groups()
    if unit not in units or (
        grouped and (unit or grouped[0] == "0" or not grouped.replace(mark, "").isdecimal())
    ):
        return None
    number = Fraction(grouped.replace(mark, "") if grouped else plain.replace(",", ".")) * units[unit]
    return int(number) if number.denominator == 1 and (unit or grouped or plain.isdecimal()) else None
