"""Which games there are, and the options that each one takes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

Value = int | str | bool


class Option(NamedTuple):
    default: Value
    values: Sequence[Value]

    def allows(self, value: object) -> bool:
        # By type too, because Python holds that True == 1.
        return type(value) is type(self.default) and value in self.values


class Kind(NamedTuple):
    """One of the games."""

    most_players: int
    options: Mapping[str, Option]
    fixed: Mapping[str, Value] = {}


_ON = Option(True, (True, False))
_STAKES = range(1_000_001)

GAMES: Mapping[str, Kind] = {
    "classic": Kind(
        12,
        {
            "dice": Option(5, range(1, 6)),
            "raise": Option("strict", ("strict", "quantity", "face", "free")),
            "wild": Option("off", ("off", "first-round", "until-bid", "always")),
            "sum_finish": _ON,
            "stake": Option(0, _STAKES),
        },
    ),
    "poker": Kind(2, {"chips": Option(3, range(1, 100)), "stake": Option(0, _STAKES)}),
    "duel": Kind(
        2,
        {"wild": Option("off", ("off", "until-bid")), "stake": Option(100, _STAKES)},
        fixed={"raise": "quantity"},
    ),
    "perudo": Kind(
        12,
        {"dice": Option(5, range(2, 6)), "palifico": _ON, "exact": _ON, "stake": Option(0, _STAKES)},
        fixed={"raise": "quantity", "wild": "always"},
    ),
}


class Rules(msgspec.Struct, frozen=True):
    """A game with all its options settled. Build one with `make_rules`."""

    game: str
    dice: int = 5
    raising: str = msgspec.field(default="strict", name="raise")
    wild: str = "off"
    sum_finish: bool = False
    chips: int = 0
    palifico: bool = False
    exact: bool = False
    stake: int = 0

    @property
    def options(self) -> dict[str, Value]:
        """The options that this game lets people choose, spelled as in a record."""
        values: dict[str, Value] = msgspec.to_builtins(self)
        return {name: values[name] for name in GAMES[self.game].options}


class BadOption(ValueError):
    """`name` is "game", an option that the game lacks (`allowed` is None), or one with a bad value."""

    def __init__(self, game: str, name: str, allowed: Sequence[Value] | None) -> None:
        if allowed is None:
            message = f"{game} has no option {name[:30]!r}; it has {', '.join(GAMES[game].options)}"
        elif isinstance(allowed, range):
            message = f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}"
        else:
            message = f"{name} must be one of {', '.join(str(value).lower() for value in allowed)}"
        super().__init__(message)
        self.game, self.name, self.allowed = game, name, allowed


def make_rules(game: str, options: Mapping[str, Any] | None = None) -> Rules:
    """The game's defaults with `options` laid over them. Raises BadOption."""
    if game not in GAMES:
        raise BadOption(game, "game", tuple(GAMES))
    kind = GAMES[game]
    values = {name: option.default for name, option in kind.options.items()}
    for name, value in (options or {}).items():
        if name not in kind.options:
            raise BadOption(game, name, None)
        if not kind.options[name].allows(value):
            raise BadOption(game, name, kind.options[name].values)
        values[name] = value
    return msgspec.convert({"game": game, **kind.fixed, **values}, Rules)
