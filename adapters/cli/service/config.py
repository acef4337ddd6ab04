"""Settings. The environment overrides `config.toml`, which overrides `.env`."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

from adapters.adapter import Adapter, Http, Secret
from adapters.discord import DiscordAdapter
from adapters.telegram import TelegramAdapter
from bot.coordinator import Settings
from bot.rules import GAMES
from bot.screens import LANGUAGES
from bot.store import Location, StoreError
from bot.store.backups import Backups
from bot.store.checks import was_moved
from bot.store.db.sqlite import has_content, require_recent_sqlite

from ..files import Problem
from .sources import Found, from_dotenv, from_environment, from_file, names_a_file

DEFAULT_PATH = Path("config.toml")


class Token(str):
    """A secret string that hides itself from `repr`, so that printing a struct does not reveal it."""

    def __repr__(self) -> str:
        return "<token>"


# Each description completes "KEY must be ...".
# In double quotes, "D:\bots\new.db" is valid TOML that holds a backspace and a line break.
_Database = Annotated[
    str,
    Meta(
        pattern=r"^[^\x00-\x1f]+$",
        description="a SQLite file's path (on Windows, in 'single quotes') or a postgres:// URL",
    ),
]
_Flag = Annotated[bool, Meta(description="true or false")]
_Chips = Annotated[int, Meta(ge=0, le=1_000_000, description="a whole number from 0 to 1000000")]
_Game = Annotated[str, Meta(pattern=f"^({'|'.join(GAMES)})$", description=f"one of {', '.join(GAMES)}")]
_Language = Annotated[
    str, Meta(pattern=f"^({'|'.join(LANGUAGES)})$", description=f"one of {', '.join(LANGUAGES)}")
]
_Folder = Annotated[
    str, Meta(pattern=r"^[^\x00-\x1f]*$", description="a folder's path (on Windows, in 'single quotes')")
]


class Storage(Struct, frozen=True):
    url: _Database = "liarsdice.db"


class Backup(Struct, frozen=True):
    daily: _Flag = True
    folder: _Folder = ""
    keep: Annotated[int, Meta(ge=1, le=365, description="a whole number from 1 to 365")] = 7


class Switch(Struct, frozen=True):
    enabled: _Flag = True
    cross_platform: _Flag = True


class Privacy(Struct, frozen=True):
    keep_days: Annotated[int, Meta(ge=1, le=36500, description="a whole number from 1 to 36500")] = 90
    contact: Annotated[str, Meta(max_length=200, description="text of at most 200 characters")] = ""


class TableSettings(Struct, frozen=True):
    turn_seconds: Annotated[int, Meta(ge=15, le=86400, description="a whole number from 15 to 86400")] = 60
    reveal_seconds: Annotated[float, Meta(ge=0, le=30, description="a number from 0 to 30")] = 4
    game: _Game = "classic"
    language: _Language = "en"


class Chips(Struct, frozen=True):
    stakes: _Flag = True
    commission_percent: Annotated[int, Meta(ge=0, le=100, description="a whole number from 0 to 100")] = 3
    start: _Chips = 1000
    floor: _Chips = 200


class Log(Struct, frozen=True):
    level: Annotated[
        Literal["debug", "info", "warning", "error"], Meta(description="debug, info, warning or error")
    ] = "info"


class MonitorSettings(Struct, frozen=True):
    port: Annotated[int, Meta(ge=0, le=65535, description="a whole number from 0 to 65535")] = 0
    host: Annotated[str, Meta(pattern=r"^[\w.:%-]+$", description="an address, such as 127.0.0.1")] = (
        "127.0.0.1"
    )


@dataclass(frozen=True)
class Origin:
    """The sources of the settings. They are ignored when two configs are compared."""

    folder: Path = field(default=Path(), compare=False)  # The config file is in this folder.
    # Each key maps to the source that won, followed by any that it overruled.
    sources: Mapping[str, Sequence[str]] = field(default_factory=dict, compare=False)
    # If the database's URL came from `.env`, this names its source.
    url_by_dotenv: str | None = field(default=None, compare=False)
    # If the environment overruled the URL of a config named with --config, this holds the config's URL.
    overruled_url: str | None = field(default=None, compare=False, repr=False)
    secret_files: Sequence[Path] = field(default=(), compare=False)  # These files hold a token or a password.

    def of(self, key: str) -> str:
        winner, *others = self.sources[key]
        return winner + (f", which overrules {' and '.join(others)}" if others else "")


class Config(Struct, frozen=True, dict=True):
    discord: DiscordAdapter = DiscordAdapter()
    telegram: TelegramAdapter = TelegramAdapter()
    storage: Storage = Storage()
    backup: Backup = Backup()
    table: TableSettings = TableSettings()
    chips: Chips = Chips()
    queue: Switch = Switch()
    links: Switch = Switch()
    privacy: Privacy = Privacy()
    monitor: MonitorSettings = MonitorSettings()
    log: Log = Log()
    origin: Origin = Origin()

    @property
    def platforms(self) -> dict[str, Adapter]:
        """Return every platform's adapter by name, whether or not it has a token."""
        sections = msgspec.structs.asdict(self)
        return {name: section for name, section in sections.items() if isinstance(section, Adapter)}

    @property
    def adapters(self) -> list[Adapter]:
        """Return the adapters that have a token."""
        return [adapter for adapter in self.platforms.values() if adapter.token]

    @property
    def tokens(self) -> list[str]:
        return [adapter.token for adapter in self.adapters]

    @cached_property
    def database(self) -> Location:
        """Locate the database, taking a relative path from the config's folder.

        Raises Problem if another database could be meant.
        """
        location = locate(self.storage.url, "storage.url (or DATABASE_URL)")
        chosen = _beside(self.origin.folder, self.storage.url) if isinstance(location, Path) else location
        _refuse_a_guess(chosen, self.storage.url, self.origin)
        return chosen

    @property
    def settings(self) -> Settings:
        return Settings(
            turn_seconds=self.table.turn_seconds,
            reveal_seconds=self.table.reveal_seconds,
            stakes=self.chips.stakes,
            commission=self.chips.commission_percent,
            queue=self.queue.enabled,
            queue_across=self.queue.cross_platform,
            links=self.links.enabled,
            links_across=self.links.cross_platform,
            keep_days=self.privacy.keep_days,
            contact=self.privacy.contact,
            start_chips=self.chips.start,
            floor=self.chips.floor,
            game=self.table.game,
            language=self.table.language,
        )

    @property
    def backups(self) -> Backups:
        database, given = self.database, os.path.expanduser(self.backup.folder)  # noqa: PTH111
        beside = database.parent if isinstance(database, Path) and not given else self.origin.folder
        return Backups(database, (beside / (given or "backups")).resolve(), self.backup.keep)


def locate(text: str, what: str) -> Location:
    """Parse a database's path or URL. Raises Problem without quoting the text, which may hold a password."""
    text = text.strip()
    if url := re.fullmatch(r"(?is)postgres(?:ql)?(?:\+\w+)?://(.*)", text):
        if text.partition("?")[0].count("@") > 1 or re.match(
            r"[^@/]*:([^@]*[/?#][^@=]*|[^@?]*/[^@?]*)@", url[1]
        ):
            raise Problem(f"{what}: in the password, write @ as %40, / as %2F, ? as %3F and # as %23")
        return Token(f"postgres://{url[1]}")
    path = text.removeprefix("sqlite:///")
    if re.search(r"(?i)://|^postgres(ql)?:|\b(password|dbname)=", path) or path in ("", ":memory:"):
        raise Problem(f"{what} must be the path of a SQLite file, or postgres://USER:PASSWORD@HOST/DATABASE")
    try:
        require_recent_sqlite()  # Checking here makes every command report it, even before the file exists.
    except StoreError as error:
        raise Problem(str(error)) from None
    return Path(os.path.expanduser(path)).resolve()  # noqa: PTH111, since Path's raises for an unknown user


def _beside(folder: Path, database: str) -> Path:
    return (folder / os.path.expanduser(database.strip().removeprefix("sqlite:///"))).resolve()  # noqa: PTH111


def _holds_data(path: Path) -> bool:
    return os.path.isfile(path) and has_content(path) and not was_moved(path)  # noqa: PTH113


def _refuse_a_guess(chosen: Location, url: str, origin: Origin) -> None:
    """Raise Problem if a second database has data and may be the one that the operator means."""
    usual = _beside(origin.folder, Storage().url)
    if origin.url_by_dotenv and chosen != usual and _holds_data(usual):
        raise Problem(
            f"{origin.url_by_dotenv} names {shown(chosen)}, but there is a database at {usual}."
            " Say which to use with storage.url in the config, or move that file away"
        )
    if origin.overruled_url:
        theirs = locate(origin.overruled_url, "storage.url")
        theirs = _beside(origin.folder, origin.overruled_url) if isinstance(theirs, Path) else theirs
        if shown(theirs) != shown(chosen) and (isinstance(theirs, str) or _holds_data(theirs)):
            raise Problem(
                f"{origin.sources['storage.url'][0]} names {shown(chosen)}, but the config's database is"
                f" {shown(theirs)}. Unset that variable, or give storage.url in the config the same value"
            )
    if isinstance(chosen, Path) and (here := _beside(Path(), url)) != chosen and _holds_data(here):
        has_its_own_settings = DEFAULT_PATH.is_file() or Path(".env").is_file()
        if not (has_its_own_settings and _holds_data(chosen)):
            raise Problem(
                f"the database could be {chosen}, beside the config, or {here}, in this folder."
                " Give its full path as storage.url in the config, or run this in another folder"
            )


def shown(location: Location) -> str:
    """Format a location for display, without its user, password or options."""
    if isinstance(location, Path):
        return str(location)
    server = location.removeprefix("postgres://").partition("?")[0].rpartition("@")[2]
    # A URL that lacks its host can have a password where the port should be, so remove that too.
    return "postgres://" + re.sub(r":(?!\d{1,5}(/|,|$))[^/:\]]*(?=/|$)", "", server)


SECTIONS = {name: kind for name, kind in get_type_hints(Config).items() if kind is not Origin}
KEYS: Mapping[str, Any] = {
    f"{section}.{key}": kind
    for section, struct in SECTIONS.items()
    for key, kind in get_type_hints(struct, include_extras=True).items()
    if key in struct.__struct_fields__
}


def clean_token(text: str) -> Token:
    """Remove what people paste along with a token: spaces, quotes, invisible characters, a leading "Bot "."""
    text = re.sub("[\u200b-\u200f\u2060\ufeff]", "", text).strip().strip("\"'`“”‘’").strip()
    return Token("".join(re.sub(r"(?i)^bot(\s+|(?=\d+:))", "", text).split()))


def load(path: Path | None, environ: Mapping[str, str], *, may_be_missing: bool = False) -> Config:
    """Read the settings. With no `path`, `config.toml` is read if it exists. Raises Problem."""
    file = path or DEFAULT_PATH
    folder = Path() if file.is_char_device() or file.is_fifo() else file.parent
    written: list[Found] = []
    if file.exists() or (path and not may_be_missing):
        written = from_file(file, KEYS)
    elif Path(f"{file}.txt").exists():
        raise Problem(f"found {file}.txt; rename it to {file} (Notepad adds the .txt)")
    dotenv = from_dotenv(folder / ".env", KEYS)
    above = [*written, *from_environment(environ, KEYS, folder)]

    found: dict[str, list[Found]] = {}  # The winning value comes first in each list.
    for each in reversed([*dotenv, *above]):
        # An empty token, as in the example config, counts as unset.
        if not (KEYS[each.key] is Secret and each.value == ""):
            found.setdefault(each.key, []).append(each)
    sections: dict[str, dict[str, object]] = {section: {} for section in SECTIONS}
    for name, (winner, *_) in found.items():
        section, key = name.split(".")
        sections[section][key] = checked(name, winner.read(), winner.source)
        _refuse_odd_path(winner, folder)
    sources = {
        name: [winner.source, *(each.source for each in rest if each.value != winner.value)]
        for name, (winner, *rest) in found.items()
    }
    parts = {section: SECTIONS[section](**values) for section, values in sections.items()}
    urls = found.get("storage.url", [])
    by_dotenv = urls[0].source if urls and urls[0] not in above else None
    own_url = next((str(each.value) for each in written if each.key == "storage.url"), Storage().url)
    overruled = own_url if path and urls and urls[0].file is None else None
    secret_files = [each.file for each in chain(*found.values()) if each.file and _is_secret(each)]
    return Config(**parts, origin=Origin(folder, sources, by_dotenv, overruled, secret_files))


def _is_secret(found: Found) -> bool:
    return KEYS[found.key] is Secret or bool(re.search(r"://[^/@]*:[^@]+@|password=", str(found.value)))


def _refuse_odd_path(found: Found, folder: Path) -> None:
    """Refuse a slip that makes a valid path to the wrong place, where the bot would begin a new database."""
    text = str(found.value).strip().removeprefix("sqlite:///")
    if KEYS[found.key] not in (_Database, _Folder) or "://" in text or names_a_file(text, folder):
        return
    if re.search(r"\$[\w{(]|%[A-Za-z_]+%", text):
        raise Problem(f"{found.source}: {found.key} holds a variable, which is not expanded. Write it out")
    if re.search("[\xa0\u200b\u200e\u200f\u202a-\u202f\u2060\ufeff]", text):
        raise Problem(
            f"{found.source}: {found.key} holds a no-break space or an invisible character. Type it afresh"
        )


def checked(name: str, value: object, source: str) -> Any:
    kind = KEYS[name]
    if isinstance(value, str):
        value = clean_token(value) if kind is Secret else value.strip()
        if name == "privacy.contact":
            value = value.replace("\xa0", " ")
        if kind in (_Game, _Language):
            value = value.lower()
        if kind is _Flag or name == "log.level":
            value = {"on": "true", "yes": "true", "off": "false", "no": "false"}.get(
                value.lower(), value.lower()
            )
    try:
        value = msgspec.convert(str(value) if isinstance(value, Token) else value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Problem(f"{source}: {name} must be {get_args(kind)[1].description}") from None
    if kind in (_Database, _Folder) and "://" not in value:
        try:
            os.fsencode(value)
        except UnicodeError:
            raise Problem(f"{source}: {name} has a letter that this locale lacks. Set LANG=C.UTF-8") from None
    if kind is Secret or (kind is _Database and "://" in value):
        return Token(value)
    return str(value).rstrip("/") if kind is Http else value
