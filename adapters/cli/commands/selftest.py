"""`liarsdice selftest`: has the bot prove itself in a real chat, and saves a report."""

import asyncio
import os
import platform
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

import msgspec

from bot.coordinator import Clock, SystemClock, sleep
from bot.features.selftest.report import REST, STOPPED, Line, Progress
from bot.features.selftest.session import STOP, SelfTests
from bot.store import StoreError
from bot.store.db.database import Unsuitable

from ..files import Problem
from ..service.admin_server import hand_in, new_order
from ..service.config import Config, load
from ..service.logs import redacted
from ..service.opening import look_at, unusable
from ..service.process_state import ProcessState
from ..service.run import cancel_once, prepare, run_loop, serve, stopping_at_a_signal
from ..version import commit, described, version

PATIENCE = 30.0
_POLL = 0.5
_CLEAN_UP_POLLS = 60


class Trial:
    """A trial follows one self-test. It runs the bot only if none is active, as two would split the taps."""

    def __init__(self, config: Config, clock: Clock) -> None:
        self._config, self._clock, self._id = config, clock, secrets.token_hex(8)
        self._process = ProcessState()
        self._serving: asyncio.Task[None] | None = None
        self.lines: list[Line] = []
        self._notices: list[str] = []
        self._finished = False

    async def follow(self) -> None:
        """Print the test's progress until it ends. Raises Problem if it cannot begin."""
        try:
            await self._until_finished(self._id)
        except asyncio.CancelledError:
            print("\nStopping, and cleaning up.", flush=True)
            with suppress(Problem, StoreError, TimeoutError):
                async with asyncio.timeout(_POLL * _CLEAN_UP_POLLS):
                    await self._until_finished(f"{self._id} {STOP}")
            if not self._was_cut_short:  # The bot may be in no state to say so.
                self._show([*self.lines, STOPPED])
        except (Problem, StoreError) as error:
            problem = error if isinstance(error, Problem) else unusable(self._config, error)
            if not (self.lines or self._notices or self._process.otherwise == "disconnected"):
                raise problem from None
            print(f"liarsdice: {problem}", flush=True)  # It may name a path, so the report leaves it out.
            self._show([*self.lines, Line("The bot", "failed", "It stopped. Run: liarsdice doctor")])
        finally:
            if self._serving:
                cancel_once(self._serving)
                await asyncio.gather(self._serving, return_exceptions=True)

    async def _until_finished(self, subject: str) -> None:
        while True:
            if progress := await self._ask(subject):
                if progress.refusal:
                    raise Problem(progress.refusal)
                self._show(progress.lines)
                for notice in progress.notices[len(self._notices) :]:
                    print(f"\n{notice}\n", flush=True)
                self._notices = progress.notices
                if progress.finished:
                    self._finished = True
                    return
            await sleep(self._clock, _POLL)

    async def _ask(self, subject: str) -> Progress | None:
        """Return None while the bot is starting. Raises Problem."""
        if lost := self._process.lost:  # A bot would wait for its database, but the test has ended with it.
            raise Problem(lost.text)
        if active := self._process.active:
            return SelfTests.of(active.store).obey(active.coordinator.core, subject)
        if self._serving and self._serving.done():
            self._serving.result()
        if self._serving and self._process.otherwise == "standby":  # Another bot took the lock first.
            cancel_once(self._serving)
            await asyncio.wait([self._serving])
            self._serving = None
        if self._serving:
            return None
        if progress := await self._ask_the_active_bot(subject):
            return progress
        if self._notices:
            raise Problem("the bot stopped during the self-test")
        print("No bot is running, so this command is the bot until the test is over.", flush=True)
        self._process = ProcessState()
        self._serving = asyncio.create_task(serve(self._config, self._process, self._clock))
        return None

    async def _ask_the_active_bot(self, subject: str) -> Progress | None:
        try:
            async with look_at(self._config) as database:
                reply = await hand_in(self._config, database, new_order("selftest", subject), PATIENCE)
        except Unsuitable:  # If the database is not merely new, starting the bot says what is wrong.
            return None
        if reply and not reply.done:
            raise Problem(reply.text)
        return msgspec.json.decode(reply.text, type=Progress) if reply else None

    def _show(self, lines: list[Line]) -> None:
        for line in lines:
            if line not in self.lines:
                print(line, flush=True)
        self.lines = lines

    def report(self) -> str:
        libraries = ", ".join(
            f"{name} {metadata.version(name)}" for name in ("discord.py", "python-telegram-bot")
        )
        proxied = [
            name for name, adapter in self._config.platforms.items() if getattr(adapter, "api_url", "")
        ]
        head = [
            f"Self-test of {described(version(), commit())}, {datetime.now(UTC):%Y-%m-%d}",
            f"Python {platform.python_version()} on {platform.system()}, {libraries}",
            *(f"{name}.api_url is set" for name in proxied),
        ]
        return (
            redacted("\n".join([*head, "", *map(str, self.lines), "", self.summary()]), self._config.tokens)
            + "\n"
        )

    def summary(self) -> str:
        outcomes = [line.outcome for line in self.lines]
        return ", ".join(f"{outcomes.count(each)} {each}" for each in ("passed", "failed", "skipped")) + "."

    @property
    def _was_cut_short(self) -> bool:
        return any(line.name == REST for line in self.lines)

    @property
    def succeeded(self) -> bool:
        """A test that never reached a chat, or was cut short, has proved nothing."""
        whole = self._finished and bool(self.lines) and not self._was_cut_short
        return whole and all(line.outcome != "failed" for line in self.lines)


def _save(report: str) -> str:
    path = Path(f"liarsdice-selftest-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.txt").resolve()
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(report)
    except OSError as error:
        return f"The report cannot be saved in this folder ({error.strerror}), so here it is:\n\n{report}"
    return f"The report is in {path}. It holds no token, name or chat id, so you can attach it to a bug."


def selftest(path: Path | None) -> int:
    prepare(config := load(path, os.environ))
    trial = Trial(config, SystemClock())
    run_loop(stopping_at_a_signal(trial.follow()))
    print(f"\n{trial.summary()}\n{_save(trial.report())}")
    return int(not trial.succeeded)
