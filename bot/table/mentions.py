"""Where a table's record names a person.

The index of whom each table names, Forget me and the operator's export all follow from `MENTIONS` and
`FREE_TEXT`. A new stored field that holds someone's id, name, handle or words needs a line in one of them.

A path is a chain of field names, starting at the table. It passes through lists by itself, and `*` stands
for each value of a dictionary. A path that ends at a dictionary means its keys.
"""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from .places import Named, Place, is_person
from .podium import Medal
from .table import Table


class Mention(NamedTuple):
    """The entries at `path` are ids, or structs that hold an id and perhaps a name and a handle."""

    path: str
    role: str  # The export uses these words for it.
    stays: bool = False  # When the person is forgotten, a stand-in takes the entry over. Otherwise it goes.
    wrote: str = ""  # This is the path of a text that they wrote, which goes when they are forgotten.


MENTIONS = (
    Mention("seats", "played as", stays=True),
    Mention("runner", "hosted as"),
    Mention("setup.forfeit_by", "forfeit", wrote="setup.forfeit"),
    Mention("lobby.invitation", "invited as"),
    Mention("lobby.barred", "kicked", stays=True),
    Mention("lobby.asked_again", "asked to join again as"),
    Mention("lobby.last_players", "called to a rematch as"),
    Mention("play.votes.*", "voted"),
    Mention("result.by", "ended it as"),
    Mention("result.podium.medals", "on the season's podium as"),
    Mention("night.next_up", "waited for the next game as"),
    Mention("night.tally", "in the night's tally as"),
    Mention("night.offer", "offered a rematch"),
    Mention("showings.place.owner", "shown in their DM", stays=True),
    Mention("showings.ping", "to be pinged"),
    Mention("showings.call", "to be pinged"),
    Mention("showings.tell", "to be told as"),
    Mention("showings.asked_by", "linked it"),
    Mention("tournament.host", "hosted as", stays=True),
    Mention("tournament.entrants", "entered as", stays=True),
    Mention("tournament.entrants.met", "met another entrant", stays=True),
    Mention("tournament.referees", "stepped in as a moderator", stays=True),
)

# Other people write these, and may have put anyone's name in them.
FREE_TEXT = ("setup.forfeit", "showings.place.title", "heat.home.title", "tournament.threads.title")


class Entry(NamedTuple):
    """This is what one mention holds."""

    person: str | None  # An invitation may have only a handle.
    name: str | None = None
    handle: str | None = None


def _read(entry: Any) -> Entry:
    if isinstance(entry, str):
        return Entry(entry)
    if isinstance(entry, Medal):
        return _read(entry.person)
    if isinstance(entry, Named):
        return Entry(entry.id, entry.name)
    return Entry(entry.person, getattr(entry, "name", None), getattr(entry, "handle", None))


def _given_to(entry: Any, stand_in: Named) -> Any:
    if isinstance(entry, str):
        return stand_in.id
    if isinstance(entry, Named):
        return stand_in
    return replace(entry, person=stand_in.id, name=stand_in.name, handle=None)


def found_at(table: Table, path: str) -> list[Any]:
    values: list[Any] = [table]
    for step in path.split("."):
        holders, values = values, []
        for holder in holders:
            for value in holder.values() if step == "*" else (getattr(holder, step),):
                if value:
                    values += value if isinstance(value, list | tuple) else (value,)
        if not values:
            break
    if values and isinstance(values[0], dict):
        return [Named(key, value.name) for each in values for key, value in each.items()]
    return values


def _rewritten(value: Any, steps: list[str], change: Callable[[Any], Any]) -> Any:
    if not value:
        return value
    if isinstance(value, list | tuple):
        changed = (_rewritten(each, steps, change) for each in value)
        return type(value)(each for each in changed if each is not None)
    if not steps:
        if isinstance(value, dict):
            return {key: each for key, each in value.items() if change(key) == key}
        return change(value)
    step, *rest = steps
    if step == "*":
        return {key: _rewritten(each, rest, change) for key, each in value.items()}
    return replace(value, **{step: _rewritten(getattr(value, step), rest, change)})


def rewrite(table: Table, path: str, change: Callable[[Any], Any]) -> None:
    """Pass each entry at a path through `change`, which returns None to remove it."""
    step, *rest = path.split(".")
    setattr(table, step, _rewritten(getattr(table, step), rest, change))


def entries(table: Table) -> Iterator[tuple[Mention, Entry]]:
    return ((mention, _read(each)) for mention in MENTIONS for each in found_at(table, mention.path))


def people_in(table: Table) -> set[str]:
    """Computer players and stand-ins are left out."""
    return {
        person for person in {entry.person for _, entry in entries(table)} if person and is_person(person)
    }


def names_in(table: Table, person: str) -> set[str]:
    """Return each name and @handle that the table has for a person."""
    theirs = [entry for _, entry in entries(table) if entry.person == person]
    return {each.name for each in theirs if each.name} | {f"@{each.handle}" for each in theirs if each.handle}


def replace_person(table: Table, person: str, stand_in: Named) -> None:
    """Take a person's id, names and own words out of every mention."""
    _replace_dm(table, person, stand_in.id)
    for mention in {mention for mention, entry in entries(table) if entry.person == person}:

        def change(entry: Any, stays: bool = mention.stays) -> Any:
            return entry if _read(entry).person != person else _given_to(entry, stand_in) if stays else None

        rewrite(table, mention.path, change)
        if mention.wrote:
            rewrite(table, mention.wrote, lambda _: "")


def _replace_dm(table: Table, person: str, stand_in: str) -> None:
    """The address of a DM identifies its owner as surely as their id does."""
    theirs = [showing for showing in table.showings if showing.place.owner == person]
    addresses = {person, *(showing.place.address for showing in theirs)}
    for seat in table.seats:
        seat.place = stand_in if seat.place in addresses else seat.place
    for showing in theirs:
        showing.place, showing.message, showing.litter = Place(stand_in, owner=stand_in), None, ()
        showing.abandoned = True
        if table.live:  # Otherwise each round would wait to be shown there.
            table.showings = [each for each in table.showings if each is not showing]


def replace_names(table: Table, names: Collection[str], stand_in: str) -> None:
    """Take these names and @handles out of what other people wrote, wherever they are whole words."""
    bare = {name.removeprefix("@").strip("\u2068\u2069…") for name in names} - {""}
    if bare:
        longest_first = "|".join(map(re.escape, sorted(bare, key=len, reverse=True)))
        # Only ASCII letters count as joining a word, because Chinese puts no spaces around a name.
        words = re.compile(rf"@?(?a:(?<!\w))({longest_first})(?a:(?!\w))", re.IGNORECASE)
        for path in FREE_TEXT:
            rewrite(table, path, lambda text: words.sub(stand_in, text))
