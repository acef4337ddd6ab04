"""The best three of a house's season."""

from msgspec import Struct

from .places import Named


class Medal(Struct, frozen=True):
    place: int  # equals share one
    person: Named
    points: int


class Podium(Struct):
    month: int  # 202701 is January 2027
    medals: list[Medal]
