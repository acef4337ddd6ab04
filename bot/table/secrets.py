"""What is hidden."""

from msgspec import Struct

from bot.rules import Cup


class Secrets(Struct):
    """The half of a table that screens never get."""

    secret: bytes
    cups: tuple[Cup, ...] = ()
    drawn: int = 0
    picked: tuple[int, ...] = ()  # the positions in the cup that are marked for a reroll
    handed: Cup = ()  # the poker cup as it last changed hands, while only two are in
    unsure: dict[int, float] = {}  # by seat: when they tapped a call that needs a second tap
    code: str = ""  # links another chat to the lobby, once
    code_until: float = 0

    def __repr__(self) -> str:
        return "Secrets(<hidden>)"
