"""What may stand between the bot and the fake: TLS with a root of its own, and a proxy."""

import asyncio
import ssl
import subprocess
from contextlib import suppress


def self_signed(folder):
    """Returns a server's context for 127.0.0.1, and the file of the certificate to trust."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    options = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=fake"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    command = ["openssl", "req", *options.split(), *names, "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, certificate


class Proxy:
    """Tunnels to one loopback port, and nowhere else."""

    def __init__(self, port):
        self._port = port
        self.tunnels = set()  # This holds the address from which each tunnel reached the fake.

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *error):
        self._server.close()

    async def _serve(self, reader, writer):
        if not (await reader.readuntil(b"\r\n\r\n")).startswith(b"CONNECT 127.0.0.1:%d " % self._port):
            writer.write(b"HTTP/1.1 403 Forbidden\r\n\r\n")
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self.tunnels.add(far_writer.get_extra_info("sockname"))
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        with suppress(asyncio.CancelledError):  # The tunnel is cancelled when the test ends.
            await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))


async def _pipe(reader, writer):
    try:
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                writer.write(data)
    finally:
        writer.close()
