"""Settings, from `config.toml` and the environment, which wins."""

import difflib
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

from adapters.adapter import Adapter, Http, Secret
from adapters.discord import DiscordAdapter
from adapters.telegram import TelegramAdapter
from bot.store import Location, StoreError
from bot.store.db.sqlite import require_recent_sqlite

from ..files import Problem, decode

DEFAULT_PATH = Path("config.toml")


class Token(str):
    """A struct's repr would otherwise print it."""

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


class Storage(Struct, frozen=True):
    url: _Database = "liarsdice.db"


class Feature(Struct, frozen=True):
    enabled: _Flag = True
    cross_platform: _Flag = True


class Privacy(Struct, frozen=True):
    keep_days: Annotated[int, Meta(ge=1, le=36500, description="a whole number from 1 to 36500")] = 90
    contact: Annotated[str, Meta(max_length=200, description="text of at most 200 characters")] = ""


class Tables(Struct, frozen=True):
    turn_seconds: Annotated[int, Meta(ge=15, le=86400, description="a whole number from 15 to 86400")] = 60
    reveal_seconds: Annotated[float, Meta(ge=0, le=30, description="a number from 0 to 30")] = 4


class Chips(Struct, frozen=True):
    stakes: _Flag = True
    commission_percent: Annotated[int, Meta(ge=0, le=100, description="a whole number from 0 to 100")] = 3


class Log(Struct, frozen=True):
    level: Annotated[Literal["info", "warning", "error"], Meta(description="info, warning or error")] = "info"


class Monitor(Struct, frozen=True):
    port: Annotated[int, Meta(ge=0, le=65535, description="a whole number from 0 to 65535")] = 0
    host: Annotated[str, Meta(pattern=r"^[\w.:%-]+$", description="an address, such as 127.0.0.1")] = (
        "127.0.0.1"
    )


class Config(Struct, frozen=True):
    discord: DiscordAdapter = DiscordAdapter()
    telegram: TelegramAdapter = TelegramAdapter()
    storage: Storage = Storage()
    table: Tables = Tables()
    chips: Chips = Chips()
    queue: Feature = Feature()
    links: Feature = Feature()
    privacy: Privacy = Privacy()
    monitor: Monitor = Monitor()
    log: Log = Log()

    @property
    def platforms(self) -> dict[str, Adapter]:
        """By name, with a token or without."""
        sections = msgspec.structs.asdict(self)
        return {name: section for name, section in sections.items() if isinstance(section, Adapter)}

    @property
    def adapters(self) -> list[Adapter]:
        """Those that have a token."""
        return [adapter for adapter in self.platforms.values() if adapter.token]

    @property
    def tokens(self) -> list[str]:
        return [adapter.token for adapter in self.adapters]

    @property
    def database(self) -> Location:
        return locate(self.storage.url, "storage.url (or DATABASE_URL)")


def locate(text: str, what: str) -> Location:
    """Raises Problem, which never quotes the text, since a URL may hold a password."""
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
        require_recent_sqlite()  # here, so that every command says so, even before the file exists
    except StoreError as error:
        raise Problem(str(error)) from None
    return Path(path).expanduser().resolve()


def shown(location: Location) -> str:
    """With no user, password or options."""
    if isinstance(location, Path):
        return str(location)
    server = location.removeprefix("postgres://").partition("?")[0].rpartition("@")[2]
    return "postgres://" + re.sub(
        r":(?!\d{1,5}(/|,|$))[^/:\]]*(?=/|$)", "", server
    )  # a password, with no host


_SECTIONS = get_type_hints(Config)
KEYS: Mapping[str, Any] = {
    f"{section}.{key}": kind
    for section, struct in _SECTIONS.items()
    for key, kind in get_type_hints(struct, include_extras=True).items()
    if key in struct.__struct_fields__
}
# Names that hosts and habits already use. The LIARSDICE_ names win over them.
_ALIASES = {f"{name.upper()}_TOKEN": f"{name}.token" for name in Config().platforms}
_ALIASES["DATABASE_URL"] = "storage.url"


def clean_token(text: str) -> Token:
    """A token as people paste it: with spaces, quotes, invisible characters or a "Bot " in front."""
    text = re.sub("[\u200b-\u200f\u2060\ufeff]", "", text).strip().strip("\"'`“”‘’").strip()
    return Token("".join(re.sub(r"(?i)^bot(\s+|(?=\d+:))", "", text).split()))


def read_text(path: Path) -> str:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError as error:
        raise Problem(f"cannot read {path}: {error}") from None
    # Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
    return re.sub(r"""(?m)^[^"'\n]+""", lambda bare: bare[0].replace("\xa0", " "), text)


def load(path: Path | None, environ: Mapping[str, str]) -> Config:
    """Raises Problem. With no `path`, `config.toml` is read if it is there."""
    found: dict[str, tuple[object, str]] = {}  # by key: the value, and where it came from
    if path or DEFAULT_PATH.exists():
        found |= _from_file(path or DEFAULT_PATH)
    elif Path(f"{DEFAULT_PATH}.txt").exists():
        raise Problem(f"found {DEFAULT_PATH}.txt; rename it to {DEFAULT_PATH} (Notepad adds the .txt)")
    found |= _from_environment(environ)

    sections: dict[str, dict[str, object]] = {section: {} for section in _SECTIONS}
    for name, (value, source) in found.items():
        section, key = name.split(".")
        sections[section][key] = checked(name, value, source)
    return Config(**{section: _SECTIONS[section](**values) for section, values in sections.items()})


def checked(name: str, value: object, source: str) -> Any:
    kind = KEYS[name]
    if isinstance(value, str):
        value = clean_token(value) if kind is Secret else value.strip()
        if kind is _Flag or name == "log.level":
            value = {"on": "true", "yes": "true", "off": "false", "no": "false"}.get(
                value.lower(), value.lower()
            )
    try:
        value = msgspec.convert(str(value) if isinstance(value, Token) else value, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise Problem(f"{source}: {name} must be {get_args(kind)[1].description}") from None
    if kind is Secret or (kind is _Database and "://" in value):
        return Token(value)
    return str(value).rstrip("/") if kind is Http else value


def _unknown(name: str, known: Iterable[str], source: str) -> Problem:
    known = list(known)
    same_key = [key for key in known if key.endswith(f".{name.rpartition('.')[2]}")]
    close = (
        difflib.get_close_matches(name, known, 1, cutoff=0.8)
        or same_key
        or difflib.get_close_matches(name, known, 1)
    )
    advice = f"did you mean {' or '.join(close)}?" if close else "config.example.toml lists them all"
    # Cut short, in case what stands as a key is a token.
    short = name if len(name) <= 36 else f"{name[:16]}…"
    return Problem(f"{source}: there is no setting {short!r}; {advice}")


def _from_file(path: Path) -> dict[str, tuple[object, str]]:
    text = read_text(path)
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else len(text.rstrip().split("\n"))
        if "overwrite" in str(error) or "twice" in str(error):
            advice = "that setting or section is there twice"
        elif "\\" in text.split("\n")[number - 1]:
            advice = "put a Windows path in 'single quotes'"
        else:
            advice = 'write settings as key = "text", with straight quotes, under a [section]'
        raise Problem(f"{path}, line {number}: {advice}") from None
    values: dict[str, object] = {}
    for section, table in document.items():
        values |= (
            {f"{section}.{k}": v for k, v in table.items()} if isinstance(table, dict) else {section: table}
        )
    for name in values:
        if name not in KEYS:
            raise _unknown(name, KEYS, str(path))
    return {name: (value, str(path)) for name, value in values.items()}


def _from_environment(environ: Mapping[str, str]) -> dict[str, tuple[object, str]]:
    names = {**_ALIASES, **{f"LIARSDICE_{key.replace('.', '_').upper()}": key for key in KEYS}}
    # Only under our sections: Kubernetes, for one, sets LIARSDICE_PORT and the like unasked.
    ours = tuple(f"LIARSDICE_{section.upper()}_" for section in _SECTIONS)
    for variable in environ:
        if variable.startswith(ours) and variable not in names:
            raise _unknown(variable, names, "environment")
    return {
        key: (environ[variable], variable)
        for variable, key in names.items()
        if environ.get(variable, "").strip()
    }
