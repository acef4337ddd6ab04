"""Keyed hashes, by which a person can be recognised without being named."""

import hmac
import secrets

from .db.database import Database, Run

_KEY = "SELECT value FROM notes WHERE name = 'trace key'"


def keyed(key: str, who: str) -> str:
    return hmac.new(bytes.fromhex(key), who.encode(), "sha256").hexdigest()


async def key_of(run: Run) -> str:
    """The database's own, which is made when it is first needed."""
    await run(
        "INSERT INTO notes (name, value) VALUES ('trace key', ?) ON CONFLICT DO NOTHING",
        secrets.token_hex(32),
    )
    return str((await run(_KEY))[0][0])


async def existing_key(database: Database) -> str | None:
    return next((key for (key,) in await database.read(_KEY)), None)
