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
_ALONE = ("machine",)  # Only these can be earned against computers.
_NAMED = 4  # With more names than this, a result might not fit in a message.


def _words(name: str) -> Text:
    return say("achievements.entry", title=say(f"achievement.{name}"), how=say(f"achievement.{name}.how"))


def earned_lines(table: Table, earned: Mapping[int, Collection[str]]) -> list[Text]:
    """Announce the new achievements, which `earned` gives by seat."""
    earners = {name: [table.seats[seat] for seat in earned if name in earned[seat]] for name in ACHIEVEMENTS}
    new = [name for name in ACHIEVEMENTS if earners[name]]
    if sum(map(len, earned.values())) == 1:  # Several share one line, or they would bury the standings.
        return [say("achievements.earned", names=names_of(earners[name]), what=_words(name)) for name in new]
    seats = [table.seats[seat] for seat in earned]
    names = names_of(seats[:_NAMED]), (" +", len(seats) - _NAMED) if len(seats) > _NAMED else ""
    return [say("achievements.many", names=names, what=joined(say(f"achievement.{name}") for name in new))]


def listed(earned: Collection[str], *, own: bool, plays_people: bool) -> list[Text]:
    """List what has been earned, and suggest something that the player's usual games could earn."""
    within_reach = ACHIEVEMENTS if plays_people else _ALONE
    to_try = [name for name in within_reach if own and name not in earned]
    if not earned:
        return ["", say("achievements.next", what=_words(to_try[0]))] if to_try else []
    return [
        "",
        say("achievements.title", some=len(earned), every=len(ACHIEVEMENTS)),
        *(("🏅 ", _words(name)) for name in ACHIEVEMENTS if name in earned),
        *(say("achievements.next", what=_words(name)) for name in to_try[:1]),
    ]
