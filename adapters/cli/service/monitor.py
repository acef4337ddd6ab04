"""The HTTP endpoints `/healthz` and `/metrics`."""

import asyncio
import errno
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec

from aiohttp import web

from bot.store import StoreError
from bot.store.db.database import cause_of

from ..files import Problem
from .process_state import ProcessState

log = logging.getLogger(__name__)

_NO_METRICS = "/metrics needs one more package. In the bot's environment, run: pip install prometheus-client"


class Monitor:
    def __init__(self, process: ProcessState) -> None:
        self._process = process

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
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
                cause = cause_of(error)
                raise Problem(f"cannot listen on {host} port {port}: {cause}. Check monitor.host and port")
            if error:  # The port is most likely held by the process that this one will take over from.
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
        overloaded: Sequence[str] = ()
        down = ["database"] if self._process.name in ("starting", "disconnected") else []
        if self._process.active:
            status = self._process.active.coordinator.status()
            # Overload does not count as down, since it passes by itself and a restart would make it worse.
            overloaded = status.overloaded
            works = status.store_works and not self._process.active.keeper.unbalanced
            down = [name for name, up in {"database": works, **status.up}.items() if not up]
        return web.json_response(
            {"role": self._process.name, "down": down} | ({"overloaded": overloaded} if overloaded else {}),
            status=503 if down else 200,
        )

    async def _metrics(self, request: web.Request) -> web.Response:
        if not find_spec("prometheus_client"):
            return web.Response(status=501, text=_NO_METRICS)
        from .metrics import CONTENT_TYPE, exposition

        active, census = self._process.active, None
        with suppress(StoreError):
            census = await active.store.census() if active else None
        body = exposition(active.coordinator, census, active.keeper.last_backup) if active else exposition()
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE})
