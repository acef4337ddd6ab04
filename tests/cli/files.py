"""Reading and harming an installation's files."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path


def dump(path):
    with closing(sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=ro", uri=True)) as database:
        return "\n".join(database.iterdump())


def backups(folder="backups"):
    return sorted(Path(folder).glob("liarsdice-*.db"))


def behind_its_back(path, *statements):
    """Run them in another process, since closing the file in this one would drop the bot's locks."""
    script = "import sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None, timeout=10)\n"
    script += "for each in sys.argv[2:]: print(*(db.execute(each).fetchone() or ()))"
    return _python(script, path, *statements).split()


def zero_a_page(path, table):
    *_, page = behind_its_back(
        path, "PRAGMA wal_checkpoint(TRUNCATE)", f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'"
    )
    script = "import sys\nwith open(sys.argv[1], 'r+b') as f: f.seek(int(sys.argv[2])); f.write(bytes(4096))"
    _python(script, path, 4096 * (int(page) - 1))


def _python(script, *arguments):
    return subprocess.check_output([sys.executable, "-SIc", script, *map(str, arguments)], text=True)
