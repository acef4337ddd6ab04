"""The whole bot, with its real client libraries, on the loopback fakes and a manual clock."""

import asyncio
import re
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from random import Random

from adapters.cli.service.config import load
from adapters.cli.service.run import host
from adapters.telegram.ephemerals import PLACEHOLDER
from adapters.telegram.flood import SHARED_UNTIL
from bot.coordinator import Coordinator
from bot.features import FEATURES
from bot.store import Store
from bot.table import Table

from .clock import ManualClock
from .database import create, patiently, sql
from .fakes.discord import FakeDiscord
from .fakes.telegram import FakeTelegram


def readable(text):
    """One spelling of dice for both platforms: [4] plain or counted, and a bare 4 for one that is not."""
    text = re.sub(r":die(\d)_dim:", r"\1", text.replace("\xa0", " "))
    text = re.sub(r":die(\d)(?:_counted)?:|(\d)\ufe0f\u20e3", lambda die: f"[{die[1] or die[2]}]", text)
    return text.replace("@Ann", "Ann").replace("@Bob", "Bob").replace("@Cy", "Cy")


def find(seen, want):
    """The control with that label, or the one that makes that move or opens that menu."""
    for control in seen.controls:
        data = control.data or ""
        if want == control.label or data.endswith((f":move:{want}", f":{want}")):
            return control
    raise AssertionError(f"no {want!r} among {seen.labels} under:\n{seen.text}")


def moves_on(seen):
    return [control.data.split(":move:")[1] for control in seen.controls if ":move:" in (control.data or "")]


class Player:
    """A person in a chat. Each action waits for the bot to finish, and gives what they alone were told."""

    def __init__(self, world, fake, chat, name, **traits):
        self.world, self.fake, self.chat, self.name = world, fake, chat, name
        self.person = fake.person(name, **traits)
        self.id = f"{fake.name}:{self.person.id}"

    @property
    def table(self):
        """The newest lasting message that is not the button for a private answer."""
        return [seen for seen in self.chat.messages if "Show my answer" not in seen.labels][-1]

    @property
    def screen(self):
        return readable(self.table.text)

    @property
    def dms(self):
        return self.person.sees(self.person.dm)

    @property
    def records(self):
        """The exported files that they could download, and where."""
        return [(chat, content) for chat, name, content in self.person.files if name.endswith(".json")]

    async def act(self, action, settle=True):
        before = len(self.person.history)
        await action
        await (self.world.settle() if settle else self.world.idle())
        told = [seen.text for seen in self.person.history[before:] if seen.private]
        return "\n".join(readable(text) for text in told if text != PLACEHOLDER)

    async def type(self, command, /, at=None, settle=True, **options):
        if isinstance(at, str):  # a time, so the option of that name
            at, options = None, options | {"at": at}
        options = {
            key: value.person if isinstance(value, Player) else value for key, value in options.items()
        }
        if settle and self.fake.name == "telegram":
            await self.world.wait(1.3)  # or a DM for the answer would be held back by its pacing
        return await self.act(self.person.command(at or self.chat, command, **options), settle)

    async def ask(self, command, /, **options):
        """Type a command, and give the answer even if it takes a tap to see."""
        answer = await self.type(command, **options)
        if not answer:
            answer = await self.act(self.world.wait(12), settle=False)  # until the table can spare it
        lines = [seen for seen in self.chat.messages if "Show my answer" in seen.labels]
        return answer or (await self.tap("Show my answer", on=lines[-1]) if lines else "")

    async def tap(self, want, on=None, settle=True):
        seen = on or self.table
        control = find(seen, want) if isinstance(want, str) else want
        return await self.act(self.person.tap(seen, control), settle)

    async def go_on(self):
        """Leave any reveal that waits for someone who plays alone."""
        while "Next round" in self.table.labels:
            await self.tap("Next round")

    async def forge(self, data, on=None):
        seen = on or self.table
        return await self.tap(replace(seen.controls[0], data=data, url=None, menu=None), seen)


class World:
    def __init__(
        self, folder, platforms, seed=1, shards=1, wait=True, bot_api=(10, 3), ephemerals="known", **environ
    ):
        """Telegram's `ephemerals` are "free" of a group's limit, "counted", or "known" to be counted."""
        self._knows_ephemerals_count, self.floods_allowed = (
            ephemerals == "known",
            int(ephemerals == "counted"),
        )
        self.path = folder / "liarsdice.db"
        self.clock = ManualClock()
        self.environ = {"DATABASE_URL": str(self.path)} | environ
        self.random = Random(seed)
        self.secrets = []  # for the next tables, in place of random ones
        self.announced, self._wait = [], wait
        now = lambda: self.clock.time  # noqa: E731
        # discord.py waits out its buckets in real time, so those are met only by the tests of a real process.
        makers = {
            "discord": lambda: FakeDiscord(now, limits=False, shards=shards),
            "telegram": lambda: FakeTelegram(now, version=bot_api),
        }
        self.fakes = {name: makers[name]() for name in platforms}
        self.fake = self.fakes[platforms[0]]
        if ephemerals == "free":
            self.fakes["telegram"].ephemerals_count = False
        self._stack, self._bot = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self):
        for fake in self.fakes.values():
            await self._stack.enter_async_context(fake)
            self.environ |= fake.env
        self.chat = self.fake.chat()
        await self.start(self._wait)
        if "telegram" in self.fakes:
            await self.wait(12)  # until its pacing allows the usual burst
        return self

    async def __aexit__(self, error, *rest):
        await self.stop()
        await self._stack.aclose()
        if error is None:
            assert [text for fake in self.fakes.values() for text in fake.violations] == []
            for fake in self.fakes.values():
                assert fake.floods <= self.floods_allowed, [
                    str(each) for each in fake.requests if each.status == 429
                ]

    def _secret(self):
        return self.secrets.pop(0) if self.secrets else self.random.randbytes(32)

    async def start(self, wait=True):
        empty = self.path.with_name("config.toml")
        empty.touch()
        config = load(empty, self.environ)
        self.location = config.database
        if self.location == self.path and not self.path.exists():
            await create(self.path)
        self.store = await self._bot.enter_async_context(Store.open(self.location, patiently))
        if isinstance(self.location, str):  # for `drafts`, which goes by the order of insertion
            self.sql("ALTER TABLE tables ADD COLUMN IF NOT EXISTS rowid BIGSERIAL")
        if "telegram" in self.fakes and self._knows_ephemerals_count:
            await self.store.set_note(SHARED_UNTIL, "inf")
        self.coordinator = Coordinator(
            self.store, FEATURES, config.settings, self.clock, self._secret, Random(self.random.random())
        )
        await self._bot.enter_async_context(self.coordinator)
        self._host = asyncio.create_task(host(config, self.coordinator, self.announced.append))
        if wait:
            await self.connected()

    async def until(self, predicate, ticking=False):
        """Wait for something that the network brings about; with `ticking`, the clock runs meanwhile."""
        async with asyncio.timeout(20):
            while not predicate():
                await asyncio.sleep(0.001)
                if ticking:
                    await self.wait(1)

    async def connected(self):
        for fake in self.fakes.values():
            if not fake.down:
                await fake.connected()
                await self.until(lambda name=fake.name: self.coordinator.status().up.get(name))
        await self.idle()

    async def stop(self):
        if not self._host.cancelling():
            self._host.cancel()
        with suppress(asyncio.CancelledError):
            await self._host
        await self._bot.aclose()

    async def crash(self):
        """Stop dead, with no chance to finish what is under way, and start again."""
        self.coordinator.halt()
        self._host.cancel()
        await self.idle()
        self.store._unwritten.clear()
        await self.restart()

    async def restart(self, after=0):
        await self.stop()
        self.clock.time += after
        await self.start()

    def player(self, name, chat=None, fake=None, **traits):
        return Player(self, fake or self.fake, chat or self.chat, name, **traits)

    async def idle(self):
        async with asyncio.timeout(20):
            await self.coordinator.tasks.idle()

    async def wait(self, seconds):
        await self.idle()
        await self.clock.advance(seconds, self.idle)

    async def pass_days(self, days):
        await self.restart(after=days * 24 * 3600)
        await self.wait(65)  # the grace that follows a start

    async def moves(self):
        return await self.store.moves((await self.draft()).table.id)

    async def balance(self, player):
        return await self.store.ledger.balance(player.id)

    def sql(self, query, *args):
        return sql(self.location, query, *args)

    async def drafts(self, where="TRUE"):
        return [
            await self.store.load(id)
            for (id,) in self.sql(f"SELECT id FROM tables WHERE type = 'table' AND ({where}) ORDER BY rowid")
        ]

    async def records(self, where="TRUE"):
        """These are of every type, without their secrets."""
        ids = self.sql(f"SELECT id FROM tables WHERE {where} ORDER BY rowid")
        return [(await self.store.load_record(id)).record for (id,) in ids]

    async def draft(self):
        """The newest table, secrets and all."""
        return (await self.drafts("rowid = (SELECT MAX(rowid) FROM tables)"))[0]

    async def settle(self):
        """Let time pass until every table is on screen and waits for a person."""
        await self.idle()
        for _ in range(200):
            if not any(map(self._busy, await self.records("due IS NOT NULL"))):
                return
            await self.wait(0.5)
        raise AssertionError("the tables never came to rest")

    def _busy(self, table):
        up = [s for s in table.reachable if not self.coordinator.core.connections.is_down(s.place.address)]
        if not isinstance(table, Table):
            return any(map(table.behind, up))
        thinking = table.on_turn and table.on_turn.computer
        thinking = thinking and not any(showing.reveal == "waiting" for showing in up)
        return up and (any(map(table.behind, up)) or table.owed_dice or table.lobby.starting or thinking)

    async def lobby(self, *names, chat=None, **options):
        """A lobby with these people seated. A name may be a Player already."""
        players = [self.player(name, chat) if isinstance(name, str) else name for name in names]
        await players[0].type("start", **options)
        for player in players[1:]:
            await player.tap("Join")
        return players

    async def game(self, *names, chat=None, **options):
        """A game in its first round, and its players in the order in which they move."""
        players = await self.lobby(*names, chat=chat, **options)
        if options.get("game") != "duel":
            await players[0].tap("Start")
        opener = (await self.draft()).table.view.turn
        return players[opener:] + players[:opener]

    async def on_turn(self, players):
        """Whoever must move next. Someone who plays alone first goes on from any reveal."""
        if (await self.draft()).table.solo:
            await players[0].go_on()
        seat = (await self.draft()).table.on_turn
        return seat and next(player for player in players if player.id == seat.person)

    async def cup(self, player):
        draft = await self.draft()
        return " ".join(f"[{die}]" for die in draft.secrets.cups[draft.table.seat_of(player.id)])

    async def play_out(self, players):
        """Finish the game by buttons alone, at random."""
        while player := await self.on_turn(players):
            if "Reroll…" in player.table.labels and self.random.random() < 0.6:
                await self.reroll(player)
            moves = moves_on(player.table)
            bold = [move for move in moves if move in ("liar", "exact")]
            bold += [move for move in moves if move == "pass"]
            if "Split!" in player.table.labels and self.random.random() < 0.2:
                await player.type("bid", move="split")
                continue
            await player.tap(self.random.choice(bold if bold and self.random.random() < 0.4 else moves[:6]))

    async def reroll(self, player, positions=(0, 3)):
        await player.tap("Reroll…")
        for want in [*(f"pick:{position}" for position in positions), "Reroll these"]:
            await player.tap(
                want, on=[s for s in player.person.sees(player.chat) if "Reroll these" in s.labels][-1]
            )
