"""The options of a PostgreSQL URL, as libpq, Prisma and hosted providers write them.

asyncpg knows some, and would send all the others to the server as settings. A connection is never less safe
than its options ask: a protection is honoured, replaced by a stronger one, or refused before any password
is sent. See docs/database.md.
"""

import configparser
import os
import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlencode

import certifi

from .database import StoreError

_FOR_THE_DRIVER = {
    *("host", "port", "dbname", "database", "user", "password", "passfile"),
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "krbsrvname", "gsslib"),
    *("target_session_attrs", "options", "application_name"),
}
_IGNORED = {
    # Our own heartbeat finds a dead connection sooner.
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    # These options tune other clients.
    *("client_encoding", "fallback_application_name", "load_balance_hosts", "gssdelegation"),
    *("sslcompression", "sslkeylogfile", "max_protocol_version"),
    *("connection_limit", "pool_timeout", "socket_timeout", "max_connection_lifetime"),
    *("max_idle_connection_lifetime", "statement_cache_size", "prepared_statement_cache_size"),
    *("prepareThreshold", "uselibpqcompat"),
    # These options announce a pooler, but we judge a pooler by how it behaves.
    *("pgbouncer", "pool", "pool_mode", "supa", "workaround"),
}
# Ignoring these options would drop a protection or reach another server, except with the values listed.
_UNSUPPORTED = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
    "min_protocol_version": ("3.0",),
    "replication": ("0", "false", "off", "no"),
    **dict.fromkeys(("hostaddr", "require_auth", "requirepeer", "sslcrldir", "sslidentity"), ()),
}
# libpq takes these options from the environment when neither the URL nor its service gives them.
_VARIABLES = {
    name: f"PG{name.replace('_', '').upper()}"
    for name in (
        *("service", "passfile", "sslmode", "sslrootcert", "sslkey", "channel_binding", "requiressl"),
        *("gssencmode", "sslcertmode", "sslsni", "min_protocol_version"),
        *("hostaddr", "require_auth", "requirepeer", "sslcrldir"),
    )
}
_WEAKEST_FIRST = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSLMODES = {
    **{spelling: mode for mode in _WEAKEST_FIRST for spelling in (mode, mode.replace("-", "_"))},
    **{"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"},
}
# Each of these options asks for an sslmode, and each of its values maps to the mode that it means.
_ASKS_FOR_TLS: dict[str, Mapping[str, str | None]] = {
    "sslmode": _SSLMODES,
    "ssl": _SSLMODES,
    "requiressl": {"1": "require", "0": None},
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": None},
    # asyncpg cannot bind a channel. Checking the certificate and its name keeps an impostor out instead.
    "channel_binding": {"require": "verify-full", "prefer": None, "disable": None},
}
# An unknown NAME=VALUE that matches this is a misspelt protection, or another client's.
_LIKE_A_PROTECTION = re.compile(r"(?i)^[^=]*(ssl|tls|gss|cert|binding|requir)|=(require|verify.(ca|full))$")


@dataclass(frozen=True, repr=False)
class Url:
    dsn: str  # The DSN keeps only the options that asyncpg understands.
    timeout: float
    settings: dict[str, str]  # These are the server's own settings, such as search_path.


def invalid(url: str, name: str, why: str = "is not valid") -> StoreError:
    """Build the error for a bad option, without its name if that could be part of an unescaped password."""
    query = url.partition("?")[2]
    option = "an option" if "password=" in query or "@" in query else f"an option, {name!r},"
    return StoreError(f"its URL has {option} that {why}; see docs/database.md")


def _default_file(name: str, on_windows: str) -> Path:
    """Return the path at which libpq looks for one of the user's own files."""
    if os.name == "nt":
        return Path(os.environ.get("APPDATA", ""), "postgresql", on_windows)
    return Path(os.path.expanduser("~"), name)  # noqa: PTH111, since Path's raises when there is no home


def _service_file() -> Path:
    return Path(os.environ.get("PGSERVICEFILE") or _default_file(".pg_service.conf", ".pg_service.conf"))


def _service_options(service: str) -> dict[str, str]:
    """Read a service's options. asyncpg can read the file too, but skips protections unknown to it."""
    services = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        services.read(_service_file(), encoding="utf-8")
        return dict(services[service])
    except (configparser.Error, UnicodeError, KeyError):
        raise StoreError(
            f"the service that its URL or PGSERVICE names cannot be read from {_service_file()}"
        ) from None


def _options(url: str) -> dict[str, str]:
    """Gather the options. As in libpq, the URL overrides its service, which overrides the environment."""
    written = dict(parse_qsl(url.partition("?")[2]))
    inherited = {name: value for name, variable in _VARIABLES.items() if (value := os.environ.get(variable))}
    service = (inherited | written).get("service")
    return inherited | (_service_options(service) if service else {}) | written


def _refused(url: str, name: str, value: str, why: str = "is not valid") -> StoreError:
    if name in _VARIABLES and os.environ.get(_VARIABLES[name]) == value:
        return StoreError(f"{_VARIABLES[name]} has a value that {why}; see docs/database.md")
    return invalid(url, name, why)


def _may_use_a_socket(server: str, options: dict[str, str]) -> bool:
    in_url = unquote(server.partition("://")[2].partition("/")[0].rpartition("@")[2])
    hosts = in_url or options.get("host") or os.environ.get("PGHOST") or "/"
    return any(host.startswith("/") for host in hosts.split(","))


def _settle_tls(url: str, options: dict[str, str]) -> None:
    """Leave the strictest mode that any option asks for in `sslmode`, and its roots in `sslrootcert`."""
    asked = []
    for name, meanings in _ASKS_FOR_TLS.items():
        if value := options.pop(name, None):
            if value not in meanings:
                raise _refused(url, name, value)
            asked.append(meanings[value])
    mode = max(filter(None, asked), key=_WEAKEST_FIRST.index, default=None)
    if not mode and "sslrootcert=" in url:  # Without a mode, asyncpg would leave the file unread.
        mode = "verify-ca"
    roots = options.get("sslrootcert")
    has_own_roots = os.path.exists(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH110, PTH111
    if roots == "system" or (mode == "verify-full" and not roots and not has_own_roots):
        mode = "verify-full"  # Anyone can get a public certificate, so only its name proves anything.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    if mode:
        options["sslmode"] = mode


def read_url(url: str) -> Url:
    """Raises StoreError."""
    server = url.partition("?")[0].replace("#", "%23")  # asyncpg would drop every option after a #.
    options = {"application_name": "liarsdice"} | _options(url)
    options.pop("service", None)
    for name, harmless in _UNSUPPORTED.items():
        if (value := options.pop(name, None)) and value not in harmless:
            raise _refused(url, name, value, "the bot cannot honour")
    if options.get("channel_binding") == "require" and _may_use_a_socket(server, options):
        raise _refused(url, "channel_binding", "require", "cannot be honoured on a Unix socket")
    _settle_tls(url, options)
    try:
        timeout = int(options.pop("connect_timeout", 0))
    except ValueError:
        raise invalid(url, "connect_timeout") from None
    for name in ("schema", "currentSchema"):
        if schema := options.pop(name, None):
            options.setdefault("search_path", f'"{schema}"' if name == "schema" else schema)
    known = {name: value for name, value in options.items() if name in _FOR_THE_DRIVER}
    settings = {name: value for name, value in options.items() if name not in {*known, *_IGNORED}}
    for name, value in settings.items():
        # The server would refuse this option only after the login.
        if _LIKE_A_PROTECTION.search(f"{name}={value}"):
            raise invalid(url, name)
    return Url(f"{server}?{urlencode(known)}", timeout if timeout > 0 else 5, settings)


def credential_files(url: str) -> list[Path]:
    """List the files from which a connection may read a password or a private key. Some may not exist."""
    with suppress(StoreError):  # Connecting will report the error.
        options = _options(url)
        files = [Path(options.get("sslkey") or _default_file(".postgresql/postgresql.key", "postgresql.key"))]
        if "service" in options and "password" in _service_options(options["service"]):
            files.append(_service_file())
        if "password" not in options and not re.match(r"\w+://[^/@]*:[^/@]+@", url):
            files.append(Path(options.get("passfile") or _default_file(".pgpass", "pgpass.conf")))
        return files
    return []
