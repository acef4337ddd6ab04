"""`liarsdice selftest` against both fakes: whole, and with each assumption broken in turn."""

import asyncio
import inspect
import logging
import re
import signal
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from adapters.cli.commands.selftest import Trial
from adapters.cli.service import owner
from adapters.cli.service.config import load
from bot.coordinator import Core
from bot.features import FEATURES
from bot.features.selftest.samples import largest_samples
from bot.features.selftest.session import SelfTests
from bot.screens import plain
from tests.fakes.discord import FakeDiscord
from tests.fakes.discord.chats import CREATE_THREADS, MANAGE_THREADS
from tests.leaks import assert_no_leaks
from tests.process import Process
from tests.screens.test_worst_case import assert_they_fit
from tests.world import World

from .breaks import BREAKS, telegram_refusing
from .operator import Operator


def app_owner(fake):
    person = fake.person("Oscar")
    fake.application["owner"] = person.user()
    return person


def calls_of(task):
    call = task.get_coro()
    while inspect.iscoroutine(call):
        yield call.__qualname__
        call = call.cr_await


class Bench(World):
    """The command runs the bot here, so the world starts none until a game is wanted."""

    async def __aenter__(self):
        await self._stack.enter_async_context(self.fake)
        self.environ |= self.fake.env
        self.chat = self.fake.chat("Secret Lair")
        if self.fake.name == "discord":
            self.chat.permissions |= CREATE_THREADS
            self.owner = app_owner(self.fake)
        self.operator = Operator(self.fake, self.chat)
        (file := self.path.with_name("config.toml")).touch()
        self.config, self._host = load(file, self.environ), None
        return self

    async def stop(self):
        if self._host:
            await super().stop()

    async def selftest(self, capsys, until=lambda: False):
        self.trial, self.printed, began = Trial(self.config, self.clock), "", self.clock.time
        following = asyncio.create_task(self.trial.follow())
        async with asyncio.timeout(120):
            while not following.done():
                requests = len(self.fake.requests)
                await asyncio.sleep(0.002)
                self.printed += capsys.readouterr().out
                if until() and not following.cancelling():
                    following.cancel()
                if requests == len(self.fake.requests) and self._may_go_on():
                    await self.operator.act(self.printed)
                    await self.clock.advance(0.25, lambda: asyncio.sleep(0))
        following.result()
        self.took = self.clock.time - began
        return {line.name: line for line in self.trial.lines}

    def _may_go_on(self):
        """Time stands still while the bot is busy, as when it uploads the emojis or paints a picture.

        So it does during a call to Telegram, or a busy machine would bunch up calls that were paced.
        """
        return not any(
            {"Workers._run", "to_thread"} & calls or {"Sender.send", "Transport.do_request"} <= calls
            for calls in (set(calls_of(task)) for task in asyncio.all_tasks())
        )

    def checks(self):
        active = self.trial._process.active
        return active and SelfTests.of(active.store).current.checks.result()

    def failed(self):
        return [line.name for line in self.trial.lines if line.outcome == "failed"]

    def left_behind(self):
        person = self.operator.person
        return [seen.text[:60] for chat in (self.chat, person.dm) for seen in person.sees(chat)]


@asynccontextmanager
async def bench(tmp_path, platform, **how):
    async with Bench(
        tmp_path, [platform], ephemerals="counted" if platform == "telegram" else "known", **how
    ) as world:
        yield world


@pytest.mark.parametrize("platform", ["discord", "telegram"])
async def test_it_passes_in_two_minutes_and_leaves_nothing(tmp_path, capsys, caplog, errors, platform):
    caplog.set_level(logging.DEBUG, "adapters")
    async with bench(tmp_path, platform) as world:
        lines = await world.selftest(capsys)
        assert world.trial.succeeded, world.trial.report()
        skipped = [name for name, line in lines.items() if line.outcome == "skipped"]
        assert skipped == ([] if platform == "discord" else ["Threads"])
        own = {
            "Whispers",
            "Dice emojis",
            "Embeds",
            "Drop-down menus",
            "Updates in answer to a tap",
            "Threads",
        }
        own = own if platform == "discord" else {"Ephemeral messages", "Alerts", "Countdowns"}
        shared = {"Post", "Edit", "Delete", "Private answers", "DM", "Ping", "Pictures", "Buttons", "Speed"}
        screens = {f"Screen of a {kind}" for kind in ("lobby", "round", "reveal", "result", "menu of bids")}
        assert own | shared | screens <= lines.keys()
        assert world.took < 170
        assert world.left_behind() == []
        if platform == "discord":
            assert [(each.archived, each.messages) for each in world.chat.threads] == [(True, [])]
            assert not world.chat.notices
            [seen] = world.owner.sees(world.owner.dm)
            assert "If it ever needs you" in seen.text
        assert lines["The owner's DM"].outcome == "passed"

        person = world.operator.person
        private = [world.fake.token, world.operator.sent_code, person.name, "Secret Lair", str(tmp_path)]
        assert [
            each for each in private if each in world.trial.report() + caplog.text.replace(str(tmp_path), "")
        ] == []
        assert not re.search(r"\d{6}", world.trial.report().split("\n", 1)[1])
        world.location = world.path
        for table in ("tables", "accounts", "ledger"):
            assert world.sql(f"SELECT * FROM {table}") == []
        told = owner.recipients(world.config, owner.read(world.config))
        assert told == {platform: person.id if platform == "telegram" else 0}


@pytest.mark.long
@pytest.mark.parametrize("assumption", BREAKS)
async def test_the_report_names_the_broken_assumption_and_no_other(tmp_path, capsys, assumption):
    platform, break_it, name, words, playable = BREAKS[assumption]
    async with bench(tmp_path, platform) as world:
        break_it(world)
        lines = await world.selftest(capsys)
        assert world.failed() == [name], world.trial.report()
        assert words.lower() in lines[name].detail.lower() and not world.trial.succeeded
        assert str(world.chat.id) not in world.trial.report()
        if playable:
            await world.start()
            await world.wait(60)
            players = [world.player(name) for name in ("Ann", "Bob")]
            for seen in (
                [world.fake.shown] if platform == "discord" else [each.person.history for each in players]
            ):
                seen.clear()  # The samples have dice of their own.
            await world.game(*players, dice=2)
            await world.play_out(players)
            assert (await world.draft()).table.reason == "won" and "wins" in players[0].screen
            await assert_no_leaks(world, players)


@pytest.mark.long
async def test_a_dm_that_was_never_opened_is_asked_for(tmp_path, capsys, errors):
    async with bench(tmp_path, "telegram") as world:
        world.operator.person.dm.started = False
        lines = await world.selftest(capsys)
        assert lines["DM"].outcome == "passed" and world.trial.succeeded


async def test_stopping_it_cleans_up(tmp_path, capsys, errors):
    async with bench(tmp_path, "discord") as world:
        lines = await world.selftest(capsys, until=lambda: len(world.chat.messages) > 4)
        assert "stopped" in lines["The rest"].detail and not world.trial.succeeded
        assert world.left_behind() == []


@pytest.mark.long
async def test_a_newcomer_whose_command_is_public_and_who_has_no_dm_passes(tmp_path, capsys, errors):
    async with bench(tmp_path, "telegram") as world:
        world.operator.person.knows_menu = world.operator.person.dm.started = False
        await world.selftest(capsys)
        assert world.trial.succeeded, world.trial.report()
        assert any("above and in my DM" in seen.text for seen in world.operator.person.history)


@pytest.mark.long
async def test_a_screen_that_is_taken_only_in_a_plainer_form_is_named(tmp_path, capsys):
    async with bench(tmp_path, "telegram") as world:
        telegram_refusing("<b>🏆.* wins!", "can't parse entities: no")(world)
        lines = await world.selftest(capsys)
        assert world.failed() == ["Formatting"] and "refused in a result." in lines["Formatting"].detail
        marked = [
            line for name, line in lines.items() if name.startswith("Screen") and line.outcome != "passed"
        ]
        assert list(map(str, marked)) == [
            "skipped Screen of a result: it was taken only without its formatting"
        ]


@pytest.mark.long
@pytest.mark.parametrize(
    ("platform", "call"),
    [("telegram", ["sendPhoto"]), ("discord", ["POST", "/threads"])],
    ids=["post", "thread"],
)
async def test_stopping_it_during_a_call_cleans_up_what_that_creates(
    tmp_path, capsys, errors, platform, call
):
    async with bench(tmp_path, platform) as world:
        gate = world.fake.hold(*call)

        def is_held():
            if "Stopping" in world.printed and (checks := world.checks()) and checks.cleaning_up:
                gate.release()
            return gate.waiting if platform == "telegram" else gate.held

        await world.selftest(capsys, until=is_held)
        assert world.left_behind() == []
        if platform == "discord":
            assert [each.archived for each in world.chat.threads] == [True]
        else:
            assert [each.status for each in world.fake.requests if each.method == "sendPhoto"] == [200]


@pytest.mark.long
@pytest.mark.parametrize("interrupted", [False, True], ids=["left alone", "with Ctrl-C"])
async def test_it_ends_and_fails_if_its_own_bot_loses_the_database(tmp_path, capsys, interrupted):
    async with bench(tmp_path, "discord") as world:

        def lose_it():
            if "Whispers" in world.printed:
                world.path.unlink(missing_ok=True)
            return interrupted and "Whispers" in world.printed and not world.trial._process.active

        lines = await world.selftest(capsys, until=lose_it)
        assert not world.trial.succeeded and world.took < 120
        assert "stopped" in lines["The rest" if interrupted else "The bot"].detail


@pytest.mark.long
async def test_stopping_the_bot_cleans_up_its_test(on_discord):
    world = on_discord
    world.chat.permissions |= CREATE_THREADS
    operator, tests = Operator(world.fake, world.chat), SelfTests.of(world.store)
    async with asyncio.timeout(60):
        while len(world.chat.messages) < 5:
            await operator.act("\n".join(tests.obey(world.coordinator.core, "an-id").notices))
            await world.wait(0.25)
            await asyncio.sleep(0.002)
    stopping, began = asyncio.create_task(world.stop()), world.clock.time
    while not stopping.done():  # The deletes are paced, so the clock must run.
        await asyncio.wait([stopping], timeout=0.02)
        await world.clock.advance(0.02, lambda: asyncio.sleep(0))
    assert world.clock.time < began + 5
    assert [*world.chat.messages, *operator.person.sees(operator.person.dm)] == []
    assert [(each.archived, each.messages) for each in world.chat.threads] == [(True, [])]


async def test_commands_that_are_refused_are_named_though_no_code_can_come(tmp_path, capsys):
    async with bench(tmp_path, "discord") as world:
        world.fake.fail("PUT", "/commands", 400, 50035, None, field="0.options", words="Too many")
        world.operator.sent_code = True
        lines = await world.selftest(capsys, until=lambda: "Send this" in world.printed)
        assert world.failed() == ["Discord's commands"] and "Too many" in lines["Discord's commands"].detail


async def test_without_the_code_nobody_can_start_one_or_become_the_owner(world):
    eve = world.player("Eve", admin=True)
    assert "Only whoever runs this bot" in await eve.ask("selftest", code="ABCDEFGH")
    assert [seen for seen in world.chat.messages if "Self-test" in seen.text] == []
    for page in ("start", "play", "trouble", "scores", "settings"):
        await world.wait(10)
        await eve.type("help")
        assert "selftest" not in await eve.forge(f":0:help:{page}", on=eve.person.sees(eve.chat)[-1])


@pytest.mark.long
async def test_every_sample_fits_in_every_language(on_discord):
    core = Core(on_discord.store, on_discord.clock, on_discord.coordinator.core.settings, FEATURES)
    samples = largest_samples(core, "https://t.me/c/1/2", "en")
    assert_they_fit(sample.screen for sample in samples)
    [result] = (plain(tuple(each.screen.lines)) for each in samples if each.kind == "a tournament's result")
    assert "1,920,000" in result and not re.search(r"[-−]\d", result)


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("active", [True, False], ids=["as an order", "alone"])
async def test_the_command_itself(tmp_path, active):
    async with FakeDiscord() as fake, Process(tmp_path, fake) as bot, Process(tmp_path, fake) as command:
        operator = Operator(fake, chat := fake.chat())
        app_owner(fake)
        chat.permissions |= CREATE_THREADS | MANAGE_THREADS
        if active:
            await bot.start()
        await command.start("selftest", wait=False)
        command.keep_reading()
        async with asyncio.timeout(150):
            while "The report is in" not in command.output:
                await operator.act(command.output)
                await asyncio.sleep(0.1)
        assert await command.stop() == 0, command.output
        assert (fake.identifies, fake.violations, chat.messages, chat.threads) == (1, [], [], [])
        assert ("this command is the bot" in command.output) != active
        [report] = Path(tmp_path).glob("liarsdice-selftest-*.txt")
        assert " 0 failed" in report.read_text("utf-8")
        if active:
            assert await bot.stop(signal.SIGTERM) == 0 and "Traceback" not in bot.output
