"""The database's notes about itself. Every schema has them, so they can be read before an upgrade."""

from .db.database import Database, Statement

KEY = "trace key"  # Its hashes are keyed with this, which also tells its backups from another database's.
HOUSE_BAN_KEY = "house ban key"
MOVED_TO = "moved to"  # `copy-db` leaves this in its source.
# The operator's last `liarsdice backup` leaves these in the live database.
LAST_BACKUP, LAST_BACKUP_FOLDER = "last backup", "backup folder"
# This goes up just before each backup, so a database with less than its own backup has been rolled back.
GENERATION = "generation"
BACKUP_FOLDERS = "backup folders"  # The bot has kept its backups in each of these, under each name.
# Only a backup has these.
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
