"""How a command reaches the running bot: it leaves an order in the database, and the bot answers it there.

So only the process with the lock changes the game's state, and no port need be open.
"""

import asyncio
import time

from .db.database import Database, StoreError

_PLACE = "INSERT INTO orders (id, words) VALUES (?, ?) ON CONFLICT DO NOTHING"


class Unanswered(StoreError):
    """A process has the lock, and does not answer."""


async def ask(database: Database, order_id: str, words: str, patience: float) -> str | None:
    """The answer, or None if no bot has the lock any more. Ask again with the same id, so it is done once."""
    give_up, taken = time.monotonic() + patience, False
    try:
        while time.monotonic() < give_up:
            rows = await database.read("SELECT answer FROM orders WHERE id = ?", order_id)
            if rows and rows[0][0] is not None:
                return str(rows[0][0])
            if not (await database.processes()).active:
                return None
            if not rows:  # at first, and again if a new bot has cleared the orders
                await database.commit((_PLACE, order_id, words))
            await asyncio.sleep(0.1)
    finally:
        async with database.transaction() as run:
            taken = await run("DELETE FROM orders WHERE id = ? RETURNING words", order_id) != [(words,)]
    outcome = "It may have begun on this, so read its log" if taken else "Nothing was changed"
    raise Unanswered(f"a liarsdice has the database, and did not answer in {patience:g} seconds. {outcome}")


class Orders:
    """The bot's side."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._answered: dict[str, float] = {}

    async def clear(self) -> None:
        """An order left by a command that was killed must not be carried out days later."""
        if await self._database.read("SELECT 1 FROM orders LIMIT 1"):
            await self._database.commit(("DELETE FROM orders",))

    async def take(self, now: float) -> list[tuple[str, str]]:
        """The id and words of each new order. With none, this is one read of an empty table."""
        rows = await self._database.read("SELECT id, words FROM orders")
        self._answered = {each: self._answered.get(each, now) for each, words in rows if words is None}
        taken = []
        for order_id, words in rows:
            if words is not None:
                async with self._database.transaction() as run:
                    # Unless it was withdrawn just now. Its words go, since they may name someone to forget.
                    if await run("UPDATE orders SET words = NULL WHERE id = ? RETURNING id", order_id):
                        taken.append((order_id, words))
            elif now - self._answered[order_id] > 60:  # nobody came for the answer
                await self._database.commit(("DELETE FROM orders WHERE id = ?", order_id))
        return taken

    async def answer(self, order_id: str, answer: str) -> None:
        await self._database.commit(("UPDATE orders SET answer = ? WHERE id = ?", answer, order_id))
