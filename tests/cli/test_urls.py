"""PostgreSQL URLs as providers give them, on a server of the tests' own that offers TLS."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bot.store import Store
from tests import postgres
from tests.database import patiently, sql

from . import command

shell = command.shell
pytestmark = [
    postgres.needed,
    pytest.mark.skipif(
        not (postgres.programs() and shutil.which("openssl")), reason="needs initdb and openssl"
    ),
]
PASTED = (
    "sslmode=require&channel_binding=require&connect_timeout=10",
    "sslmode=require&supa=base-pooler.x&workaround=supabase-pooler.vercel",
    "schema=public&pgbouncer=true&connection_limit=1&pool_timeout=0&sslaccept=accept_invalid_certs",
    "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5&tcp_user_timeout=9",
    "gssencmode=disable&target_session_attrs=read-write&sslsni=1&sslcompression=0&client_encoding=auto",
    "ssl=true&connect_timeout=0&application_name=&",
    "sslmode=no-verify",
)


@pytest.fixture(scope="module")
def server():
    with postgres.Server() as server:
        server.certificate = server.offer_tls()
        yield server


@pytest.fixture
def doctor(shell, monkeypatch, server, tmp_path):
    """What it says of the database."""
    monkeypatch.setenv("HOME", str(tmp_path))

    async def doctor(options, url=server.url):
        monkeypatch.setenv("DATABASE_URL", f"{url}?{options}")
        result = await shell.call("doctor")
        assert server.password not in result.out + result.err and "SECRET" not in result.out + result.err
        return result.out.splitlines()[-1]

    return doctor


async def test_they_work_as_pasted(doctor, server, monkeypatch):
    for options in PASTED:
        if "channel_binding" in options:  # that provider's certificates have a public root
            monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        else:
            monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        assert (await doctor(options)).startswith("ok "), options


async def test_options_take_effect_on_both_connections(server):
    sql(server.url, 'CREATE SCHEMA "Dice"')
    options = "schema=Dice&application_name=mine&options=-c%20work_mem%3D7MB&timezone=Asia/Tokyo&ssl=true"
    question = (
        "SELECT current_schema(), application_name, current_setting('work_mem'), current_setting('timezone'),"
        " ssl FROM pg_stat_activity JOIN pg_stat_ssl USING (pid) WHERE pid = pg_backend_pid()"
    )
    async with (
        Store.open(f"{server.url}?{options}", patiently) as store,
        store.database.transaction() as run,
    ):
        for ask in (run, store.database.read):
            assert await ask(question) == [("Dice", "mine", "7MB", "Asia/Tokyo", True)]


async def test_the_systems_roots_check_the_certificate_and_its_name(doctor, server, monkeypatch):
    for options in ("sslrootcert=system", "sslmode=verify-full", "sslmode=require&sslaccept=strict"):
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        assert "TLS failed" in await doctor(options)
        monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
        assert (await doctor(options)).startswith("ok ")
        assert "mismatch" in await doctor(options, server.url.replace("127.0.0.1", "localhost"))


async def test_what_cannot_be_honoured_is_named_and_no_password_is(doctor):
    for options, words in {
        "gssencmode=require": "'gssencmode', that the bot cannot honour",
        "require_auth=scram-sha-256": "'require_auth', that the bot cannot honour",
        "connect_timeout=SECRET": "'connect_timeout', that is not valid",
        "channel_binding=SECRET": "'channel_binding', that is not valid",
        "work_mem=SECRET": "'work_mem', that is not valid",
        "sslmod=require": "'sslmod', that is not valid",
        "password=half&SECRET=rest": "an option that is not valid",
        "sslmode=verify-ca": "sslrootcert=FILE",
        "target_session_attrs=standby": "target_session_attrs",
    }.items():
        assert words in await doctor(options)


async def test_asking_for_channel_binding_insists_on_tls(doctor):
    if sql(postgres.URL, "SHOW ssl") == [("on",)]:
        pytest.skip("the server at TEST_POSTGRES_URL offers TLS")
    assert "does not offer" in await doctor("channel_binding=require", postgres.URL.partition("?")[0])


async def test_a_service_file_gives_the_login_and_its_protections(doctor, server):
    Path(".pg_service.conf").write_text(
        f"[dice]\nuser=liarsdice\npassword={server.password}\n"
        f"dbname=postgres\nchannel_binding=require\nsslrootcert={server.certificate}\n"
    )
    assert (await doctor("service=dice", f"postgres://127.0.0.1:{server.port}")).startswith("ok ")
    assert "mismatch" in await doctor("service=dice", f"postgres://localhost:{server.port}")


@pytest.mark.parametrize(
    ("options", "closed", "outcome"),
    [
        ("", "home", "ok   Database postgres://"),
        ("sslmode=require", "home", "ok   Database postgres://"),
        ("sslmode=verify-full", "home", "ok   Database postgres://"),
        ("sslrootcert=home/root.crt&sslmode=verify-ca", "home", "keep such files in /var/lib/liarsdice"),
        ("sslmode=require", "home/.postgresql", "keep such files in /var/lib/liarsdice"),
    ],
)
def test_a_home_folder_that_systemd_has_closed(shell, server, tmp_path, options, closed, outcome):
    Path("home/.postgresql").mkdir(parents=True)
    Path(closed).chmod(0)
    environ = {
        "HOME": str(tmp_path / "home"),
        "SSL_CERT_FILE": str(shutil.copy(server.certificate, "ca.crt")),
    }
    environ["DATABASE_URL"] = f"{server.url}?{options}"
    heed_modes = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    done = subprocess.run(
        [*heed_modes, command.PROGRAM, "doctor"], env=os.environ | environ, capture_output=True, text=True
    )
    Path(closed).chmod(0o700)
    assert outcome in done.stdout
