"""The menus that can take the place of a table's usual buttons."""

from msgspec import Struct


class RulesPanel(Struct, frozen=True, tag="rules"):
    option: str = ""  # The menu lists this option's values, or the options if this is empty.


class GamesPanel(Struct, frozen=True, tag="games"):
    pass


class ComputersPanel(Struct, frozen=True, tag="computers"):
    pass


class HostPanel(Struct, frozen=True, tag="host"):
    pass


class BidsPanel(Struct, frozen=True, tag="bids"):
    lowest: int  # The menu starts at this quantity.
    sole: bool = False


class ClaimsPanel(Struct, frozen=True, tag="claims"):
    hand: str = ""  # The menu lists this hand's claims, or the hands if this is empty.
    upper: bool = False  # The menu shows the second half of a hand whose claims overflow one screen.


class RerollPanel(Struct, frozen=True, tag="reroll"):
    pass


Panel = RulesPanel | GamesPanel | ComputersPanel | HostPanel | BidsPanel | ClaimsPanel | RerollPanel
