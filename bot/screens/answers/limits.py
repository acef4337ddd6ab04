"""A house's limits, in words."""

from bot.table import House, Limits

from ..language.text import Name, Text, joined, say
from ..words import duration, game_name


def limit_words(limits: Limits, setting: str) -> Text:
    """State one limit as a sentence, which also serves to refuse a request that exceeds it."""
    if setting == "game":
        return say("limits.games", games=joined(map(game_name, limits.games)))
    if setting == "turn":
        return say("limits.turn", turn=duration(limits.turn or 0))
    return say("limits.stake", n=limits.stake or 0)


def limit_lines(house: House) -> list[Text]:
    """Describe the limits that the house has set."""
    limits = house.limits
    settings = ["game"] * bool(limits.games) + [n for n in ("turn", "stake") if limits.most(n) is not None]
    lines = [limit_words(limits, setting) for setting in settings]
    return lines + ([say("limits.role", role=Name(house.role.name))] if house.role else [])
