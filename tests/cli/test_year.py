"""A year in miniature, with default settings, in which everything happens to the database."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from adapters.cli.files import Problem
from bot.store import faults
from tests.features.privacy.test_privacy import forget
from tests.store.test_released import restore as released

from . import command
from .files import backups, behind_its_back, dump, zero_a_page
from .installation import DAY, HOUR, installed

shell = command.shell


def value(path, query):
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(query).fetchone()[0]


class Year:
    def __init__(self, bot, random, errors):
        self.bot, self.random, self.errors = bot, random, errors
        self.mod = bot.player("Mod", admin=True)
        self.joined = 0
        self.people = [self.newcomer() for _ in range(4)]
        self.forgotten, self.banned = [], {}
        self.newest = 0  # This is when the newest good copy that has been seen was taken.
        self.reds = 0

    def newcomer(self):
        self.joined += 1
        return self.bot.player(f"Zq{self.joined}x")

    def someone(self):
        self.people.append(self.newcomer())
        return self.people.pop(0)

    @property
    def copies(self):
        return backups(self.bot.location.parent / "backups")

    async def good_copies(self):
        """They are judged here without the bot's own memory of them."""
        good = [path for path in self.copies if await faults(path.resolve()) == []]
        return {
            float(value(path, "SELECT value FROM notes WHERE name = 'backup time'")): path for path in good
        }

    async def check(self):
        bot = self.bot
        green = not await bot.problems()
        newest = max(await self.good_copies(), default=0)
        assert newest >= self.newest, "the newest good copy was lost"
        self.newest = newest
        assert not green or bot.clock.time - newest < 25 * HOUR
        self.reds += not green
        if bot.role.active:
            everything = dump(bot.location)
            assert [
                each.name for each in self.forgotten if each.name in everything or each.id in everything
            ] == []
        return green

    async def restore(self, *, any_copy=False):
        good = await self.good_copies()
        await self.bot.stop()
        await self.bot.do("restore", self.random.choice([*good.values()]) if any_copy else good[max(good)])
        await self.bot.start()
        for player in self.banned:
            assert "banned" in await player.ask("start")

    async def play(self):
        await self.bot.duel(*self.people[:2])

    async def forget_someone(self):
        await self.play()
        player = self.random.choice([self.someone(), *self.banned])
        assert "You have been forgotten" in await forget(player)
        self.forgotten.append(player)

    async def ban_someone(self):
        player = self.someone()
        self.banned[player] = by_operator = self.random.random() < 0.5
        await (self.bot.do("admin", "ban", player.id) if by_operator else self.mod.type("ban", player=player))

    async def unban_someone(self):
        for player, by_operator in [*self.banned.items()][:1]:
            del self.banned[player]
            await (
                self.bot.do("admin", "unban", player.id)
                if by_operator
                else self.mod.type("unban", player=player)
            )
            await self.restore(any_copy=True)
            if player not in self.forgotten:
                await self.bot.duel(player, self.people[0])

    async def lose_it_while_stopped(self):
        await self.bot.stop()
        self.bot.location.unlink()
        with pytest.raises(Problem, match="liarsdice restore"):
            await self.bot.start()
        assert not await self.check()
        await self.restore()

    async def lose_it_in_use(self):
        await self.play()
        games = value(self.bot.location, "SELECT SUM(games) FROM played")
        self.bot.location.unlink()
        await self.notice()
        assert value(self.bot.location, "SELECT SUM(games) FROM played") == games

    async def damage_it(self):
        zero_a_page(self.bot.location, self.random.choice(["tables", "ledger", "people", "seats_ended"]))
        await self.notice()

    async def notice(self):
        await self.bot.wait(60)
        await self.bot.until(lambda: self.errors and "Play has stopped" in self.errors[-1])
        assert not await self.check()
        await self.restore()

    async def change_a_balance(self):
        await self.play()
        behind_its_back(self.bot.location, "UPDATE accounts SET balance = balance + 1 WHERE id = 'house'")
        for _ in range(8):
            await self.bot.skip(DAY)
        assert not await self.check()
        await self.bot.do("admin", "recount")

    async def damage_the_newest_backup(self):
        zero_a_page(self.copies[-1], "accounts")
        self.newest = max(await self.good_copies(), default=0)

    async def lose_the_backups(self):
        shutil.rmtree(folder := self.bot.location.parent / "backups")
        folder.touch()
        self.newest = 0
        assert not await self.check()
        folder.unlink()
        await self.bot.skip(HOUR)

    async def go_back_some_days(self):
        await self.bot.duel(*self.people[2:4])
        await self.restore(any_copy=True)
        if self.random.random() < 0.5:
            await self.bot.stop()
            await self.bot.do("restore", max(self.bot.location.parent.glob("backups/replaced-*.db")))
            await self.bot.start()

    async def copy_a_backup_into_place(self):
        await self.bot.stop()
        shutil.copy(self.random.choice([*(await self.good_copies()).values()]), self.bot.location)
        await self.bot.start()

    async def move_it(self):
        bot, new = self.bot, Path(f"disk{self.bot.clock.time:.0f}/liarsdice.db").resolve()
        await bot.stop()
        await bot.do("copy-db", bot.location, new)
        with pytest.raises(Problem, match="moved it to"):
            await bot.start()
        Path("config.toml").write_text(f"[storage]\nurl = '{new}'")
        await bot.start()

    async def upgrade_it(self):
        """The database is put into the last release's schema, as if that release had been running it."""
        bot = self.bot
        await bot.stop()
        before = await self.good_copies()
        as_schema_2(bot.location)
        await bot.start()
        [copy] = {*(await self.good_copies()).values()} - {*before.values()}
        assert value(copy, "SELECT MAX(version) FROM migrations") == 2


def as_schema_2(path):
    old = released("2.sql", path.parent)
    with closing(sqlite3.connect(old)) as database:
        database.execute("ATTACH ? AS today", [str(path)])
        for (table,) in database.execute(
            "SELECT name FROM main.sqlite_master WHERE type = 'table'"
        ).fetchall():
            if table != "migrations":
                columns = ", ".join(row[1] for row in database.execute(f"PRAGMA main.table_info({table})"))
                database.executescript(
                    f"DELETE FROM main.{table}; INSERT INTO main.{table} SELECT {columns} FROM today.{table}"
                )
    old.replace(path)


EXPECTED = ("Play has stopped", "admin recount", "Cannot back up", "cannot be used")
EVENTS = [
    *(Year.forget_someone, Year.ban_someone) * 4,
    *(Year.unban_someone, Year.lose_it_while_stopped, Year.lose_it_in_use, Year.damage_it) * 2,
    *(Year.change_a_balance, Year.damage_the_newest_backup, Year.lose_the_backups, Year.go_back_some_days)
    * 2,
    *(Year.copy_a_backup_into_place, Year.move_it, Year.upgrade_it) * 2,
]


@pytest.mark.long
@pytest.mark.parametrize("seed", [1])
async def test_a_year_in_miniature(shell, errors, seed):
    async with installed(shell, seed=seed) as bot:
        year, began = Year(bot, Random(seed), errors), bot.clock.time
        for event in year.random.sample(EVENTS, len(EVENTS)):
            await year.play()
            for days in (10.2, 1, 1):
                await bot.skip(days * DAY)
            await event(year)
            await bot.wait(60)
            assert await year.check(), event.__name__
            assert [line for line in errors if not any(words in line for words in EXPECTED)] == []
            errors.clear()
        assert bot.clock.time - began > 365 * DAY and year.reds >= 10
