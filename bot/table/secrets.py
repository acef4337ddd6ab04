"""The hidden state of a table."""

from msgspec import Struct

from bot.rules import Cup


class Secrets(Struct):
    """Screens are never given this half of a table."""

    secret: bytes
    cups: tuple[Cup, ...] = ()
    drawn: int = 0
    picked: tuple[int, ...] = ()  # The dice at these positions in the cup are marked for a reroll.
    # The poker cup held these dice when it last changed hands. It is kept only while two players are in.
    handed: Cup = ()
    unsure: dict[int, float] = {}  # Each of these seats tapped, at this time, a call that needs a second tap.
    code: str = ""  # This code links another chat to the lobby, and works once.
    code_until: float = 0

    def __repr__(self) -> str:
        return "Secrets(<hidden>)"
