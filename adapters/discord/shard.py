"""Keeps one shard of the gateway connected, and proves on demand that it is live."""

import asyncio
import logging
from contextlib import AsyncExitStack, nullcontext, suppress

import discord

from bot.coordinator import Bucket, Later, Timer, sleep

from ..common.waiting import connect_timeout
from .addresses import shard_name
from .errors import NETWORK, cause
from .gateway import Session, Socket, open_socket
from .servers import Servers
from .sessions import Sessions

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 20
_ACK_SECONDS = 5.0  # These are real seconds, since the caller may be holding the coordinator's clock.


class Shard:
    def __init__(self, number: int, sessions: Sessions, servers: Servers) -> None:
        self._number, self._sessions, self._servers = number, sessions, servers
        self._coordinator, self._clock = sessions.coordinator, sessions.coordinator.clock
        self._label = f"Discord's gateway (shard {number})" if sessions.shards > 1 else "Discord's gateway"
        self._session: Session | None = None
        self._socket: Socket | None = None  # This is None while the shard is down.
        self._logged_problem = ""
        self._tries = Bucket(self._clock, 5, 20)
        self._heartbeats = Bucket(self._clock, 20, 1)  # This uses 80 of the 120 sends allowed in a minute.
        self._heartbeat_lock = asyncio.Lock()
        self._unsent_heartbeat: asyncio.Task[bool] | None = None  # Everyone who asks meanwhile shares it.
        self._heartbeat_timer: Timer | None = None

    async def run(self) -> None:
        """Raises ConnectionClosed if Discord objects to the token or to the number of shards."""
        while True:
            if wait := self._tries.wait():
                await sleep(self._clock, wait)
            self._tries.take()
            try:
                await sleep(self._clock, await self._connect())
            except discord.ConnectionClosed:
                raise
            except Exception as error:
                # Discord hangs up as a matter of routine, so that is logged only if it keeps happening.
                if not isinstance(error, ConnectionResetError) or self._tries.wait():
                    self._log(f"cannot be reached ({cause(error)})")

    async def prove_live(self) -> None:
        """Returns once a heartbeat sent after this call is answered, so all before it has been read."""
        if self._socket is None or not await asyncio.shield(self._next_heartbeat()):
            raise Later

    async def _connect(self) -> float:
        """Serves one connection until it fails. It returns only if it must wait for a session.

        Each failure gives up something more: first the address for resuming, and then the session.
        """
        sessions, session = self._sessions, self._session
        url = (session and session.resume_url) or sessions.url
        self._session = session and session._replace(resume_url=None)
        async with AsyncExitStack() as stack:
            async with nullcontext() if session else sessions.turn(), connect_timeout(self._clock):
                socket = await stack.enter_async_context(open_socket(sessions.client, url))
                if session:
                    self._session = self._session if session.resume_url else None
                    await socket.resume(sessions.token, session._replace(resume_url=url))
                elif wait := await sessions.take():
                    return wait
                else:
                    await socket.identify(sessions.token, self._number, sessions.shards)
                while socket.servers is None:
                    try:
                        await socket.read()
                    finally:  # Discord may say that the session is over before it has resumed.
                        self._session = socket.session and self._session
            self._servers.joined(socket.servers)
            self._up(socket)
            try:
                while True:
                    await socket.read()
            except asyncio.CancelledError:
                await socket.close(end_session=True)
                raise
            finally:
                self._session = socket.session
                self._down()

    def _up(self, socket: Socket) -> None:
        self._socket = socket
        self._schedule_heartbeat(min(_HEARTBEAT_SECONDS, socket.heartbeat_seconds))
        self._coordinator.up(shard_name(self._number))
        if self._logged_problem:
            self._logged_problem = ""
            log.info("%s is connected again", self._label)

    def _down(self) -> None:
        self._socket = None
        if self._heartbeat_timer:
            self._heartbeat_timer.cancel()
        self._coordinator.down(shard_name(self._number))

    def _log(self, problem: str) -> None:
        if problem != self._logged_problem:
            self._logged_problem = problem
            log.warning("%s %s; connecting afresh", self._label, problem)

    def _schedule_heartbeat(self, seconds: float) -> None:
        def beat() -> None:
            if not self._coordinator.tasks.closing:
                self._schedule_heartbeat(seconds)
                self._next_heartbeat()

        self._heartbeat_timer = self._clock.later(seconds, beat)

    def _next_heartbeat(self) -> asyncio.Task[bool]:
        self._unsent_heartbeat = self._unsent_heartbeat or self._coordinator.tasks.spawn(self._heartbeat())
        return self._unsent_heartbeat

    async def _heartbeat(self) -> bool:
        async with self._heartbeat_lock:
            await asyncio.sleep(min(self._heartbeats.wait(), 1))
            self._unsent_heartbeat = None
            if (socket := self._socket) is None:
                return False
            self._heartbeats.take()
            with suppress(*NETWORK):
                async with asyncio.timeout(_ACK_SECONDS):
                    return await socket.round_trip()
            if self._socket is socket:
                self._log("has gone silent")
                self._down()
                await socket.close()
            return False
