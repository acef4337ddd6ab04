"""Keyed hashes, by which a person can be recognised without being named."""

import hmac
import secrets

from .db.database import Database, Run
from .notes import HOUSE_BAN_KEY, KEY, read_notes

_KEY = f"SELECT value FROM notes WHERE name = '{KEY}'"


def keyed(key: str, who: str) -> str:
    return hmac.new(bytes.fromhex(key), who.encode(), "sha256").hexdigest()


async def make_keys(database: Database) -> None:
    notes = await read_notes(database)
    for name in (KEY, HOUSE_BAN_KEY):
        if name not in notes:
            await database.commit(
                ("INSERT INTO notes (name, value) VALUES (?, ?)", name, secrets.token_hex(32))
            )


async def key_of(run: Run) -> str:
    return str((await run(_KEY))[0][0])


async def existing_key(database: Database) -> str | None:
    return (await read_notes(database)).get(KEY)
