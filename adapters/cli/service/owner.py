"""Telling the owner by DM of a fault that needs them: once, and once more when it has cleared."""

import logging
import socket
from collections.abc import Mapping
from pathlib import Path

import msgspec

from bot.coordinator import Clock, Fault
from bot.store.db.owner import make_private

from .config import Config
from .logs import redacted

log = logging.getLogger(__name__)

SETTLE = 60  # A fault has cleared once it has been gone for this many seconds.
RETRY = 300
MOST_A_DAY = 3  # A fault that comes and goes is told only this often.
_DAY = 86400
_FILE_SIZE = 16384


class Kept(msgspec.Struct):
    """This is kept in a file, since the database may be what has failed."""

    learnt: dict[str, int] = {}  # On each platform, this user last ran the self-test.
    told: dict[str, str] = {}  # These faults have been told, and have not cleared.
    told_at: dict[str, list[float]] = {}
    clears_at: dict[str, float] = {}  # A fault that shows only now and then has not cleared before this time.


def file_of(config: Config) -> Path:
    database = config.database
    return (
        Path(f"{database}.owner") if isinstance(database, Path) else config.origin.folder / "liarsdice.owner"
    )


def read(config: Config) -> Kept:
    try:
        return msgspec.json.decode(file_of(config).read_bytes(), type=Kept)
    except (OSError, msgspec.DecodeError):
        return Kept()


def recipients(config: Config, kept: Kept) -> dict[str, int]:
    """Give the user to tell on each platform that has one. 0 stands for the platform's usual owner."""
    found = {}
    for name, adapter in config.platforms.items():
        user = adapter.owner or (0 if adapter.USUAL_OWNER else kept.learnt.get(name, 0))
        if adapter.token and (user or adapter.USUAL_OWNER):
            found[name] = user
    return found


def who_is_told(config: Config, kept: Kept) -> list[str]:
    return [
        f"{f'user {user}' if user else config.platforms[name].USUAL_OWNER} on {name.title()}"
        for name, user in recipients(config, kept).items()
    ]


def _sender() -> str:
    return f"Liar's Dice on {socket.gethostname()}"


class Owner:
    def __init__(self, config: Config, clock: Clock) -> None:
        self._config, self._clock, self._file = config, clock, file_of(config)
        self.kept, self._has_run_before = read(config), self._file.exists()
        self._since: dict[str, float] = {}
        self._seen_at: dict[str, float] = {}
        self._faults: Mapping[str, Fault | None] = {}
        self._retry_at, self._last_failure = 0.0, ""

    def take_over(self) -> None:
        """Read what another process may have told them, and make the file while the disk has room."""
        if self._file.exists():
            self.kept = read(self._config)
        if not self._save():
            log.warning("Cannot write %s, so after a restart the owner may hear of a fault again", self._file)

    def learn(self, person: str) -> None:
        platform, _, user = person.partition(":")
        if not self._config.platforms[platform].USUAL_OWNER:
            self.kept.learnt[platform] = int(user)
            self._save()

    async def try_dm(self, operator: str) -> bool:
        """Write to the owner on the operator's platform, or give False if they are known to be the operator.

        Raises ConnectionError.
        """
        platform, _, user = operator.partition(":")
        if (owner := recipients(self._config, self.kept)[platform]) == int(user):
            return False
        text = f"{_sender()} is running its self-test. If it ever needs you, it will say so here."
        await self._config.platforms[platform].tell(owner, text)
        return True

    def look(self, faults: Mapping[str, Fault | None]) -> bool:
        """Take note of how things stand, and say whether it is time to `tell`."""
        now, self._faults = self._clock.now(), faults
        for name, fault in faults.items():
            if fault is None:
                continue
            if fault.quiet and now + fault.quiet >= self.kept.clears_at.get(name, 0) + SETTLE:
                self.kept.clears_at[name] = now + fault.quiet
                self._save()
            if now - self._seen_at.get(name, -SETTLE) >= SETTLE:
                self._since[name] = now
            self._seen_at[name] = now
        for name in self.kept.told:  # One that the last process told must be seen to be gone for as long.
            self._seen_at.setdefault(name, now)
            self._since.setdefault(name, now)
        return now >= self._retry_at and any(self._news())

    def _news(self) -> tuple[dict[str, str], list[str]]:
        """Give the texts of the new faults, and the names of those that have cleared."""
        now, kept = self._clock.now(), self.kept
        new = {
            name: fault.text
            for name, fault in self._faults.items()
            if fault and name not in kept.told and now - self._since[name] >= fault.patience
            if sum(now - at < _DAY for at in kept.told_at.get(name, ())) < MOST_A_DAY
        }
        gone = [name for name in kept.told if name in self._faults and self._faults[name] is None]
        settled = [name for name in gone if now - self._seen_at[name] >= SETTLE]
        return new, [name for name in settled if now >= kept.clears_at.get(name, 0)]

    async def tell(self) -> None:
        (new, cleared), kept, sender = self._news(), self.kept, _sender()
        for name, text in new.items():
            if await self._send(name, f"⚠️ {sender} needs you: {text}.\nFor more, run: liarsdice status"):
                kept.told[name] = redacted(text, self._config.tokens).partition(". ")[0][:300]
                kept.told_at[name] = [*kept.told_at.get(name, ()), self._clock.now()][-MOST_A_DAY:]
                self._save()
        for name in cleared:
            if await self._send(name, f"✅ {sender}: this has cleared: {kept.told[name]}."):
                del kept.told[name]
                self._save()

    async def tell_before_exit(self, faults: Mapping[str, Fault | None]) -> None:
        """A supervisor may start the bot again at once, so this tells nothing that it could not record."""
        if self._has_run_before and self._save() and self.look(faults):
            await self.tell()

    async def _send(self, name: str, text: str) -> bool:
        """Try each platform in turn, the one that the fault is about last."""
        users, failures = recipients(self._config, self.kept), []
        for platform in sorted(users, key=name.startswith):
            try:
                await self._config.platforms[platform].tell(
                    users[platform], redacted(text, self._config.tokens)
                )
            except ConnectionError as error:
                failures.append(str(error))
            else:
                log.info("Told the owner on %s about: %s", platform.title(), name)
                return True
        self._retry_at = self._clock.now() + RETRY
        if (why := "; ".join(failures) or "nobody is known. Run: liarsdice selftest") != self._last_failure:
            self._last_failure = why
            log.warning("Cannot tell the owner of a fault (%s)", why)
        return False

    def _save(self) -> bool:
        """The file is padded and written in place, so that it can be saved on a full disk."""
        try:
            if not self._file.exists():
                make_private(self._file)
            with self._file.open("r+b") as file:
                file.write(msgspec.json.encode(self.kept).ljust(_FILE_SIZE))
                file.truncate()
        except OSError:
            return False
        return True
