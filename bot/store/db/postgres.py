"""PostgreSQL through asyncpg.

The connection that writes is the one that holds the advisory lock, so a process that has lost the lock
cannot write. Nothing here reconnects: whoever opened the database stops, and opens it again.
"""

import asyncio
import errno
import os
import re
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, Self

import asyncpg

from .database import Away, Conflict, Database, Processes, Rows, StoreError, Unsuitable, cause_of
from .pooler import USE_INSTEAD, require_sessions
from .schema import table_names
from .url import invalid, read_url

# We give the lock up for lost after LEASE seconds without an answer. The server takes it from a process
# that has frozen or been cut off only after SILENCE, so the two never overlap.
LEASE, SILENCE = 5.0, 6.5
_BEAT = 1.0
_POLL = 0.5
_KEYS = "hashtext('liarsdice')", "hashtext(COALESCE(current_schema(), ''))"
_TRY_LOCK = f"SELECT pg_try_advisory_lock({_KEYS[0]}, {_KEYS[1]})"
_STANDBY = "hashtext('liarsdice standby')"  # Standbys share this lock, only so that `status` can see them.
_HELD = f"""
    EXISTS (SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
    WHERE datname = current_database() AND locktype = 'advisory' AND granted
    AND classid = {{}}::oid AND objid = {_KEYS[1]}::oid)
"""
# The server's own timeouts miss a client that falls silent in the middle of a statement.
_EVICT = f"""
    SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND classid = {_KEYS[0]}::oid AND objid = {_KEYS[1]}::oid
    AND datname = current_database() AND usename = current_user AND wait_event_type = 'Client'
    AND state_change < now() - $1 * interval '1 second'
"""
# These SQLSTATE prefixes mean that the server is stopping, gone, starting or full.
_PASSING = ("08", "57P", "53300", "25P03")


def _stand_by(verb: str) -> str:
    return f"SELECT pg_{verb}_shared({_STANDBY}, {_KEYS[1]})"


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def _storable(values: Sequence[object]) -> list[object]:
    return [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in values]


@contextmanager
def _translated_errors() -> Iterator[None]:
    """Turn the driver's errors into ours, leaving out any text that could quote a row or a value."""
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise Conflict(error.args[0]) from None
    except asyncpg.DataError as error:
        raise Conflict(type(error).__name__) from None
    except asyncpg.PostgresError as error:
        raise (Away if str(error.sqlstate).startswith(_PASSING) else StoreError)(error.args[0]) from None
    except asyncpg.TargetServerAttributeNotMatched:
        raise Away("no server is of the kind that target_session_attrs asks for") from None
    except asyncpg.ClientConfigurationError as error:
        if "root certificate" in str(error):
            raise StoreError(
                "its sslmode needs the server's root certificate: add sslrootcert=FILE"
            ) from None
        raise StoreError("its URL has an option that is not valid; see docs/database.md") from None
    except (asyncpg.InterfaceError, asyncpg.InternalClientError):
        raise Away("the connection is closed") from None
    except ssl.SSLCertVerificationError as error:
        raise StoreError(
            f"TLS failed: {error.verify_message.rstrip('.')}. Its options ask for proof of who the server is,"
            " so use the host name on the certificate, and add sslrootcert=FILE if no public root signed it"
        ) from None
    except ssl.SSLError as error:
        raise StoreError(f"TLS failed: {error.reason}") from None
    except OSError as error:
        if "rejected SSL upgrade" in str(error):
            raise StoreError("its URL asks for TLS, which the server does not offer") from None
        raise Away(cause_of(error) or "the server does not answer") from None


def _disown_closed_home() -> None:
    """Point HOME elsewhere if the home folder is closed to us, since asyncpg fails when it looks there.

    systemd's ProtectHome closes the folder, and so does changing user without changing HOME.
    """
    try:
        Path("~/.postgresql").expanduser().stat()
    except PermissionError:
        os.environ["HOME"] = os.devnull
    except (OSError, RuntimeError):
        pass  # A missing folder or home does not trouble asyncpg.


async def _connect(url: str, **options: Any) -> "asyncpg.Connection[Any]":
    _disown_closed_home()
    read = read_url(url)
    try:
        with _translated_errors():
            connection: asyncpg.Connection[Any] = await asyncpg.connect(
                read.dsn, timeout=read.timeout, **options
            )
    except Away as error:
        if str(error) == os.strerror(errno.ENOENT) and re.search("ssl(rootcert|cert|key|crl)=", read.dsn):
            raise StoreError("a certificate or key that its URL names is missing") from None
        if str(error) == os.strerror(errno.EACCES):  # Waiting would not fix this error.
            raise StoreError(
                "permission is denied for its socket, or for a certificate or key that its URL names or that"
                " is in ~/.postgresql. Under systemd, keep such files in /var/lib/liarsdice"
            ) from None
        # PgBouncer gives every refusal the code of a broken connection, even a permanent refusal.
        if "unsupported startup parameter" in str(error):
            raise Unsuitable(
                f"its URL names a pooler that refuses options=. {USE_INSTEAD} without options="
            ) from None
        if re.search("authentication failed|no such (database|user)", str(error)):
            raise StoreError(str(error)) from None
        raise
    except (ValueError, OverflowError):  # The error's message may quote part of the password.
        raise StoreError("its URL is not valid. Write postgres://USER:PASSWORD@HOST:PORT/DATABASE") from None
    if connection.get_server_version().major < 14:
        connection.terminate()
        raise StoreError("it needs PostgreSQL 14 or later")
    return connection


async def _configure(connection: "asyncpg.Connection[Any]", url: str) -> None:
    """Apply the URL's settings. A pooler would refuse them as a part of connecting."""
    for name, value in read_url(url).settings.items():
        try:
            await connection.execute("SELECT set_config($1, $2, false)", name, value, timeout=LEASE)
        except (asyncpg.SyntaxOrAccessError, asyncpg.DataError, asyncpg.CantChangeRuntimeParamError):
            raise invalid(url, name) from None


class Postgres(Database):
    def __init__(self, writer: "asyncpg.Connection[Any]", reader: "asyncpg.Connection[Any]") -> None:
        super().__init__()
        self._writer, self._reader = writer, reader
        self._reading = asyncio.Lock()
        self._loop = asyncio.get_running_loop()
        self._asked_at = self._loop.time()  # The lease runs from when the last answered statement was sent.
        self._read_at = 0.0
        self._lost: Callable[[str], None] | None = None
        self._beats = [asyncio.create_task(self._beat(self._renew))]
        self._lease: asyncio.TimerHandle | None = None

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str, waiting: Callable[[], None] | None) -> AsyncIterator[Self]:
        async with AsyncExitStack() as stack:

            async def connect(**options: Any) -> "asyncpg.Connection[Any]":
                connection = await _connect(url, **options)
                stack.callback(connection.terminate)
                return connection

            writer, reader = await connect(), await connect(command_timeout=60)
            with _translated_errors():
                await require_sessions(writer, reader, LEASE)
                await _configure(writer, url)
                await writer.execute(
                    f"SET idle_session_timeout = '{SILENCE}s'; SET lock_timeout = '1s';"
                    f" SET idle_in_transaction_session_timeout = '{SILENCE}s';"
                    " SELECT set_config('synchronous_commit', 'on', false)"
                    " WHERE current_setting('synchronous_commit') = 'off'",
                    timeout=LEASE,
                )
                standing_by = False
                # Poll, because the blocking call's snapshot would hold back vacuuming for as long as we wait.
                while waiting and not await writer.fetchval(_TRY_LOCK, timeout=LEASE):
                    reader.terminate()  # The idle reader would not outlast a long wait.
                    waiting()
                    if not standing_by:
                        standing_by = await writer.fetchval(_stand_by("try_advisory_lock"), timeout=LEASE)
                    await writer.fetch(_EVICT, SILENCE, timeout=LEASE)
                    await asyncio.sleep(_POLL)
                if standing_by:
                    await writer.fetchval(_stand_by("advisory_unlock"), timeout=LEASE)
                if reader.is_closed():
                    reader = await connect(command_timeout=60)
                await _configure(reader, url)
            database = cls(writer, reader)
            stack.callback(database._close)
            yield database

    async def _beat(self, ask: Callable[[], Awaitable[object]]) -> None:
        while True:
            await asyncio.sleep(_BEAT)
            with suppress(StoreError):
                await ask()

    async def _renew(self) -> None:
        async with self._writing:
            await self._write("SELECT 1")

    async def watch(self, lost: Callable[[str], None]) -> None:
        # The timeout is set only now, since a migration may take any length of time.
        async with self._writing:
            await self._write(f"SET statement_timeout = '{LEASE - 2 * _BEAT}s'")
        await self.read("SELECT 1")
        self._lost = lost
        for connection in (self._writer, self._reader):
            connection.add_termination_listener(lambda _: self._lose("the server closed the connection"))
        self._check_lease()
        self._beats.append(asyncio.create_task(self._beat(self._keep_reader)))

    async def _keep_reader(self) -> None:
        """Keep the reader in use, since a firewall may drop an idle connection."""
        if self._loop.time() - self._read_at > 1.5 * _BEAT:
            await self.read("SELECT 1")

    def _check_lease(self) -> None:
        if (left := self._asked_at + LEASE - self._loop.time()) > 0:
            self._lease = self._loop.call_later(left, self._check_lease)
        else:
            self._lose(f"no answer for {LEASE:g} seconds")

    def _close(self) -> None:
        self._lost = None
        for beat in self._beats:
            beat.cancel()
        if self._lease:
            self._lease.cancel()

    def _lose(self, cause: str) -> None:
        if lost := self._lost:
            self._close()
            lost(cause)
            self._writer.terminate()
            self._reader.terminate()

    async def _fetch(self, connection: "asyncpg.Connection[Any]", sql: str, args: Sequence[object]) -> Rows:
        try:
            with _translated_errors():
                return [tuple(row) for row in await connection.fetch(_numbered(sql), *_storable(args))]
        except Away as error:
            self._lose(str(error))
            raise
        except asyncio.CancelledError:  # We are stopping, and will not wait for the statement's outcome.
            connection.terminate()
            raise

    async def read(self, sql: str, *args: object) -> Rows:
        async with self._reading:
            self._read_at = self._loop.time()
            return await self._fetch(self._reader, sql, args)

    async def _write(self, sql: str, *args: object) -> Rows:
        asked_at = self._loop.time()
        rows = await self._fetch(self._writer, sql, args)
        self._asked_at = asked_at
        return rows

    async def stream(self, sql: str, batch: int) -> AsyncIterator[Rows]:
        with _translated_errors():
            cursor = await self._reader.cursor(sql)
            while rows := await cursor.fetch(batch):
                yield [tuple(row) for row in rows]

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[None]:
        snapshot = self._reader.transaction(isolation="repeatable_read", readonly=True)
        with _translated_errors():
            await snapshot.start()
        yield
        with _translated_errors():
            await snapshot.commit()

    async def write_many(self, sql: str, rows: Rows) -> None:
        with _translated_errors():
            await self._writer.executemany(_numbered(sql), map(_storable, rows))

    async def columns(self, table: str) -> list[str]:
        rows = await self.read(
            "SELECT attname FROM pg_attribute"
            " WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT attisdropped",
            table,
        )
        return [name for (name,) in rows]

    async def fault(self) -> str | None:
        [(encoding, may_create)] = await self.read(
            "SELECT current_setting('server_encoding'), has_schema_privilege(current_schema(), 'CREATE')"
        )
        if not may_create:
            return (
                "Its user cannot create tables. Make that user the owner of the database, or of its schema."
            )
        if encoding not in ("UTF8", "SQL_ASCII"):
            return f"It is in {encoding}, which cannot hold every name. Create it with --encoding UTF8."
        return None

    async def size(self) -> int:
        [(size,)] = await self.read(
            "SELECT SUM(pg_total_relation_size(to_regclass(name))) FROM unnest(?::text[]) AS name",
            table_names(),
        )
        return int(size or 0)

    async def processes(self) -> Processes:
        [row] = await self.read(f"SELECT {_HELD.format(_KEYS[0])}, {_HELD.format(_STANDBY)}")
        return Processes(*row)

    async def scrub(self) -> None:
        """Do nothing, since the server's autovacuum removes deleted rows."""
