"""Forgetting and bans outlast a restore, and no automatic copy outlives its time."""

import shutil
import time
from pathlib import Path

import pytest

from bot.store.db.schema import table_names
from tests.database import sql
from tests.features import needs
from tests.features.privacy.test_privacy import forget
from tests.process import Process
from tests.world import World

from . import command
from .files import backups, dump
from .test_keeping import do, played_on

pytestmark = pytest.mark.long

shell = command.shell


@pytest.fixture
async def bot(shell, tmp_path, location, errors, monkeypatch):
    """The commands read the bot's clock."""
    monkeypatch.setenv("DATABASE_URL", str(location))
    async with World(tmp_path, ["discord"], DATABASE_URL=str(location)) as world:
        monkeypatch.setattr("time.time", world.clock.now)
        yield world


async def offline(bot, shell, *commands):
    await bot.stop()
    said = ""
    for words in commands:
        bot.clock.time += 10
        said += await do(shell, words)
    await bot.start()
    await bot.wait(10)
    return said


def replaced():
    return sorted(Path("backups").glob("replaced-*.db"))[-1]


async def test_undoing_a_restore_keeps_someone_who_was_forgotten_and_came_back(bot, shell):
    ann, bob = await bot.game("Ann", "Bob", game="duel")
    await bot.play_out([ann, bob])
    await offline(bot, shell, "backup first.db")
    await forget(ann)
    await bot.wait(10)
    await bot.play_out(await bot.game(ann, bob, game="duel"))
    chips = await bot.balance(ann)
    assert "forgotten again: 1" in await offline(bot, shell, "restore first.db")
    assert "forgotten again: 0" in await offline(bot, shell, f"restore {replaced()}")
    assert await bot.balance(ann) == chips > 0


@needs("scores")
@pytest.mark.parametrize("lost", [False, True], ids=["kept", "lost"])
async def test_a_restore_keeps_every_ban_and_unban_and_no_forgotten_name(bot, shell, tmp_path, lost):
    mod, early, freed, late = bot.player("Mod", admin=True), *map(bot.player, ("Early", "Freed", "Late"))
    shunned, pardoned = bot.player("Shunned"), bot.player("Pardoned")
    await bot.play_out(await bot.game(late, "Ann", game="duel"))
    for player in (early, freed):
        await mod.type("ban", player=player)
    await offline(bot, shell, f"admin ban {pardoned.id}", "backup old.db")

    await forget(early)
    await mod.type("ban", player=late)
    await mod.type("unban", player=freed)
    await offline(bot, shell, f"admin ban {shunned.id}", f"admin unban {pardoned.id}")
    if lost:
        await bot.stop()
        if isinstance(bot.location, Path):
            bot.location.unlink()
        else:
            bot.sql("DROP TABLE notes, migrations, " + ", ".join(set(table_names()) - {"notes"}) + " CASCADE")
    await offline(bot, shell, "restore old.db", "backup now.db")

    assert "Early" not in dump("now.db")
    assert "Late" in await mod.ask("unban")
    banned = [
        player.name
        for player in (early, late, shunned, freed, pardoned)
        if "banned" in await player.ask("start")
    ]
    assert banned == ["Early", "Late", "Shunned"]
    listed = Path("liarsdice-bans.json").read_text()
    assert not [each for each in (early, late, shunned) if each.name in listed or each.id in listed]


async def test_a_backup_that_is_copied_into_place_by_hand_is_treated_as_a_restore(shell):
    path = await played_on()
    await played_on(person="discord:2")
    for words in ("backup", "admin forget discord:2", "admin ban discord:1"):
        await do(shell, words)
    Path(f"{path}-wal").write_bytes(b"left by the old file" * 100)
    shutil.copy(backups()[0], path)
    assert "discord:1" in await do(shell, "admin bans")
    assert "discord:2" not in dump(path)


async def test_a_restore_that_could_bring_people_back_needs_to_be_asked_for(shell, monkeypatch):
    path = await played_on()
    await do(shell, "backup")
    [backup] = backups()
    path.unlink()
    Path("backups/liarsdice-forgotten.json").write_text("{")
    assert "is damaged" in (await shell.call("restore", str(backup))).refusal
    await do(shell, f"restore {backup} --anyway")
    monkeypatch.setattr("time.time", lambda now=time.time(): now + 366 * 86400)  # noqa: B008
    assert "this backup is older" in (await shell.call("restore", str(backup))).refusal


async def test_a_bot_deletes_the_old_copies_that_an_earlier_release_kept_for_ever(shell, tmp_path):
    path = await played_on()
    Path("backups").mkdir()
    for name in (
        "liarsdice-2020-01-01-000000.db",
        "replaced-2020-01-02-000000.db",
        "mine-2020-01-01-000000.db",
    ):
        sql(path, f"VACUUM INTO 'backups/{name}'")
    async with Process(tmp_path, shell.fakes["discord"]) as bot:
        await bot.start()
        await do(shell, "status")
    assert [each.name for each in Path("backups").glob("*2020*")] == ["mine-2020-01-01-000000.db"]


async def test_a_restore_obeys_only_its_own_bots_requests_in_a_shared_folder(shell, monkeypatch):
    ours, theirs = await played_on(), await played_on("other.db")
    await do(shell, "backup")
    with monkeypatch.context() as patch:
        patch.setenv("DATABASE_URL", str(theirs))
        await do(shell, "admin forget discord:1")
    assert "forgotten again: 0" in await do(shell, f"restore {backups()[0]}")
    assert "discord:1" in dump(ours)


async def test_a_clock_that_was_once_ahead_undoes_no_forgetting_and_no_ban(shell):
    path = await played_on()
    sql(path, "UPDATE ledger SET at = at + 3 * 3600")
    for words in ("backup old.db", "admin forget discord:1", "admin ban discord:2"):
        await do(shell, words)
    assert "forgotten again: 1. Bans and unbans repeated: 1." in await do(shell, "restore old.db")


async def test_a_late_date_in_an_earlier_releases_list_erases_nobody_who_came_back(shell):
    path = await played_on()
    await do(shell, "admin forget discord:1")
    sql(path, "UPDATE forgotten SET at = at - 600")  # That release listed the time of the erasure.
    await played_on()
    for words in ("admin bans", "backup old.db"):
        await do(shell, words)
    assert "forgotten again: 0" in await do(shell, "restore old.db")


async def test_a_backup_that_is_copied_into_place_is_refused_if_its_list_is_damaged(shell):
    path = await played_on()
    await do(shell, "backup")
    Path("backups/liarsdice-forgotten.json").write_text("{")
    shutil.copy(backups()[0], path)
    assert "is damaged" in (await shell.call("admin", "bans")).refusal
    assert Path("backups/liarsdice-forgotten.json").read_text() == "{"


async def test_a_restore_over_books_that_do_not_add_up_can_be_undone(shell):
    path = await played_on()
    for words in ("backup old.db", "admin chips discord:1 +50"):
        await do(shell, words)
    sql(path, "UPDATE accounts SET balance = 7 WHERE id = 'discord:1'")
    await do(shell, "restore old.db")
    assert "--anyway" in (await shell.call("restore", str(replaced()))).refusal
    await do(shell, f"restore {replaced()} --anyway")
    assert sql(path, "SELECT balance FROM accounts WHERE id = 'discord:1'") == [(1050,)]
