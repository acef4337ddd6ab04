"""One shard of the gateway: keep it connected, and prove on demand that it is live."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from bot.coordinator import Bucket, Coordinator, Later, Timer, sleep

from .addresses import shard_name
from .errors import NETWORK, cause
from .internals import Session, Socket, dial
from .sessions import Sessions
from .waiting import Deadline, deadline

log = logging.getLogger(__name__)

PULSE_SECONDS = 20  # between proofs that nobody has asked for
ACK_SECONDS = 5.0  # real ones, since the caller may be holding the clock


class Shard:
    def __init__(
        self,
        coordinator: Coordinator,
        client: discord.Client,
        number: int,
        sessions: Sessions,
        joined: Callable[[Iterable[int]], None],
    ) -> None:
        self._coordinator, self._client, self._sessions, self._joined = coordinator, client, sessions, joined
        self._clock, self._number, self._name = coordinator.clock, number, shard_name(number)
        self._label = f"Discord's gateway (shard {number})" if sessions.shards > 1 else "Discord's gateway"
        self._session: Session | None = None
        self._live: tuple[Socket, Deadline] | None = None
        self._logged = ""  # what was last said to be wrong
        self._tries = Bucket(self._clock, 5, 20)
        self._beats = Bucket(self._clock, 20, 1)  # at most 80 of the 120 sends allowed in a minute
        self._beating = asyncio.Lock()
        self._next_beat: asyncio.Task[bool] | None = None  # not yet sent, so it will do for any new waiter
        self._pulse: Timer | None = None

    async def run(self) -> None:
        """Raises ConnectionClosed if Discord objects to the token or to the number of shards."""
        while True:
            if wait := self._tries.wait():
                await sleep(self._clock, wait)
            self._tries.take()
            if not self._session:
                await self._sessions.queue()
            try:
                await sleep(self._clock, await self._connect())
            except discord.ConnectionClosed:
                raise
            except Exception as error:
                self._failed(error)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, ConnectionResetError) and not self._tries.wait():
            return  # Discord hangs up as a matter of routine
        self._say(f"cannot be reached ({cause(error)})")

    def _say(self, problem: str) -> None:
        if problem != self._logged:
            self._logged = problem
            log.warning("%s %s; connecting afresh", self._label, problem)

    async def _connect(self) -> float:
        """Serve one connection until it fails. Returns only if there is no session to be had, with the wait.

        Each failure gives up something more: first the address for resuming, and then the session.
        """
        session = self._session
        self._session = session and session._replace(url=None)
        async with deadline(self._clock) as limit, dial(self._client, session and session.url) as socket:
            if session:
                self._session = self._session if session.url else None
                await socket.carry_on(session)
            elif wait := await self._sessions.take():
                return wait
            else:
                await socket.begin(self._number, self._sessions.shards)
            while socket.servers is None:
                await socket.read()
            self._joined(socket.servers)
            self._up(socket, limit)
            try:
                while True:
                    await socket.read()
            except asyncio.CancelledError:
                if self._live:  # it is not the deadline: we are stopping
                    await socket.hang_up(for_good=True)
                raise
            finally:
                self._session = socket.session
                self._down()

    def _up(self, socket: Socket, limit: Deadline) -> None:
        limit.lift()
        self._live = socket, limit
        self._pulse = self._clock.later(PULSE_SECONDS, self._take_pulse)
        self._coordinator.up(self._name)
        if self._logged:
            self._logged = ""
            log.info("%s is connected again", self._label)

    def _down(self) -> None:
        self._live = None
        if self._pulse:
            self._pulse.cancel()
        self._coordinator.down(self._name)

    def _take_pulse(self) -> None:
        if not self._coordinator.tasks.closing:
            self._pulse = self._clock.later(PULSE_SECONDS, self._take_pulse)
            self._ask()

    async def prove(self) -> None:
        """Return once a heartbeat sent after this call is answered, and so all before it has been read."""
        if self._live is None or not (await asyncio.shield(self._ask())):
            raise Later

    def _ask(self) -> asyncio.Task[bool]:
        self._next_beat = self._next_beat or self._coordinator.tasks.spawn(self._beat())
        return self._next_beat

    async def _beat(self) -> bool:
        async with self._beating:
            await asyncio.sleep(min(self._beats.wait(), 1))
            self._next_beat = None
            if (live := self._live) is None:
                return False
            socket, limit = live
            self._beats.take()
            with suppress(discord.ConnectionClosed, *NETWORK):
                async with asyncio.timeout(ACK_SECONDS):
                    return await socket.round_trip()
            if self._live is live:
                self._say("has gone silent")
                self._down()
                limit.expire()
            return False
