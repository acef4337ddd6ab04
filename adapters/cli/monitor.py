"""`/healthz` and `/metrics`."""

import asyncio
import errno
import logging
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.util import find_spec
from typing import Literal

from aiohttp import web

from bot.coordinator import Coordinator
from bot.store import Store, StoreError

from .files import Problem

log = logging.getLogger(__name__)

_NO_METRICS = "/metrics needs one more package. In the bot's environment, run: pip install prometheus-client"


class Monitor:
    def __init__(self) -> None:
        self.role: Literal["starting", "standby", "active", "disconnected"] = "starting"
        self._active: tuple[Coordinator, Store] | None = None

    @contextmanager
    def watching(self, coordinator: Coordinator, store: Store) -> Iterator[None]:
        self.role, self._active = "active", (coordinator, store)
        try:
            yield
        finally:
            self.role, self._active = "disconnected", None

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        if not port:
            yield
            return
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await runner.setup()

        async def listen() -> OSError | None:
            site = web.TCPSite(runner, host, port)
            try:
                await site.start()
            except OSError as error:
                await site.stop()
                return error
            log.info("Serving /healthz and /metrics on %s", site.name)
            return None

        async def keep_trying() -> None:
            while await listen():  # noqa: ASYNC110
                await asyncio.sleep(1)

        retrying = None
        try:
            if (error := await listen()) and error.errno != errno.EADDRINUSE:
                cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
                raise Problem(f"cannot listen on {host} port {port}: {cause}. Check monitor.host and port")
            if error:  # most likely by the process that this one will take over from
                log.warning("Port %d is taken. /healthz and /metrics will be served once it is free.", port)
                retrying = asyncio.create_task(keep_trying())
            if not find_spec("prometheus_client"):
                log.warning("%s", _NO_METRICS)
            yield
        finally:
            if retrying:
                retrying.cancel()
            await runner.cleanup()

    async def _health(self, request: web.Request) -> web.Response:
        down = ["database"] if self.role in ("starting", "disconnected") else []
        if self._active:
            status = self._active[0].status()
            down = [name for name, up in {"database": status.store_works, **status.up}.items() if not up]
        return web.json_response({"role": self.role, "down": down}, status=503 if down else 200)

    async def _metrics(self, request: web.Request) -> web.Response:
        if not find_spec("prometheus_client"):
            return web.Response(status=501, text=_NO_METRICS)
        from .metrics import CONTENT_TYPE, exposition

        active, census = self._active, None
        with suppress(StoreError):
            census = await active[1].census() if active else None
        body = exposition(active[0] if active else None, census)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})
