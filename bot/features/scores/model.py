"""A season's podium, and the part of a table that belongs to the scores."""

from msgspec import Struct

from bot.table.mentions import Mention, declare
from bot.table.places import Named
from bot.table.shown import Part


class Medal(Struct, frozen=True):
    place: int  # Players who tie share a place.
    person: Named
    points: int


class Podium(Struct):
    month: int  # For example, 202701 is January 2027.
    medals: list[Medal]


class ScoresPart(Part):
    """A table keeps its scores in this part. Each dictionary is keyed by seat."""

    NAME = "scores"

    capped: list[int] = []  # These seats had reached the daily cap on rated games when this one began.
    ratings: dict[int, tuple[int, int]] = {}  # Each pair is the rating before and after the game.
    provisional: list[int] = []  # These ratings rest on too few games to be shown to others.
    earned: dict[int, list[str]] = {}  # These achievements are new.
    podium: Podium | None = None  # The result announces this podium of the house's last season.


declare(ScoresPart, Mention("podium.medals", "on the season's podium as"))
