"""The HTTP server, which decodes and logs each request, injects faults, and calls its method."""

import asyncio
import json
import traceback
from contextlib import suppress
from dataclasses import dataclass
from email.utils import formatdate
from urllib.parse import unquote

from aiohttp import web

from . import methods
from .errors import ApiError, bad_gateway
from .schema import Upload

NAMES = {name.lower(): name for name in [*methods.METHODS, "getUpdates"]}
# A form carries these as they are, and every other parameter as JSON.
STRINGS = {"text", "caption", "parse_mode", "callback_query_id", "inline_query_id", "url", "language_code"}
MAX_UPLOAD = 50 * 2**20
DROPPED = 0


@dataclass
class Request:
    method: str
    params: dict
    status: int | None  # It is None while the request waits, and DROPPED if it ended with no response.
    time: float
    error: str = ""

    def __str__(self):
        return f"{self.time:.2f} {self.method} {str(self.params)[:400]} -> {self.status} {self.error}"


class Server:
    def __init__(self, fake):
        self._fake = fake
        self._tasks = set()
        self.faults = []
        self.gates = []

    async def start(self):
        """Listen on a free port and return it."""
        app = web.Application(client_max_size=MAX_UPLOAD)
        app.router.add_route("*", "/{path:.*}", self._handle)
        # Cancelling the handler is how a long poll learns that its client is gone.
        self._runner = web.AppRunner(app, handler_cancellation=True, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        self._site = web.TCPSite(self._runner, "127.0.0.1", 0)
        await self._site.start()
        return self._runner.addresses[0][1]

    async def stop(self):
        await self._site.stop()
        await self.drop_connections()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._runner.cleanup()

    async def drop_connections(self):
        for connection in self._runner.server.connections:
            if connection.transport:
                connection.transport.abort()
        await asyncio.sleep(0)  # The sockets close on the loop's next turn.

    async def _handle(self, http):
        prefix, _, name = http.match_info["path"].partition("/")
        request = Request(NAMES.get(name.lower(), name), {}, None, self._fake.now())
        try:
            request.params = await _decode(http)
        except ConnectionError:
            return web.Response(status=400)  # The client died while sending.
        except Exception as error:
            self._fake.violations.append(f"{name}: unreadable request: {error!r}")
            return web.json_response(ApiError(400, "Bad Request").body(), status=400)
        serving = self._serve(request, prefix, http.transport)
        if request.method == "getUpdates":
            return await serving
        # Telegram carries out a call that it has received, even if the caller stops waiting.
        task = asyncio.create_task(serving)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return await asyncio.shield(task)

    async def _serve(self, request, prefix, transport):
        fake = self._fake
        fake.requests.append(request)
        try:
            body = {"ok": True, "result": await self._call(request, prefix, transport)}
            if request.status is None:
                request.status = 200
            return self._respond(body)
        except Exception as error:
            if not isinstance(error, ApiError):
                fake.violations.append(f"the fake failed on {request}\n{traceback.format_exc()}")
                error = ApiError(500, "Internal Server Error")
            request.status, request.error = error.status, error.description
            if error.bug:
                fake.violations.append(str(request))
            return self._respond(error.body(), error.status)
        finally:
            if request.status is None:
                request.status = DROPPED
            if query := fake.queries.get(request.params.get("callback_query_id")):
                query.tried = True
            fake.changed()

    def _respond(self, body, status=200):
        return web.json_response(
            body, status=status, headers={"Date": formatdate(self._fake.now(), usegmt=True)}
        )

    async def _call(self, request, prefix, transport):
        fake, method = self._fake, request.method
        for gate in self.gates:
            if gate.method == method:
                await gate.stall(fake.changed)
        if fake.down:
            raise bad_gateway()
        if prefix != f"bot{fake.token}":
            raise ApiError(401, "Unauthorized")
        if method.lower() not in NAMES:
            raise ApiError(404, "Not Found", bug=True)
        if "Ephemeral" in method and fake.version < (10, 2):
            raise ApiError(404, "Not Found")
        # Telegram ignores what it does not know, so the call still goes ahead.
        fake.violations += fake.schema.request(method, request.params)
        chat = methods.target(fake, request.params)
        fault = next((fault for fault in self.faults if fault.matches(method, chat, request.params)), None)
        if fault:
            fault.times -= 1
            if not fault.applied:
                raise fault.error.with_traceback(None)
        if method == "getUpdates":
            # Updates were checked when they were queued.
            result = await fake.updates.get(request.params, transport)
        else:
            result = methods.METHODS[method](fake, request.params)
            fake.violations += fake.schema.result(method, result)
        if fault:
            request.status = DROPPED
            if transport:
                transport.abort()
        return result


async def _decode(http):
    if http.content_type == "application/json":
        return dict(await http.json())
    params = dict(http.query)
    if http.content_type == "multipart/form-data":
        async for part in await http.multipart():
            data = bytes(await part.read(decode=True))
            params[part.name] = Upload(unquote(part.filename), data) if part.filename else data.decode()
    else:
        params.update(await http.post())
    for key, value in params.items():
        if key not in STRINGS and isinstance(value, str):
            with suppress(ValueError):
                params[key] = json.loads(value)
    return params
