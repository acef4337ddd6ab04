"""Achievements, as a result announces them and `stats` lists them."""

from collections.abc import Collection, Mapping

from bot.screens.language.text import Text, joined, say
from bot.screens.words import names_of
from bot.table import Table

# The easiest come roughly first. These names are stored in the database.
ACHIEVEMENTS = (
    "first-win",
    "comeback",
    "bluff",
    "exact",
    "machine",
    "honest",
    "flawless",
    "detector",
    "crowd",
    "giant",
    "champion",
    "regular",
    "five",
)
# Up to this many are announced in full. More share one line, or the result might not fit in a message.
_TOLD = 4


def _words(name: str) -> Text:
    return say("achievements.entry", title=say(f"achievement.{name}"), how=say(f"achievement.{name}.how"))


def earned_lines(table: Table, earned: Mapping[int, Collection[str]]) -> list[Text]:
    """Announce the new achievements, which `earned` gives by seat."""
    earners = {name: [table.seats[seat] for seat in earned if name in earned[seat]] for name in ACHIEVEMENTS}
    new = [name for name in ACHIEVEMENTS if earners[name]]
    if sum(map(len, earned.values())) <= _TOLD:
        return [say("achievements.earned", names=names_of(earners[name]), what=_words(name)) for name in new]
    seats = [table.seats[seat] for seat in earned]
    names = names_of(seats[:_TOLD]), (" +", len(seats) - _TOLD) if len(seats) > _TOLD else ""
    return [say("achievements.many", names=names, what=joined(say(f"achievement.{name}") for name in new))]


def listed(earned: Collection[str], *, own: bool) -> list[Text]:
    if not earned:
        return []
    to_try = [name for name in ACHIEVEMENTS if own and name not in earned]
    return [
        "",
        say("achievements.title", some=len(earned), every=len(ACHIEVEMENTS)),
        *(("🏅 ", _words(name)) for name in ACHIEVEMENTS if name in earned),
        *(say("achievements.next", what=_words(name)) for name in to_try[:1]),
    ]
