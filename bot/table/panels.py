"""The menus that can take the place of a table's usual buttons."""

from msgspec import Struct


class RulesPanel(Struct, frozen=True, tag="rules"):
    option: str = ""  # whose values are listed; with none, the options are


class GamesPanel(Struct, frozen=True, tag="games"):
    pass


class ComputersPanel(Struct, frozen=True, tag="computers"):
    pass


class BidsPanel(Struct, frozen=True, tag="bids"):
    lowest: int  # quantity
    sole: bool = False


class RerollPanel(Struct, frozen=True, tag="reroll"):
    pass


Panel = RulesPanel | GamesPanel | ComputersPanel | BidsPanel | RerollPanel
