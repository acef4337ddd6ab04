"""A server that poses as the database gets no password that the URL's options would keep from it."""

import asyncio
import os
import shutil
import ssl
import struct
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from . import command

shell = command.shell
pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")

ASKS_FOR_TLS = struct.pack("!i", 80877103)


class Impostor:
    """It asks for the password in the clear, and offers TLS only while it has a certificate."""

    def __init__(self, tls):
        self.tls, self.passwords = tls, []

    async def serve(self, reader, writer):
        async def message():
            return await reader.readexactly(int.from_bytes(await reader.readexactly(4)) - 4)

        with suppress(OSError, EOFError):
            if await message() == ASKS_FOR_TLS:
                writer.write(b"S" if self.tls else b"N")
                if self.tls:
                    await writer.start_tls(self.tls)
                await message()
            writer.write(b"R" + struct.pack("!ii", 8, 3))
            await reader.readexactly(1)
            self.passwords.append(await message())
        writer.close()


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    for name in ("impostor", "genuine"):
        make = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name}"
        make += f" -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
        subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
async def impostor(shell, monkeypatch, tmp_path, certificates):
    for name in [name for name in os.environ if name.startswith("PG")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copy(certificates / "genuine.crt", tmp_path)
    Path(".pg_service.conf").write_text("[bound]\nchannel_binding=require\n[full]\nsslmode=verify-full\n")
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificates / "impostor.crt", certificates / "impostor.key")
    impostor = Impostor(tls)
    async with await asyncio.start_server(impostor.serve, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]

        async def refusal(options, variables="", host=f"127.0.0.1:{port}"):
            monkeypatch.setenv("DATABASE_URL", f"postgres://ann:SECRET@{host}/dice?{options}")
            for variable in variables.split():
                monkeypatch.setenv(*variable.split("="))
            return (await shell.call("backup", "copy.db")).refusal

        impostor.refusal = refusal
        yield impostor


@pytest.mark.parametrize(
    ("options", "variables", "cause"),
    [
        ("channel_binding=require", "", "sslrootcert=FILE"),
        ("sslmode=require&channel_binding=require", "", "sslrootcert=FILE"),
        ("sslmode=prefer&channel_binding=require", "", "sslrootcert=FILE"),
        ("sslmode=disable&channel_binding=require", "", "sslrootcert=FILE"),
        ("channel_binding=require", "PGSSLMODE=allow", "sslrootcert=FILE"),
        ("sslmode=require", "PGCHANNELBINDING=require", "sslrootcert=FILE"),
        ("sslmode=require&ssl=verify-full", "", "TLS failed"),
        ("sslrootcert=genuine.crt", "", "TLS failed"),
        ("application_name=bot#1&sslmode=verify-full", "", "TLS failed"),
        ("service=bound", "", "TLS failed"),
        ("service=full", "PGSSLMODE=prefer", "TLS failed"),
        ("", "PGSERVICE=full", "TLS failed"),
        ("service=absent", "", ".pg_service.conf"),
        ("", "PGREQUIREAUTH=scram-sha-256", "PGREQUIREAUTH"),
        ("", "PGGSSENCMODE=require", "PGGSSENCMODE"),
        ("", "PGREQUIREPEER=postgres", "PGREQUIREPEER"),
        ("", "PGSSLCERTMODE=require", "PGSSLCERTMODE"),
        ("", "PGSSLCRLDIR=revoked", "PGSSLCRLDIR"),
        ("sslsni=0", "", "'sslsni'"),
        ("channelBinding=require", "", "'channelBinding'"),
        ("slmode=verify-full", "", "'slmode'"),
        ("connect_timeout=5&amp;sslmode=verify-full", "", "'amp;sslmode'"),
    ],
)
async def test_a_self_signed_server_gets_no_password(impostor, options, variables, cause):
    line = await impostor.refusal(options, variables)
    assert impostor.passwords == []
    assert cause in line and "SECRET" not in line


@pytest.mark.parametrize(
    ("options", "variables"),
    [
        ("sslmode=prefer&channel_binding=require", ""),
        ("sslmode=prefer&ssl=true", ""),
        ("sslmode=allow&requiressl=1", ""),
        ("requiressl=1", "PGSSLMODE=disable"),
        ("", "PGREQUIRESSL=1"),
    ],
)
async def test_a_server_without_tls_gets_no_password(impostor, options, variables):
    impostor.tls = None
    line = await impostor.refusal(options, variables)
    assert impostor.passwords == []
    assert "does not offer" in line


@pytest.mark.skipif(os.name == "nt", reason="needs Unix sockets")
async def test_a_socket_cannot_bind_a_channel(impostor):
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        async with await asyncio.start_unix_server(impostor.serve, f"{folder}/.s.PGSQL.5432"):
            line = await impostor.refusal(f"host={folder}&channel_binding=require", host="")
    assert impostor.passwords == []
    assert "Unix socket" in line


@pytest.mark.parametrize(
    ("options", "variables"),
    [("sslmode=require", ""), ("channel_binding=disable", "PGCHANNELBINDING=require")],
)
async def test_options_that_ask_for_no_proof_get_none(impostor, options, variables):
    await impostor.refusal(options, variables)
    assert b"SECRET\0" in impostor.passwords
