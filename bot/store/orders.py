"""How a command reaches the running bot: it leaves an order in a mailbox, and the bot answers it there.

That way, only the process with the lock changes the game's state, and no port needs to be open.
"""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from .db.database import Database, Location, StoreError
from .db.owner import hand_over, replacing_file
from .db.sqlite import translated_errors


class Unanswered(StoreError):
    """A process has the lock, and does not answer."""


class Mailbox(Protocol):
    async def ids(self) -> set[str]:
        """List the orders that are waiting, taken or answered."""

    async def put(self, order_id: str, words: str) -> None: ...

    async def take(self, order_id: str) -> str | None:
        """Return the words of a waiting order, and delete them, since they may name someone."""

    async def answer(self, order_id: str, answer: str) -> None: ...

    async def answer_to(self, order_id: str) -> str | None: ...

    async def remove(self, order_id: str) -> bool:
        """Remove an order, and say whether it was still waiting."""


class _InTable:
    """PostgreSQL's mailbox is a table, since the bot may be on another machine."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def ids(self) -> set[str]:
        return {order_id for (order_id,) in await self._database.read("SELECT id FROM orders")}

    async def put(self, order_id: str, words: str) -> None:
        await self._database.commit(("INSERT INTO orders (id, words) VALUES (?, ?)", order_id, words))

    async def take(self, order_id: str) -> str | None:
        async with self._database.transaction() as run:
            rows = await run("SELECT words FROM orders WHERE id = ? FOR UPDATE", order_id)
            await run("UPDATE orders SET words = NULL WHERE id = ?", order_id)
        return rows[0][0] if rows else None

    async def answer(self, order_id: str, answer: str) -> None:
        await self._database.commit(("UPDATE orders SET answer = ? WHERE id = ?", answer, order_id))

    async def answer_to(self, order_id: str) -> str | None:
        rows = await self._database.read("SELECT answer FROM orders WHERE id = ?", order_id)
        return rows[0][0] if rows else None

    async def remove(self, order_id: str) -> bool:
        async with self._database.transaction() as run:
            return any(
                words for (words,) in await run("DELETE FROM orders WHERE id = ? RETURNING words", order_id)
            )


class _InFolder:
    """SQLite's mailbox is a private folder beside the database, since only the bot may write to the file."""

    def __init__(self, database: Path) -> None:
        self._database, self._folder = database, Path(f"{database.resolve()}.orders")

    async def ids(self) -> set[str]:
        with translated_errors():
            return {path.name.partition(".")[0] for path in self._folder.glob("*")}

    async def put(self, order_id: str, words: str) -> None:
        with translated_errors():
            self._folder.mkdir(mode=0o700, exist_ok=True)
            hand_over(self._folder, self._database)
        self._write(f"{order_id}.order", words)

    async def take(self, order_id: str) -> str | None:
        with translated_errors(), suppress(FileNotFoundError):
            # If the order is being withdrawn at the same time, only one side will find the file.
            taken = (self._folder / f"{order_id}.order").replace(self._folder / f"{order_id}.taken")
            words = taken.read_text("utf-8")
            taken.write_text("")
            return words
        return None

    async def answer(self, order_id: str, answer: str) -> None:
        self._write(f"{order_id}.answer", answer)

    async def answer_to(self, order_id: str) -> str | None:
        with translated_errors(), suppress(FileNotFoundError):
            return (self._folder / f"{order_id}.answer").read_text("utf-8")
        return None

    async def remove(self, order_id: str) -> bool:
        waiting = False
        with translated_errors():
            with suppress(FileNotFoundError):
                (self._folder / f"{order_id}.order").unlink()
                waiting = True
            for path in self._folder.glob(f"{order_id}.*"):
                path.unlink(missing_ok=True)
        return waiting

    def _write(self, name: str, text: str) -> None:
        with translated_errors(), replacing_file(self._folder / name) as draft:
            draft.write_text(text, "utf-8")


def mailbox_of(location: Location, database: Database) -> Mailbox:
    return _InFolder(location) if isinstance(location, Path) else _InTable(database)


async def ask(
    location: Location, database: Database, order_id: str, words: str, patience: float
) -> str | None:
    """Leave an order and return its answer, or None if no bot has the lock any more.

    Use the same id when asking again, so that the order is carried out only once.
    """
    mailbox, give_up = mailbox_of(location, database), time.monotonic() + patience
    try:
        while time.monotonic() < give_up:
            if (answer := await mailbox.answer_to(order_id)) is not None:
                return answer
            if not (await database.processes()).active:
                return None
            if order_id not in await mailbox.ids():  # A bot that has just started empties the mailbox.
                await mailbox.put(order_id, words)
            await asyncio.sleep(0.05)
    finally:
        waiting = await mailbox.remove(order_id)
    outcome = "Nothing was changed" if waiting else "It may have begun on this, so read its log"
    raise Unanswered(f"a liarsdice has the database, and did not answer in {patience:g} seconds. {outcome}")


class Orders:
    """The bot's side of the mailbox."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox, self.answer = mailbox, mailbox.answer
        self._first_seen: dict[str, float] = {}

    async def clear(self) -> None:
        """Empty the mailbox, so that an order left by a killed command is not carried out days later."""
        for order_id in await self._mailbox.ids():
            await self._mailbox.remove(order_id)

    async def take(self, now: float) -> list[tuple[str, str]]:
        """Return the id and words of each new order."""
        self._first_seen = {each: self._first_seen.get(each, now) for each in await self._mailbox.ids()}
        taken = []
        for order_id, since in self._first_seen.items():
            if (words := await self._mailbox.take(order_id)) is not None:
                taken.append((order_id, words))
            elif now - since > 60:  # Nobody came for the answer.
                await self._mailbox.remove(order_id)
        return taken
