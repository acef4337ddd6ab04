"""PostgreSQL for tests: a schema on the server at TEST_POSTGRES_URL, or a server of their own."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from .database import hang_up, sql

URL = os.environ.get("TEST_POSTGRES_URL")
SKIPPED = "PostgreSQL was not tested. To test it, set TEST_POSTGRES_URL to a database that you can spare."
needed = pytest.mark.skipif(not URL, reason=SKIPPED)
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


@contextmanager
def fresh():
    """The URL of an empty database."""
    schema = f"test_{secrets.token_hex(6)}"
    sql(URL, f"CREATE SCHEMA {schema}")
    url = f"{URL}{'&' if '?' in URL else '?'}search_path={schema}"
    try:
        yield url
    finally:
        hang_up(url)
        sql(URL, f"DROP SCHEMA {schema} CASCADE")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def programs():
    """The folder with the server's programs, which Debian keeps off the PATH."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    return next((Path(path).parent for path in found if path), None)


class Server:
    """One that a test may stop. It listens on loopback only, and wants a password."""

    password = "open-sesame"

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp()), free_port()
        self.url = f"postgres://liarsdice:{self.password}@127.0.0.1:{self.port}/postgres"
        self._user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        (self.folder / "password").write_text(self.password)
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "-U", "liarsdice", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *error):
        hang_up(self.url)
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def offer_tls(self):
        """With a certificate for 127.0.0.1 that it signed itself. Gives that file."""
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        make += " -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
        subprocess.run(
            make.split(), cwd=self.folder / "data", user=self._user, check=True, capture_output=True
        )
        sql(self.url, "ALTER SYSTEM SET ssl = on")
        self.stop()
        self.start()
        return self.folder / "data/server.crt"

    def start(self):
        self._run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {self.port} -k {self.folder}")

    def stop(self):
        """As in a crash: it must recover from its log."""
        hang_up(self.url)
        self._run("pg_ctl", "stop", "-m", "immediate")


@contextmanager
def pooled(url, **settings):
    """The URL of the same database through a PgBouncer on loopback."""
    server, port = urlsplit(url), free_port()
    settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_file": "users"}
    lines = ["[databases]", f"* = host={server.hostname} port={server.port or 5432}", "[pgbouncer]"]
    lines += [f"{name} = {value}" for name, value in settings.items()]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ini").write_text("\n".join(lines))
        Path(folder, "users").write_text(f'"{unquote(server.username)}" "{unquote(server.password or "")}"\n')
        if user := "postgres" if os.geteuid() == 0 else None:
            shutil.chown(folder, user)
        with subprocess.Popen([PGBOUNCER, "-q", "ini"], cwd=folder, user=user) as process:
            try:
                while not _listening(port):
                    assert process.poll() is None
                    time.sleep(0.01)
                yield server._replace(netloc=f"{server.netloc.rpartition('@')[0]}@127.0.0.1:{port}").geturl()
            finally:
                process.kill()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


if __name__ == "__main__":  # `python -m tests.postgres COMMAND` runs it with a server at TEST_POSTGRES_URL
    with Server() as server:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"TEST_POSTGRES_URL": server.url}).returncode)
