"""The limits that a house's moderators set on games, turns and stakes."""

from msgspec import Struct

from bot.rules import Rules


def _least(one: int | None, other: int | None) -> int | None:
    return min((each for each in (one, other) if each is not None), default=None)


class Limits(Struct, frozen=True, omit_defaults=True):
    games: tuple[str, ...] = ()  # If none are listed, every game is allowed.
    turn: int | None = None  # A turn may last at most this many seconds.
    stake: int | None = None  # No stake may be higher than this.

    def __and__(self, other: "Limits") -> "Limits":
        """Give the limits that satisfy both. The two must have a game in common."""
        games = tuple(game for game in self.games or other.games if other.allows("game", game))
        return Limits(games, _least(self.turn, other.turn), _least(self.stake, other.stake))

    def most(self, setting: str) -> int | None:
        return {"turn": self.turn, "stake": self.stake}.get(setting)

    def cut(self, setting: str, value: int) -> int:
        """Give the value, or the limit if that is lower."""
        most = self.most(setting)
        return value if most is None else min(value, most)

    def allows(self, setting: str, value: object) -> bool:
        if setting == "game":
            return not self.games or value in self.games
        return not isinstance(value, int) or self.cut(setting, value) == value

    def admit(self, rules: Rules, turn: int) -> bool:
        return all(map(self.allows, ("game", "stake", "turn"), (rules.game, rules.stake, turn)))
