"""The list of who has been forgotten, so that restoring a backup does not bring them back.

It holds keyed hashes. It is in the database, and in a file beside the backups, which outlives the database.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from .db.database import Database, StoreError
from .db.owner import make_folder, make_private
from .hashes import existing_key, key_of, keyed

log = logging.getLogger(__name__)

LIST_DAYS = 365
LIST_FILE = "liarsdice-forgotten.json"


class Forgotten(msgspec.Struct):
    # By the key of each database that has added to it, when each hash was last forgotten.
    hashes: dict[str, dict[str, float]]
    written: float = 0

    def add(self, other: "Forgotten") -> None:
        self.written = max(self.written, other.written)
        for key, theirs in other.hashes.items():
            mine = self.hashes.setdefault(key, {})
            mine |= {each: max(at, mine.get(each, at)) for each, at in theirs.items()}

    def since(self, moment: float, people: list[str]) -> list[str]:
        """Those of these people who have been forgotten since then."""
        lists = [(key, hashes) for key, hashes in self.hashes.items() if hashes]
        return [who for who in people if any(each.get(keyed(key, who), -1) >= moment for key, each in lists)]


async def list_in(database: Database, now: float) -> Forgotten:
    """A database of any schema will do. An earlier release left only `traces`."""
    found = Forgotten({}, now)
    if await database.columns("notes") and (key := await existing_key(database)):
        for table in ("traces", "forgotten"):
            if await database.columns(table):
                found.add(Forgotten({key: dict(await database.read(f"SELECT hash, at FROM {table}"))}))
    return found


def read_list(folder: Path) -> Forgotten | None:
    """Raises StoreError if it is there and cannot be read."""
    path = folder / LIST_FILE
    try:
        found = msgspec.json.decode(path.read_bytes(), type=Forgotten)
        for key in found.hashes:
            bytes.fromhex(key)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoreError(f"cannot read {path}: {error.strerror}") from None
    except ValueError:
        raise StoreError(f"{path} is damaged") from None
    return found


def write_list(folder: Path, entries: Forgotten) -> None:
    """Add to the folder's list. Raises OSError."""
    merged, path = Forgotten({}), folder / LIST_FILE
    with suppress(StoreError):  # then what the database knows is all that is left
        merged = read_list(folder) or merged
    merged.add(entries)
    oldest = entries.written - LIST_DAYS * 86400
    for key, hashes in merged.hashes.items():
        merged.hashes[key] = {each: at for each, at in hashes.items() if at >= oldest}
    make_folder(folder)
    draft = path.with_suffix(f".{secrets.token_hex(4)}")  # the bot and `backup` may write at once
    try:
        make_private(draft, path)
        draft.write_bytes(msgspec.json.encode(merged))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class ForgottenList:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._saving = asyncio.Lock()
        self.folder: Path | None = None  # where the bot's own backups go

    async def add(self, person: str, now: float) -> None:
        async with self._database.transaction() as run:
            await run(
                "INSERT INTO forgotten (hash, at) VALUES (?, ?)"
                " ON CONFLICT (hash) DO UPDATE SET at = excluded.at",
                *(keyed(await key_of(run), person), now),
            )
            await run("UPDATE blocked SET name = NULL WHERE name = ?", person)
        await self.save(now)

    async def save(self, now: float, known: Forgotten | None = None) -> None:
        """Write it beside the bot's own backups, and beside the last one that anybody took."""
        if self.folder is None:
            return
        async with self._saving:
            entries = await list_in(self._database, now)
            entries.add(known or Forgotten({}))
            noted = await self._database.read("SELECT value FROM notes WHERE name = 'backup folder'")
            # That one may be on another machine.
            for folder in {self.folder} | {Path(each) for (each,) in noted}:
                try:
                    if folder == self.folder or (folder / LIST_FILE).exists():
                        await asyncio.to_thread(write_list, folder, entries)
                except OSError as error:
                    log.warning("Cannot write the list of forgotten people in %s: %s", folder, error.strerror)

    async def expire(self, now: float) -> None:
        oldest = now - LIST_DAYS * 86400
        if await self._database.read("SELECT 1 FROM forgotten WHERE at < ? LIMIT 1", oldest):
            await self._database.commit(("DELETE FROM forgotten WHERE at < ?", oldest))
            await self.save(now)
