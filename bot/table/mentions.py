"""The fields in which a record names a person.

The index of whom each record names, Forget me and the operator's export all follow from what is declared
here. A new stored field that holds someone's id, name, handle or words needs a line in its class's `declare`.

A path is a chain of field names. It passes through lists by itself, and `*` stands for each value of a
dictionary. A path that ends at a dictionary means its keys.
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from .places import Named, Place, is_person
from .shown import PART_TYPES, Shown
from .table import Table


class Mention(NamedTuple):
    """The entries at `path` are ids, or structs that hold an id and perhaps a name and a handle."""

    path: str
    role: str  # The export describes the mention in these words.
    # If true, a stand-in takes over a forgotten person's entry. Otherwise the entry is removed.
    stays: bool = False
    wrote: str = ""  # The text at this path is the person's own, and is erased when they are forgotten.


class Declaration(NamedTuple):
    mentions: Sequence[Mention]
    free_text: Sequence[str]  # Other people write these, and may have put anyone's name in them.
    places: Sequence[str]


DECLARED: dict[type, Declaration] = {}


def declare(
    kind: type, *mentions: Mention, free_text: Sequence[str] = (), places: Sequence[str] = ()
) -> None:
    """Say where a class of record or part names people. The title of each of its `places` is free text."""
    DECLARED[kind] = Declaration(mentions, [*free_text, *(f"{path}.title" for path in places)], places)


def declarations(record: Shown) -> Iterator[tuple[object, Declaration]]:
    """Give each declaration that applies to a record, with the struct at which its paths start."""
    yield record, DECLARED[Shown]
    yield record, DECLARED[type(record)]
    for name in record.parts:
        if (kind := PART_TYPES.get(name)) in DECLARED:
            yield kind.of(record), DECLARED[kind]


declare(
    Shown,
    Mention("setup.forfeit_by", "forfeit", wrote="setup.forfeit"),
    Mention("showings.place.owner", "shown in their DM", stays=True),
    Mention("showings.nudge_mentions", "to be pinged"),
    Mention("showings.required_mentions", "to be pinged"),
    Mention("showings.more_mentions", "to be pinged"),
    Mention("showings.subscribers", "to be told as"),
    Mention("showings.asked_by", "linked it"),
    free_text=["setup.forfeit"],
    places=["showings.place"],
)
declare(
    Table,
    Mention("seats", "played as", stays=True),
    Mention("non_playing_host", "hosted as"),
    Mention("lobby.invitation", "invited as"),
    Mention("lobby.barred", "kicked", stays=True),
    Mention("lobby.asked_again", "asked to join again as"),
    Mention("lobby.last_players", "called to a rematch as"),
    Mention("play.votes.*", "voted"),
    Mention("result.by", "ended it as"),
    Mention("series.next_up", "waited for the next game as"),
    Mention("series.tally", "in the night's tally as"),
    Mention("series.offer", "offered a rematch"),
    places=["arranged.home"],
)


class Mentioned(NamedTuple):
    person: str | None  # An invitation may have only a handle.
    name: str | None = None
    handle: str | None = None


def _read(entry: Any) -> Mentioned:
    if isinstance(entry, str):
        return Mentioned(entry)
    if isinstance(entry, Named):
        return Mentioned(entry.id, entry.name)
    if isinstance(entry.person, Named):
        return _read(entry.person)
    return Mentioned(entry.person, getattr(entry, "name", None), getattr(entry, "handle", None))


def _given_to(entry: Any, stand_in: Named) -> Any:
    if isinstance(entry, str):
        return stand_in.id
    if isinstance(entry, Named):
        return stand_in
    return replace(entry, person=stand_in.id, name=stand_in.name, handle=None)


def found_at(root: object, path: str) -> list[Any]:
    values: list[Any] = [root]
    for step in _steps(path):
        holders, values = values, []
        for holder in holders:
            for value in holder.values() if step == "*" else (getattr(holder, step),):
                if value:
                    values += value if isinstance(value, (list, tuple)) else (value,)
        if not values:
            return values
    if isinstance(values[0], dict):
        return [Named(key, value.name) for each in values for key, value in each.items()]
    return values


@cache
def _steps(path: str) -> list[str]:
    return path.split(".")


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


def rewrite(root: object, path: str, change: Callable[[Any], Any]) -> None:
    """Pass each entry at a path through `change`, which returns None to remove it."""
    step, *rest = path.split(".")
    setattr(root, step, _rewritten(getattr(root, step), rest, change))


def entries(record: Shown) -> Iterator[tuple[Mention, Mentioned]]:
    for root, declared in declarations(record):
        yield from (
            (mention, _read(each)) for mention in declared.mentions for each in found_at(root, mention.path)
        )


def people_in(record: Shown) -> set[str]:
    """Give the ids of everyone whom a record names, except computer players and stand-ins."""
    people = {
        _read(each).person
        for root, declared in declarations(record)
        for mention in declared.mentions
        for each in found_at(root, mention.path)
    }
    return {person for person in people if person and is_person(person)}


def names_in(record: Shown, person: str) -> set[str]:
    """Return each name and @handle that the record has for a person."""
    theirs = [entry for _, entry in entries(record) if entry.person == person]
    return {each.name for each in theirs if each.name} | {f"@{each.handle}" for each in theirs if each.handle}


def replace_person(record: Shown, person: str, stand_in: Named) -> None:
    """Take a person's id, names and own words out of every mention."""
    _replace_dm(record, person, stand_in.id)
    theirs = {mention for mention, entry in entries(record) if entry.person == person}
    for root, declared in declarations(record):
        for mention in theirs.intersection(declared.mentions):

            def change(entry: Any, stays: bool = mention.stays) -> Any:
                return (
                    entry if _read(entry).person != person else _given_to(entry, stand_in) if stays else None
                )

            rewrite(root, mention.path, change)
            if mention.wrote:
                rewrite(root, mention.wrote, lambda _: "")


def _replace_dm(record: Shown, person: str, stand_in: str) -> None:
    """Replace the address of a person's DM, which identifies them as surely as their id does."""
    theirs = [showing for showing in record.showings if showing.place.owner == person]
    addresses = {person, *(showing.place.address for showing in theirs)}
    for seat in record.seats if isinstance(record, Table) else ():
        seat.place = stand_in if seat.place in addresses else seat.place
    for showing in theirs:
        showing.place, showing.message, showing.to_delete = Place(stand_in, owner=stand_in), None, ()
        showing.abandoned = True
        if record.live:  # Otherwise each round would wait to be shown there.
            record.showings = [each for each in record.showings if each is not showing]


def replace_names(record: Shown, names: Collection[str], stand_in: str) -> None:
    """Take these names and @handles out of what other people wrote, wherever they are whole words."""
    bare = {name.removeprefix("@").strip("\u2068\u2069…") for name in names} - {""}
    if bare:
        longest_first = "|".join(map(re.escape, sorted(bare, key=len, reverse=True)))
        # Only ASCII letters count as joining a word, because Chinese puts no spaces around a name.
        words = re.compile(rf"@?(?a:(?<!\w))({longest_first})(?a:(?!\w))", re.IGNORECASE)
        for root, declared in declarations(record):
            for path in declared.free_text:
                rewrite(root, path, lambda text: words.sub(stand_in, text))
