"""The options of a PostgreSQL URL, as libpq, Prisma and hosted providers write them.

asyncpg knows some, and would send all the others to the server as settings. See docs/postgresql.md.
"""

import os
import ssl
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import certifi

from .database import StoreError

_FOR_THE_DRIVER = {
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service"),
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "krbsrvname", "gsslib"),
    *("target_session_attrs", "options", "application_name"),
}
_IGNORED = {
    # Our own heartbeat finds a dead connection sooner.
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    # They tune another client.
    *("client_encoding", "fallback_application_name", "load_balance_hosts", "gssdelegation"),
    *("sslcompression", "sslsni", "sslkeylogfile", "min_protocol_version", "max_protocol_version"),
    *("connection_limit", "pool_timeout", "socket_timeout", "max_connection_lifetime"),
    *("max_idle_connection_lifetime", "statement_cache_size", "prepared_statement_cache_size"),
    *("prepareThreshold", "uselibpqcompat"),
    # They say that there may be a pooler, which is judged by what it does.
    *("pgbouncer", "pool", "pool_mode", "supa", "workaround"),
}
# To ignore these would drop a protection or reach another server, unless they have one of these values.
_UNSUPPORTED = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "replication": ("0", "false", "off", "no"),
    **dict.fromkeys(("hostaddr", "require_auth", "requirepeer", "sslcrldir", "sslidentity"), ()),
}
_SSLMODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
# Other ways to ask for an sslmode, strictest first. asyncpg cannot bind a channel, but can insist on TLS.
_IMPLIED = {
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": None},
    "channel_binding": {"require": "require", "prefer": None, "disable": None},
    "requiressl": {"1": "require", "0": None},
}


@dataclass(frozen=True, repr=False)
class Url:
    dsn: str  # with only what asyncpg understands
    timeout: float
    settings: dict[str, str]  # the server's own, such as search_path


def invalid(url: str, name: str, why: str = "is not valid") -> StoreError:
    """What looks like an option may be the rest of a password that was not escaped. Then it is not named."""
    query = url.partition("?")[2]
    option = "an option" if "password=" in query or "@" in query else f"an option, {name!r},"
    return StoreError(f"its URL has {option} that {why}; see docs/postgresql.md")


def _settle_tls(url: str, options: dict[str, str]) -> None:
    """Leave what is asked of TLS in `sslmode` and `sslrootcert`."""
    asked = [options.pop("sslmode", None), options.pop("ssl", None), os.environ.get("PGSSLMODE")]
    mode = next((_SSLMODES.get(each, each) for each in asked if each), None)
    for name, meanings in _IMPLIED.items():
        if value := options.pop(name, None):
            if value not in meanings:
                raise invalid(url, name)
            implied = meanings[value]
            mode = implied if implied == "verify-full" else mode or implied
    roots = options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    if roots == "system" or (mode == "verify-full" and not roots and not _has_own_roots()):
        mode = "verify-full"  # anyone can get a public certificate, so only its name proves anything
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    if mode:
        options["sslmode"] = mode


def _has_own_roots() -> bool:
    """Where libpq and asyncpg look by default."""
    try:
        return Path("~/.postgresql/root.crt").expanduser().exists()
    except (OSError, RuntimeError):  # a service may have no home
        return False


def read_url(url: str) -> Url:
    """Raises StoreError."""
    server, _, query = url.partition("#")[0].partition("?")
    options = {"application_name": "liarsdice"} | dict(parse_qsl(query))
    for name, harmless in _UNSUPPORTED.items():
        if name in options and options.pop(name) not in harmless:
            raise invalid(url, name, "the bot cannot honour")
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
    return Url(f"{server}?{urlencode(known)}", timeout if timeout > 0 else 5, settings)
