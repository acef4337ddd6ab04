"""A game with its options chosen."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

if TYPE_CHECKING:
    from .games.variant import Variant

Value = int | str | bool


class Option(NamedTuple):
    default: Value
    values: Sequence[Value]
    usual: Sequence[Value] = ()  # Menus offer these values when there are too many to list.

    def allows(self, value: object) -> bool:
        # Compare the types too, because True == 1 in Python.
        return type(value) is type(self.default) and value in self.values


GAMES: dict[str, "Variant"] = {}  # The `games` package registers each game here by name.


class Rules(msgspec.Struct, frozen=True):
    """Rules are a game with all its options settled. Build them with `make_rules`."""

    game: str
    dice: int = 5
    raising: str = msgspec.field(default="strict", name="raise")
    wild: str = "off"
    sum_finish: bool = False
    chips: int = 0
    palifico: bool = False
    exact: bool = False
    stake: int = 0
    # Options that have no field above are kept here, unless they are at their defaults.
    more: tuple[tuple[str, Value], ...] = ()

    @property
    def variant(self) -> "Variant":
        return GAMES[self.game]

    @property
    def options(self) -> dict[str, Value]:
        """Return the options that this game lets people choose, spelled as in a record."""
        fields: dict[str, Value] = msgspec.to_builtins(self)
        return {name: fields[name] if name in fields else self.option(name) for name in self.variant.options}

    def option(self, name: str) -> Any:
        """Look up an option that has no field because only its own game reads it."""
        return dict(self.more).get(name, self.variant.options[name].default)


class BadOption(ValueError):
    """The game is unknown, or it lacks an option, or an option has a bad value.

    For an unknown game, `name` is "game". For an option that the game lacks, `allowed` is None.
    """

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
    """Lay `options` over the game's defaults. Raises BadOption."""
    if game not in GAMES:
        raise BadOption(game, "game", tuple(GAMES))
    variant = GAMES[game]
    values = {name: option.default for name, option in variant.options.items()}
    for name, value in (options or {}).items():
        if name not in variant.options:
            raise BadOption(game, name, None)
        if not variant.options[name].allows(value):
            raise BadOption(game, name, variant.options[name].values)
        values[name] = value
    more = [
        (name, value)
        for name, value in values.items()
        if name not in Rules.__struct_encode_fields__ and value != variant.options[name].default
    ]
    return msgspec.convert({"game": game, **variant.fixed, **values, "more": more}, Rules)


def table_rules(game: str, options: Mapping[str, Any] | None = None) -> Rules:
    """Lay `options` over the rules that a new table has. Raises BadOption."""
    return make_rules(game, {**make_rules(game).variant.at_tables, **(options or {})})
