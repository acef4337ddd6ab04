"""The people who asked to be forgotten, as keyed hashes, so that a restore does not bring them back."""

from functools import partial

import msgspec

from .db.database import Database, Run
from .hashes import existing_key, key_of, keyed
from .owned import Repository

LIST_DAYS = 365


class Forgotten(msgspec.Struct):
    """The contents of the file of the forgotten. Released versions use this format, so keep it compatible."""

    # Under each database's key, a person's hash maps to the time of their last request.
    hashes: dict[str, dict[str, float]] = {}
    written: float = 0

    def __post_init__(self) -> None:
        for key in self.hashes:
            bytes.fromhex(key)

    def add(self, other: "Forgotten") -> None:
        self.written = max(self.written, other.written)
        for key, theirs in other.hashes.items():
            mine = self.hashes.setdefault(key, {})
            mine |= {each: max(at, mine.get(each, at)) for each, at in theirs.items()}

    def since(self, moment: float) -> "Forgotten":
        hashes = {
            key: {each: at for each, at in dates.items() if at >= moment}
            for key, dates in self.hashes.items()
        }
        return Forgotten(hashes, self.written)

    def without(self, known: "Forgotten") -> "Forgotten":
        """Leave out the requests that `known` has, and any key that is left with none."""
        rest = Forgotten()
        for key, hashes in self.hashes.items():
            theirs = known.hashes.get(key, {})
            if news := {each: at for each, at in hashes.items() if at > theirs.get(each, 0)}:
                rest.hashes[key] = news
        return rest

    def asked_at(self, person: str) -> float:
        """Return when the person last asked to be forgotten, or 0 if they never have."""
        return max((hashes.get(keyed(key, person), 0) for key, hashes in self.hashes.items()), default=0)


async def forgotten_in(database: Database, now: float) -> Forgotten:
    """Read who was forgotten from a database with any version of the schema.

    The first version has only `traces`, which are dated by the erasure and not by the request.
    """
    found = Forgotten({}, now)
    if key := await existing_key(database):
        hashes = found.hashes[key] = {}
        for table in ("traces", "forgotten"):
            if await database.columns(table):
                hashes |= dict(await database.read(f"SELECT hash, at FROM {table}"))
    return found


async def record(run: Run, hashed: str, at: float) -> None:
    await run(
        "INSERT INTO forgotten (hash, at) VALUES (?, ?)"
        " ON CONFLICT (hash) DO UPDATE SET at = excluded.at WHERE forgotten.at < excluded.at",
        *(hashed, at),
    )
    await run("UPDATE blocked SET name = NULL WHERE hash = ?", hashed)


class ForgottenList(Repository):
    async def add(self, person: str, now: float) -> None:
        async def add(run: Run) -> None:
            await record(run, keyed(await key_of(run), person), now)

        await self._write(add, then=partial(self._store.lists.save, now))

    async def expire(self, now: float) -> None:
        oldest = now - LIST_DAYS * 86400
        for table in ("forgotten", "unbans"):
            if await self._read(f"SELECT 1 FROM {table} WHERE at < ? LIMIT 1", oldest):
                await self._write((f"DELETE FROM {table} WHERE at < ?", oldest))
                await self._store.lists.save(now)
