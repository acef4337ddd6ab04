"""The database's notes about itself. Every schema has them, so they can be read before an upgrade."""

from .db.database import Database, Statement

# This key is used for the database's hashes, and also tells its backups from another database's.
KEY = "trace key"
HOUSE_BAN_KEY = "house ban key"
MOVED_TO = "moved to"  # `copy-db` leaves this note in the database that it copied from.
# The operator's last `liarsdice backup` leaves these in the live database.
LAST_BACKUP, LAST_BACKUP_FOLDER = "last backup", "backup folder"
# The generation rises just before each backup, so a database that is behind its backup was rolled back.
GENERATION = "generation"
# This note lists each folder and file stem under which the bot has kept backups.
BACKUP_FOLDERS = "backup folders"
# Only a backup has these notes.
BACKUP_KIND, BACKUP_TIME, BACKUP_ACTIVITY = BACKUP_MARKS = "backup kind", "backup time", "backup activity"


async def read_notes(database: Database) -> dict[str, str]:
    if not await database.columns("notes"):
        return {}
    return dict(await database.read("SELECT name, value FROM notes"))


def set_note(name: str, value: object) -> Statement:
    insert = "INSERT INTO notes (name, value) VALUES (?, ?)"
    return f"{insert} ON CONFLICT (name) DO UPDATE SET value = excluded.value", name, str(value)


def next_generation() -> Statement:
    insert = f"INSERT INTO notes (name, value) VALUES ('{GENERATION}', '1') ON CONFLICT (name)"
    return (f"{insert} DO UPDATE SET value = CAST(CAST(notes.value AS INTEGER) + 1 AS TEXT)",)


def drop_note(name: str) -> Statement:
    return "DELETE FROM notes WHERE name = ?", name
