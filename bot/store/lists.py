"""The two lists that lie beside the backups and outlive the database: the forgotten, and the bans."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import msgspec

from .ban_list import Bans, Everyone, bans_in, repeat_rulings
from .checks import last_activity
from .db.database import Database, StoreError
from .db.owner import flush, make_folder, replacing_file
from .db.sqlite import file_state, translated_errors
from .forgotten import LIST_DAYS, Forgotten, forgotten_in, record
from .hashes import key_of, keyed
from .notes import LAST_BACKUP_FOLDER, read_notes

log = logging.getLogger(__name__)

FORGOTTEN_FILE, BANS_FILE = "liarsdice-forgotten.json", "liarsdice-bans.json"
Listed = TypeVar("Listed", Forgotten, Bans)


class _DamagedList(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged")
        self.path = path


def _read(path: Path, kind: type[Listed]) -> Listed:
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except (FileNotFoundError, NotADirectoryError):
        return kind()
    except OSError as error:
        raise StoreError(f"cannot read {path}: {error.strerror}") from None
    except ValueError:
        raise _DamagedList(path) from None


@dataclass
class Lists:
    forgotten: Forgotten = field(default_factory=Forgotten)
    bans: Bans = field(default_factory=Bans)

    async def add_database(self, database: Database, now: float) -> None:
        self.forgotten.add(await forgotten_in(database, now))
        self.bans.add(await bans_in(database))

    def add_folder(self, folder: Path) -> list[StoreError]:
        """Add the lists that can be read in the folder, and return the errors for those that cannot."""
        errors = []
        try:
            self.forgotten.add(_read(folder / FORGOTTEN_FILE, Forgotten))
        except StoreError as error:
            errors.append(error)
        try:
            self.bans.add(_read(folder / BANS_FILE, Bans))
        except StoreError as error:
            errors.append(error)
        return errors

    def only(self, *keys: str) -> "Lists":
        """Keep only the people forgotten under these keys, since another bot may share the folder."""
        return Lists(Forgotten({key: self.forgotten.hashes.get(key, {}) for key in keys}), self.bans)

    def write(self, folder: Path, now: float) -> None:
        """Add to the folder's lists, and set aside one that is damaged. Raises StoreError."""
        merged, oldest = Lists(), now - LIST_DAYS * 86400
        for error in merged.add_folder(folder):
            if not isinstance(error, _DamagedList):
                raise error
            with translated_errors():
                error.path.replace(f"{error.path}.damaged")
        merged.forgotten.add(self.forgotten)
        merged.bans.add(self.bans)
        files = {FORGOTTEN_FILE: merged.forgotten.since(oldest), BANS_FILE: merged.bans.for_the_file(oldest)}
        with translated_errors():
            make_folder(folder)
            for name, content in files.items():
                with replacing_file(folder / name) as draft:
                    draft.write_bytes(msgspec.json.encode(content))
                    flush(draft)


class ListFiles:
    """The list files of a live database, which this class keeps in step with it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._saving = asyncio.Lock()
        # The files were in this state after the last save.
        self._written: list[tuple[int, ...]] | None = None
        self.folder: Path | None = None  # The bot's own backups go here.
        self.error = ""  # If the last save to `folder` failed, this says why.

    async def folders(self) -> list[Path]:
        """List the bot's own folder, and that of the operator's last backup if it has lists here."""
        noted = Path((await read_notes(self._database)).get(LAST_BACKUP_FOLDER, ""))
        beside_theirs = noted.is_absolute() and noted != self.folder and file_state(noted / FORGOTTEN_FILE)
        return [*filter(None, [self.folder]), *([noted] if beside_theirs else [])]

    def _state(self) -> list[tuple[int, ...]]:
        return [file_state(self.folder / name) for name in (FORGOTTEN_FILE, BANS_FILE) if self.folder]

    async def save(self, now: float) -> None:
        if self.folder is None:
            return
        async with self._saving:
            self._written, lists = None, Lists()
            await lists.add_database(self._database, now)
            own, *others = await self.folders()
            for folder in others:
                # The bot may not be allowed to write there, and `restore` reads both folders.
                with suppress(StoreError):
                    await asyncio.to_thread(lists.write, folder, now)
            try:
                await asyncio.to_thread(lists.write, own, now)
                self._written, self.error = self._state(), ""
            except StoreError as error:
                if not self.error:
                    log.warning("Cannot write the lists of the forgotten and banned in %s: %s", own, error)
                self.error = str(error)

    async def mend(self, now: float) -> None:
        """Save the lists if their files were deleted or changed, or a crash or error cut a save short."""
        if self._written != self._state():
            await self.save(now)

    async def catch_up(
        self, lists: Lists, everyone: Everyone, *, keeps_records: bool
    ) -> tuple[list[str], int]:
        """Bring an older copy of the database up to date with the lists.

        Return the people who are now to be erased, and the number of bans and unbans that were repeated. A
        copy that `keeps_records` has its own row for each of the last year's entries, so it has missed any
        that it lacks, whatever the clock said. Any other copy has missed only those after its last activity.
        """
        database = self._database
        since, known = await last_activity(database), await forgotten_in(database, 0)
        oldest = since - (LIST_DAYS - 1) * 86400
        since = oldest if keeps_records else since
        rulings = await repeat_rulings(database, lists.bans, since, everyone)
        if not (missed := lists.forgotten.since(oldest).without(known)).hashes:
            return [], rulings
        later = missed.since(since)
        people = [person for person in await everyone() if later.asked_at(person) > known.asked_at(person)]
        async with database.transaction() as run:
            key = await key_of(run)
            dates = missed.hashes.get(key, {}) | {keyed(key, each): missed.asked_at(each) for each in people}
            for hashed, at in dates.items():
                await record(run, hashed, at)
            for person in people:
                await run(
                    "INSERT INTO people (id, forgetting) VALUES (?, 1)"
                    " ON CONFLICT (id) DO UPDATE SET forgetting = 1",
                    person,
                )
        return people, rulings
