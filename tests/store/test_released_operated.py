"""What a release's operator and moderators left behind still holds. operated.py describes the files."""

import json
from itertools import count
from pathlib import Path

import pytest

from bot import rules
from bot.coordinator import Person, Tap
from bot.screens import plain
from bot.store import faults
from bot.store.db.migrations import MIGRATIONS
from tests.cli import command
from tests.cli.files import dump
from tests.database import sql
from tests.features import needs
from tests.night import assert_standings_follow
from tests.simulation.stage import Stage

from .operated import scene
from .test_released import FOLDER, restore

shell = command.shell
each_schema = pytest.mark.parametrize("schema", range(2, len(MIGRATIONS) + 1))


def left_by(schema):
    return json.loads((FOLDER / f"{schema}-operated.json").read_text("utf-8"))


@needs("tournaments")
@each_schema
async def test_tournaments_seasons_bans_and_a_pending_forget_me_go_on(tmp_path, schema, errors):
    left, stage = left_by(schema), Stage(path := restore(f"{schema}-operated.sql", tmp_path), seed=1)
    stage.clock.time, stage.ids = left["time"], count(10**6)
    [(rating,)] = sql(path, "SELECT rating FROM standings WHERE name = 'Bob10'")
    async with stage:

        async def read(it, person, line):
            await it.do(it.people[person], line, wait=0)
            return "\n".join(map(plain, stage.answers[it.people[person].id][-1].lines))

        season, bans = scene(stage, "season"), scene(stage, "bans")
        assert "January" in (podiums := await read(season, 0, "top podiums")) and "Ann10" in podiums
        assert f"Bob10  {rating:,}" in await read(season, 0, "top rating")
        assert ["banned" in await read(bans, person, "start") for person in range(5)] == [True] * 4 + [False]
        for name in ("sign-up", "weekly"):
            it = scene(stage, name)
            await it.do(
                it.people[2], Tap(next(d for d in left["buttons"][it.place.address] if ":join:" in d))
            )
        boards = {each.id: each for each in await stage.records("phase = 'tournament'")}
        assert sorted((each.stage, len(each.entrants), each.weekly) for each in boards.values()) == [
            ("bell", 4, False),
            ("final", 4, False),
            ("heats", 4, False),
            ("sign-up", 2, False),
            ("sign-up", 2, True),
        ]
        running = [id for id, each in boards.items() if each.stage != "sign-up"]
        for _ in range(600):
            for draft in await stage.drafts("phase = 'playing'"):
                seat = draft.table.on_turn
                move = rules.spell([*rules.legal_moves(draft.table.view)][-1])
                tap = Tap(f"{draft.table.id}:{draft.table.turn}:move:{move}")
                await stage.handle(
                    stage.request(person := Person(seat.person, seat.name), stage.dm(person), tap)
                )
            await stage.wait(15)
            if not [id for id in running if (await stage.store.load_record(id)).record.live]:
                break
        assert all([(await stage.store.load_record(id)).record.podium for id in running])
        stage.assert_chips_add_up()
    assert "Ann90" not in dump(path) and await faults(path) == []


@needs("tournaments")
@each_schema
@pytest.mark.parametrize("lost", [False, True], ids=["kept", "lost"])
async def test_a_backup_is_restored_with_its_lists(shell, tmp_path, monkeypatch, schema, lost):
    left = left_by(schema)
    monkeypatch.setattr("time.time", lambda: left["time"] + 60)
    Path("backups").mkdir()
    backup = restore(f"{schema}-operated-backup.sql", "backups", left["backup"])
    for name, content in left["lists"].items():
        Path("backups", name).write_text(json.dumps(content))
    if not lost:
        restore(f"{schema}-operated.sql", tmp_path, "liarsdice.db")
    assert "People forgotten again: 2." in (await shell.call("restore", str(backup))).out
    assert not [name for name in ("Ann90", "Bob90") if name in dump("liarsdice.db")]
    if not lost or schema > 2:  # Release 0.2.0 kept its bans only in the database.
        assert sql(tmp_path / "liarsdice.db", "SELECT COUNT(*) FROM blocked") == [(2,)]
        assert sql(tmp_path / "liarsdice.db", "SELECT COUNT(*) FROM house_bans") == [(2,)]
        assert "Ann80" not in dump("liarsdice.db")


@each_schema
def test_a_tournaments_export_still_gives_its_standings(schema):
    assert_standings_follow(left_by(schema)["export"])
