"""Every ban and unban with its date, so that a restore undoes none. The latest ruling for a hash wins."""

from collections.abc import Awaitable, Callable

import msgspec

from .db.database import Database, Run
from .hashes import keyed
from .notes import HOUSE_BAN_KEY, KEY, read_notes, set_note

Everyone = Callable[[], Awaitable[list[str]]]  # Such a function lists the people whose ids the database has.
EVERYWHERE = ""  # The operator's bans have this in place of a house.


class Ruling(msgspec.Struct, omit_defaults=True):
    at: float
    banned: bool
    nameless: bool = False  # The person has been forgotten, so a backup must not name them either.
    # The name and handle come from a database, and are never written to the file.
    name: str | None = None
    handle: str | None = None


class Rulings(msgspec.Struct):
    house_key: str | None
    by_house: dict[str, dict[str, Ruling]] = {}  # Each house's rulings are kept by hash.

    def each(self) -> list[tuple[str, str, Ruling]]:
        return [(house, *item) for house, rulings in self.by_house.items() for item in rulings.items()]

    def add(self, house: str, hashed: str, ruling: Ruling) -> None:
        rulings = self.by_house.setdefault(house, {})
        known = rulings.setdefault(hashed, ruling)
        if (ruling.at, ruling.nameless, bool(ruling.name)) > (known.at, known.nameless, bool(known.name)):
            rulings[hashed] = ruling


class Bans(msgspec.Struct):
    """The contents of the bans file. Released versions use this format, so keep it compatible."""

    databases: dict[str, Rulings] = {}  # Each database's rulings are kept under its key.

    def add(self, other: "Bans") -> None:
        for key, theirs in other.databases.items():
            mine = self.databases.setdefault(key, Rulings(theirs.house_key))
            mine.house_key = theirs.house_key or mine.house_key
            for entry in theirs.each():
                mine.add(*entry)

    def for_the_file(self, oldest: float) -> "Bans":
        """Return a copy without any names, and without the unbans from before `oldest`."""
        bans = Bans({key: Rulings(rulings.house_key) for key, rulings in self.databases.items()})
        for key, rulings in self.databases.items():
            for house, hashed, ruling in rulings.each():
                if ruling.banned or ruling.at >= oldest:
                    bans.databases[key].add(house, hashed, Ruling(ruling.at, ruling.banned, ruling.nameless))
        return bans


async def bans_in(database: Database) -> Bans:
    """Read the bans and unbans from a database with any version of the schema."""
    notes = await read_notes(database)
    if KEY not in notes:
        return Bans()
    rulings = Rulings(notes.get(HOUSE_BAN_KEY))
    for table, columns in {
        "blocked": "'', hash, at, 1, name, NULL",
        "house_bans": "community, hash, at, 1, name, handle",
        "unbans": "community, hash, at, 0, '', NULL",
    }.items():
        if await database.columns(table):
            for house, hashed, at, banned, name, handle in await database.read(
                f"SELECT {columns} FROM {table}"
            ):
                rulings.add(house, hashed, Ruling(at, bool(banned), name is None, name or None, handle))
    return Bans({notes[KEY]: rulings})


async def _withdraw(run: Run, house: str, hashed: str) -> list[float]:
    """Delete the ban or unban that stands, and return its date."""
    rows = await run("DELETE FROM blocked WHERE hash = ? RETURNING at", hashed) if house == EVERYWHERE else []
    for table in ("house_bans", "unbans"):
        rows += await run(f"DELETE FROM {table} WHERE community = ? AND hash = ? RETURNING at", house, hashed)
    return [at for (at,) in rows]


async def rule(run: Run, house: str, hashed: str, ruling: Ruling) -> None:
    """Record a ban or unban, dated after the ruling that it replaces even if the clock has been set back."""
    at = max([ruling.at, *(before + 0.001 for before in await _withdraw(run, house, hashed))])
    if not ruling.banned:
        await run("INSERT INTO unbans (community, hash, at) VALUES (?, ?, ?)", house, hashed, at)
    elif house == EVERYWHERE:
        await run("INSERT INTO blocked (hash, name, at) VALUES (?, ?, ?)", hashed, ruling.name, at)
    else:
        await run(
            "INSERT INTO house_bans (community, hash, name, handle, at) VALUES (?, ?, ?, ?, ?)",
            *(house, hashed, ruling.name, ruling.handle, at),
        )


async def _names(
    database: Database, house: str, key: str, everyone: Everyone
) -> dict[str, tuple[str, str | None]]:
    """Map hashes to the names and handles that the database has, since the bans file names nobody."""
    if house == EVERYWHERE:
        return {keyed(key, person): (person, None) for person in await everyone()}
    rows = await database.read("SELECT person, name, handle FROM standings WHERE community = ?", house)
    return {keyed(key, person): (name, handle) for person, name, handle in rows}


async def repeat_rulings(database: Database, bans: Bans, since: float, everyone: Everyone) -> int:
    """Apply to a copy the bans and unbans that were made after it, and return how many there were."""
    [(key, known)] = (await bans_in(database)).databases.items()
    if (listed := bans.databases.get(key)) is None:
        return 0
    house_key = listed.house_key or key
    if listed.house_key not in (None, known.house_key) and known.by_house.keys() <= {EVERYWHERE}:
        await database.commit(set_note(HOUSE_BAN_KEY, house_key))  # The copy is older than that key.
    missed, forgotten = Rulings(house_key), []
    for house, hashed, ruling in listed.each():
        had = known.by_house.get(house, {}).get(hashed)
        if ruling.at >= since and (had is None or had.at < ruling.at):
            missed.add(house, hashed, ruling)
        if ruling.nameless and not (had and had.nameless):
            forgotten.append((hashed, ruling.at))
    for house, rulings in missed.by_house.items():
        names = await _names(database, house, key if house == EVERYWHERE else house_key, everyone)
        async with database.transaction() as run:
            for hashed, ruling in rulings.items():
                if ruling.name is None and hashed in names:
                    ruling.name, ruling.handle = names[hashed]
                await rule(run, house, hashed, ruling)
    for hashed, at in forgotten:
        await database.commit(
            ("UPDATE blocked SET name = NULL WHERE hash = ? AND at <= ?", hashed, at),
            ("UPDATE house_bans SET name = NULL, handle = NULL WHERE hash = ? AND at <= ?", hashed, at),
        )
    return len(missed.each())
