"""Achievements, as a result announces them and `stats` lists them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain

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
_NAMED = 4  # With more names than this, a result might not fit in a message.


def achievement_words(name: str) -> Text:
    return say("achievements.entry", title=say(f"achievement.{name}"), how=say(f"achievement.{name}.how"))


def earned_lines(table: Table, earned: Mapping[int, Collection[str]]) -> list[Text]:
    """Announce the new achievements, which `earned` gives by seat."""
    every = [*ACHIEVEMENTS, *chain(*earned.values())]
    earners = {name: [table.seats[seat] for seat in earned if name in earned[seat]] for name in every}
    new = [name for name in earners if earners[name]]
    if sum(map(len, earned.values())) == 1:  # Several share one line, or they would bury the standings.
        return [
            say("achievements.earned", names=names_of(earners[name]), what=achievement_words(name))
            for name in new
        ]
    seats = [table.seats[seat] for seat in earned]
    names = names_of(seats[:_NAMED]), (" +", len(seats) - _NAMED) if len(seats) > _NAMED else ""
    return [say("achievements.many", names=names, what=joined(say(f"achievement.{name}") for name in new))]


def listed(earned: Collection[str], alone: Sequence[str], *, own: bool, plays_people: bool) -> list[Text]:
    """List what has been earned, and suggest something that the player's usual games could earn."""
    every = [*ACHIEVEMENTS, *alone]
    within_reach = every if plays_people else [*alone, "machine"]
    earned = [name for name in every if name in earned]
    to_try = [name for name in within_reach if own and name not in earned]
    if not earned:
        return ["", say("achievements.next", what=achievement_words(to_try[0]))] if to_try else []
    return [
        "",
        say("achievements.title", some=len(earned), every=len(every)),
        *(("🏅 ", achievement_words(name)) for name in earned),
        *(say("achievements.next", what=achievement_words(name)) for name in to_try[:1]),
    ]
