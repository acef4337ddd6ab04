"""The menus that can take the place of a table's usual buttons."""

from msgspec import Struct


class RulesPanel(Struct, frozen=True, tag="rules"):
    option: str = ""  # whose values are listed; with none, the options are


class GamesPanel(Struct, frozen=True, tag="games"):
    pass


class ComputersPanel(Struct, frozen=True, tag="computers"):
    pass


class HostPanel(Struct, frozen=True, tag="host"):
    pass


class BidsPanel(Struct, frozen=True, tag="bids"):
    lowest: int  # quantity
    sole: bool = False


class ClaimsPanel(Struct, frozen=True, tag="claims"):
    hand: str = ""  # whose claims are listed; with none, the hands are
    upper: bool = False  # the second half of a hand that has too many for one screen


class RerollPanel(Struct, frozen=True, tag="reroll"):
    pass


Panel = RulesPanel | GamesPanel | ComputersPanel | HostPanel | BidsPanel | ClaimsPanel | RerollPanel
