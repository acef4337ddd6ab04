"""The HTTP server, which takes each request through outages, gates, faults and limits to its route."""

import json
import traceback

from aiohttp import web

from .checks import MIB
from .errors import Page, Refusal
from .gateway import RESUME_PATH
from .routes import find_route
from .schema import check_schema
from .traffic import Limiter, Request

API = "/api/v10"


class Server:
    def __init__(self, fake):
        self.fake = fake
        self.limiter = Limiter(fake)
        self.faults, self.gates = [], []

    async def start(self):
        app = web.Application(client_max_size=200 * MIB)
        app.router.add_route("*", "/{path:.*}", self._serve)
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self.runner.setup()
        return await self.listen()

    async def listen(self, tls=None):
        await web.TCPSite(self.runner, "127.0.0.1", 0, backlog=1024, ssl_context=tls).start()
        return self.runner.addresses[-1][1]

    async def stop(self):
        for gate in self.gates:
            gate.release()
        await self.runner.cleanup()

    async def _serve(self, http):
        try:
            if http.transport:
                self.fake.callers.add(http.transport.get_extra_info("peername"))
            return await (self.fake.gateway.serve if http.path in ("/", RESUME_PATH) else self._rest)(http)
        except ConnectionError:  # The bot died in the middle of its request.
            return web.Response(status=400)
        except Exception:
            self.fake.violations.append(
                f"the fake failed on {http.method} {http.path}: {traceback.format_exc()}"
            )
            return web.Response(status=400)  # A 500 would be retried, slowly.
        finally:
            self.fake.notify()

    async def _rest(self, http):
        fake, path = self.fake, http.path.removeprefix(API)
        body, files = await _read(http)
        counted = not path.startswith(("/interactions/", "/webhooks/"))
        request = Request(http.method, path, body, fake.now(), counted, files=files, query=dict(http.query))
        fake.requests.append(request)
        for gate in self.gates:
            if gate.matches(request) and not gate.opened.is_set():
                self._excuse(request)
                gate.held.append(request)
                fake.notify()
                await gate.opened.wait()
        headers = {"Via": "1.1 google"}  # discord.py takes a 429 without this header for a ban.
        try:
            result = self._disturb(request, http, headers)
            request.status = 204 if result is None else 200
        except Page as page:
            request.status = page.status
            return web.Response(status=page.status, text="<html>Blocked</html>", content_type="text/html")
        except Refusal as refusal:
            request.status, request.code, result = refusal.status, refusal.body["code"], refusal.body
            headers |= refusal.headers
        except ConnectionAbortedError:
            request.status = 0
            if http.transport:
                http.transport.abort()
            raise
        if result is None:
            return web.Response(status=204, headers=headers)
        if path.endswith("/callback") and request.status == 200 and not _wants_response(http):
            request.status = 204
            return web.Response(status=204, headers=headers)
        # The type has no charset, because discord.py parses the body only if it is exactly this.
        headers["Content-Type"] = "application/json"
        return web.Response(status=request.status, body=json.dumps(result).encode(), headers=headers)

    def _disturb(self, request, http, headers):
        if self.fake.down:
            self._excuse(request)
            raise Refusal(0, status=503)
        fault = next((fault for fault in self.faults if fault.times != 0 and fault.matches(request)), None)
        if not fault:
            return self._apply(request, http, headers)
        if fault.times:
            fault.times -= 1
        retried = fault.status and (fault.status == 429 or fault.status >= 500)
        self._excuse(request, refused=not retried)
        if fault.applied:
            self._apply(request, http, headers)
        raise fault.refusal() if fault.status else ConnectionAbortedError

    def _apply(self, request, http, headers):
        try:
            template, handler, arguments = find_route(request)
            if request.counted and http.headers.get("Authorization") != f"Bot {self.fake.token}":
                raise Refusal(0, status=401)
            self.limiter.admit(request, template, headers)
            if request.method not in ("GET", "DELETE"):
                self._check(request, template)
            return handler(self.fake, request, *arguments)
        except Refusal as refusal:
            if refusal.bug:
                self.fake.violations.append(f"{request.method} {request.path}: {refusal.bug}")
                self._excuse(request, refused=True, excused=False)
            raise

    def _check(self, request, template):
        if request.body is None:
            raise Refusal(50035, bug="no body")
        check_schema(request.method, template, request.body)

    def _excuse(self, request, refused=False, excused=True):
        """Tell an interaction that its first response was stopped on the way."""
        parts = request.path.split("/")
        if parts[-1] == "callback" and (interaction := self.fake.interactions.get(parts[-2])):
            interaction.excused |= excused
            interaction.refused |= refused


def _wants_response(http):
    return http.query.get("with_response", "").lower() in ("1", "true")


async def _read(http):
    """Returns the JSON body, and the files by their index."""
    if http.content_type != "multipart/form-data":
        return json.loads(await http.read() or "null"), {}
    body, files = {}, {}
    async for part in await http.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files[part.name.removeprefix("files[").removesuffix("]")] = part.filename, data
    return body, files
