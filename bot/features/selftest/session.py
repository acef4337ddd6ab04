"""A self-test from its order to its end: the one-time code, the operator's taps, and stopping."""

import asyncio
import copy
import logging
import secrets

from bot.coordinator.core.clock import sleep, within
from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.screens import Argument, Command, Screen, Usage, say
from bot.screens.language.commands import MODERATORS
from bot.store import Store
from bot.store.owned import Repository

from .chat import SEEN, VERB, Chat
from .checks import Checks, Owner
from .report import REST, Progress

log = logging.getLogger(__name__)

STOP = "stop"
CODE_SECONDS = 600
_CONNECT_SECONDS = 45
_CLOSE_SECONDS = 5  # Docker kills a process ten seconds after asking it to stop.
_ABANDONED_SECONDS = 60  # A command that has not asked for news in this long has been killed.

feature = Feature()


class SelfTest:
    def __init__(self, core: Core, test_id: str) -> None:
        self._core, self.id, self.progress = core, test_id, Progress()
        self.code = "".join(secrets.choice("ABCDEFGHJKMNPQRSTUVWXYZ") for _ in range(8))
        self.checks = asyncio.Future[Checks]()  # The operator's code sets this.
        self.asked_at = core.clock.now()
        self._work = core.tasks.tie(self._run())
        self._stop_if_abandoned()

    def stop(self) -> None:
        if not (self._work.cancelling() or self._is_cleaning_up):
            self._work.cancel()

    async def close(self) -> None:
        """Stop, and give the cleaning up only a little time."""
        self.stop()
        await asyncio.wait([self._work], timeout=_CLOSE_SECONDS)
        self._work.cancel()
        await asyncio.wait([self._work])

    @property
    def _is_cleaning_up(self) -> bool:
        return self.checks.done() and self.checks.result().cleaning_up

    def _stop_if_abandoned(self) -> None:
        if self._core.clock.now() - self.asked_at > _ABANDONED_SECONDS:
            self.stop()
        elif not self._work.done():
            self._core.clock.later(5, self._stop_if_abandoned)

    @property
    def is_over(self) -> bool:
        return self._work.done()

    async def _run(self) -> None:
        core, progress = self._core, self.progress
        try:
            if not (platforms := await self._connected()):
                progress.skipped(REST, "no platform is connected")
                return
            usage = Usage(VERB, f"code={self.code}")
            ways = [
                f"\n  {name.title()}:  {core.connections.platform(name).spell(usage)}" for name in platforms
            ]
            progress.notices.append(f"Send this in a channel or group that has the bot:{''.join(ways)}")
            if not await within(core.clock, CODE_SECONDS, self.checks):
                progress.skipped(REST, "the code did not arrive. If you sent it, run: liarsdice doctor")
                return
            checks = self.checks.result()
            progress.notices.append("The code has arrived. Follow the bot's messages in that chat.")
            for name in platforms:
                if name != checks.chat.platform.name:
                    progress.skipped(
                        f"A chat on {name.title()}", "run the self-test again, and send its code there"
                    )
            await checks.run()
        except asyncio.CancelledError:
            progress.stopped()
        except Exception as error:
            log.exception("The self-test failed. This is a bug: please report it, with these lines")
            progress.failed(
                "The self-test", f"It met a bug ({type(error).__name__})", "Report it, with the log."
            )

    async def _connected(self) -> list[str]:
        """Wait for the platforms to connect and take the commands, and list those that have connected."""
        core, progress = self._core, self.progress
        give_up = core.clock.now() + _CONNECT_SECONDS

        def is_settled(name: str) -> bool:
            faults = core.health.faults()
            return bool(faults.get(f"{name} token")) or (is_up(name) and f"{name} commands" in faults)

        def is_up(name: str) -> bool:
            return core.connections.up_since.get(name) is not None

        def names() -> list[str]:
            return [name for name in core.connections.up_since if ":" not in name]

        while core.clock.now() < give_up and not (names() and all(map(is_settled, names()))):
            await sleep(core.clock, 0.25)
        faults = core.health.faults()
        for name in names():
            connection, commands = f"{name.title()}'s connection", f"{name.title()}'s commands"
            if not is_up(name):
                fault = faults.get(f"{name} token") or faults.get(f"{name} updates")
                progress.failed(connection, fault.text if fault else "It is down. Run: liarsdice doctor")
                continue
            progress.passed(connection)
            if fault := faults.get(f"{name} commands"):
                progress.failed(commands, fault.text)
            elif f"{name} commands" in faults:
                progress.passed(commands)
            else:
                progress.failed(commands, "They are not registered yet", "The bot's log says why.")
        return [name for name in names() if is_up(name)]


class SelfTests(Repository):
    """One self-test runs at a time, and nothing of it is stored."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.current: SelfTest | None = None
        self.owner: Owner | None = None

    async def close(self) -> None:
        if self.current:
            await self.current.close()

    def obey(self, core: Core, order: str) -> Progress:
        """An order is a test's id, and perhaps STOP. A new id begins a test. Give its progress so far."""
        test_id, _, verb = order.partition(" ")
        if (test := self.current) is None or test.id != test_id:
            if verb == STOP:
                return Progress(finished=True)
            if test and not test.is_over:
                return Progress(refusal="another self-test is running. Stop it, or wait for it to end")
            test = self.current = SelfTest(core, test_id)
        test.asked_at, test.progress.finished = core.clock.now(), test.is_over
        if verb == STOP:
            test.stop()
        return copy.deepcopy(test.progress)


CODE = Argument("code", "text", bounds=range(21), bare=True, about="selftest-code")


@feature.command(Command(VERB, [CODE], expires_in_backlog=True, topic=None, root=MODERATORS))
async def give_code(ctx: Context) -> Answer:
    tests, code = SelfTests.of(ctx.core.store), str(ctx.arguments.get("code", "")).strip().upper()
    if await ctx.core.store.tables_at(ctx.place.address):  # The test would use up that game's flood limit.
        raise Refused(say("no.selftest-here"))
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    if not ctx.place.community:
        raise Refused(say("no.selftest-here"))
    test = tests.current
    if (
        not test
        or test.is_over
        or test.checks.done()
        or not secrets.compare_digest(code.encode(), test.code.encode())
    ):
        raise Refused(say("no.selftest-code"))
    test.checks.set_result(checks := Checks(Chat(ctx), test.progress, tests.owner))
    if tests.owner:
        tests.owner.learn(ctx.person.id)
    return checks.first_answer


@feature.button(VERB)
async def tap(ctx: Context) -> Answer:
    test = SelfTests.of(ctx.core.store).current
    chat = test.checks.result().chat if test and test.checks.done() and not test.is_over else None
    answer = chat.tapped(ctx) if chat and chat.person.id == ctx.person.id else None
    if ctx.value.endswith(SEEN):
        return Answer(Screen(), receipt=True, code="dismiss")
    return answer or tell(say("no.selftest-button"))
