"""What a release stored must open whole, and play on.

`released/` has these for each schema, written by the code that made it and never edited afterwards:

    N.sql           a database taken in mid-storm
    N-scenes.sql    the tables of scenes.py
    N-buttons.json  the buttons that those left on screen

operated.py describes three more.

N-decoded.txt is what today's code must read from N-scenes.sql. `python -m tests.store.test_released` writes
it again, and the other files for a new schema. Read its diff: no value may be lost.
"""

import asyncio
import json
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing
from itertools import count
from pathlib import Path

import msgspec
import pytest

from bot import rules
from bot.coordinator import Tap
from bot.store import Draft, Store, faults
from bot.store.db.migrations import MIGRATIONS
from bot.table import House, Secrets
from bot.table.shown import PART_TYPES, RECORD_TYPES
from tests.database import sql
from tests.features import needs
from tests.simulation.chaos import Chaos
from tests.simulation.stage import Stage

from .scenes import Scene, perform

FOLDER = Path(__file__).parent / "released"
each_schema = pytest.mark.parametrize("schema", range(1, len(MIGRATIONS) + 1))


def restore(name, folder, called="old.db"):
    with closing(sqlite3.connect(path := Path(folder, called))) as database:
        database.executescript((FOLDER / name).read_text("utf-8"))
    return path


async def contents(path):
    """Everything in a database that is stored as JSON, decoded, and under a label."""
    found = {}
    async with Store.open(path) as store:
        for (id,) in sql(path, "SELECT id FROM tables ORDER BY id"):
            change = await store.load_record(id)
            for part in PART_TYPES.values():
                part.find(change.record)  # This decodes it in place.
            found[f"{change.record.TYPE} {id[-2:]}"] = change.record
            if isinstance(change, Draft):
                found[f"secrets {id[-2:]}"] = change.secrets
        for id, page in sql(path, "SELECT table_id, page FROM endings ORDER BY 1, 2"):
            found[f"ending {id[-2:]}/{page}"] = await store.ending(id, page)
        for (community,) in sql(path, "SELECT community FROM houses ORDER BY 1"):
            found[f"house {community}"] = await store.house(community)
    return found


def spelled(found):
    return [
        f"{label} {name} = {getattr(value, name)!r}"
        for label, value in found.items()
        for name in value.__struct_fields__
    ]


@needs("tournaments")
@each_schema
async def test_every_row_is_read_whole(tmp_path, schema):
    found = await contents(restore(f"{schema}-scenes.sql", tmp_path))
    assert spelled(found) == (FOLDER / f"{schema}-decoded.txt").read_text("utf-8").splitlines()


def _structs(info, seen):
    if isinstance(info, tuple):
        for each in info:
            _structs(each, seen)
    elif isinstance(info, msgspec.inspect.StructType):
        seen[info.cls] = info.fields
        _structs(tuple(field.type for field in info.fields), seen)
    elif isinstance(info, msgspec.inspect.Type):
        _structs(msgspec.structs.astuple(info), seen)
    return seen


def _gather(value, values):
    if isinstance(value, msgspec.Struct):
        values[type(value)].append(value)
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            _gather(each, values)
    return values


@needs("tournaments")
async def test_every_stored_field_is_in_a_pinned_row(tmp_path):
    """A field that was only ever at its default could be renamed unnoticed."""
    values = _gather(await contents(restore(f"{len(MIGRATIONS)}-scenes.sql", tmp_path)), defaultdict(list))
    kinds = [*RECORD_TYPES.values(), *PART_TYPES.values(), Secrets, House, rules.Ending]
    stored = _structs(msgspec.inspect.multi_type_info(kinds), {})

    def default(field):
        return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()

    unused = [kind.__name__ for kind in stored if not values[kind]] + [
        f"{kind.__name__}.{field.name}"
        for kind, fields in stored.items()
        for field in fields
        if all(getattr(value, field.name) == default(field) for value in values[kind])
    ]
    assert {*unused} <= {"Tournament.parts"}  # It is inherited, and the tables pin it.


@needs("tournaments")
@each_schema
async def test_the_buttons_left_on_screen_work_and_every_game_is_played_out(tmp_path, schema, errors):
    offered = json.loads((FOLDER / f"{schema}-buttons.json").read_text("utf-8"))
    stage = Stage(path := restore(f"{schema}-scenes.sql", tmp_path), seed=1)
    [(stage.clock.time,)] = sql(path, "SELECT MAX(opened) + 60 FROM tables")
    stage.ids = count(10**6)  # past those of the requests that it remembers
    async with stage:

        async def tap(name, verb, platform="east", alone=False):
            """Everyone tries the first such button. Give what those whom it worked for were told."""
            it, data = Scene(stage, name, platform), next(d for d in offered[name] if f":{verb}:" in d)
            said = [await it.do(p, Tap(data), stage.dm(p) if alone else None, wait=0) for p in it.people]
            await stage.wait(6)
            return [line for line in said if line.startswith(("You said", "You're in!", "Game on", "Round"))]

        for name in ("classic", "sum", "perudo", "poker", "duel", "bids", "soles"):
            platform = "west" if schema > 1 and name in ("bids", "soles") else "east"
            assert len(await tap(name, "move", platform)) == 1, name
        for name in ("solo", "practice"):
            assert len(await tap(name, "move", alone=True)) == 1, name
        assert len(await tap("linked", "dice")) == 1
        assert len(await tap("changed", "join")) == 3  # not the host, nor the one who was kicked
        assert await tap("invited", "join") == ["You're in!"]
        assert await tap("strangers", "again", alone=True) == ["Game on!"]
        newcomer = Scene(stage, "newcomer")
        await newcomer.do(newcomer.people[0], "duel 500", stage.dm(newcomer.people[0]), wait=10)
        assert any(":move:" in data for name in ("wait", "newcomer") for data in _dm_buttons(stage, name))

        await play_out(stage)
    assert await faults(path) == []


def _dm_buttons(stage, name):
    it = Scene(stage, name)
    return it.offered(stage.dm(it.people[0]))


async def play_out(stage):
    live = await stage.drafts("phase = 'playing'")
    assert len({draft.table.rules.game for draft in live}) >= 3
    await Chaos(stage).calm()
    for table in (draft.table for draft in live if not draft.table.solo):  # a solo game has no clock
        reason = (await stage.store.load(table.id)).table.result.reason
        assert reason == "won" or (table.arranged and reason == "bell")
    assert len(await stage.drafts("phase = 'over'")) > len(live)
    stage.assert_chips_add_up()


@each_schema
async def test_the_games_of_a_storm_are_played_to_the_end(tmp_path, schema, errors):
    async with Stage(path := restore(f"{schema}.sql", tmp_path), seed=99) as stage:
        await play_out(stage)
    assert await faults(path) == []


def test_the_records_that_format_1_exported_keep_their_verdicts():
    for line in (FOLDER / "1-records.jsonl").read_text("utf-8").splitlines():
        pinned = json.loads(line)
        rules.verify(record := rules.read_record(pinned["record"]))
        replay = rules.replay(record)
        view = replay.game.view
        verdict = {"ok": True, "left": view.left, "turn": view.turn, "winner": view.winner}
        assert json.loads(json.dumps(verdict | {"payout": replay.payout})) == pinned["replay"]


def dump(path, name):
    with closing(sqlite3.connect(path)) as database, (FOLDER / name).open("x", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in database.iterdump())


async def write(folder):
    schema = len(MIGRATIONS)
    for seed in range(100):
        if (FOLDER / f"{schema}.sql").exists():
            break
        async with Stage(path := folder / f"{seed}.db", seed) as stage:
            await Chaos(stage).storm(games=14)
            if len({draft.table.rules.game for draft in await stage.drafts("phase = 'playing'")}) >= 3:
                dump(path, f"{schema}.sql")
    if not (FOLDER / f"{schema}-scenes.sql").exists():
        async with Stage(path := folder / "scenes.db", 0) as stage:
            offered = await perform(stage)
        dump(path, f"{schema}-scenes.sql")
        (FOLDER / f"{schema}-buttons.json").write_text(json.dumps(offered, indent=1) + "\n", "utf-8")
    for each in range(1, schema + 1):
        with tempfile.TemporaryDirectory() as scratch:
            lines = spelled(await contents(restore(f"{each}-scenes.sql", scratch)))
        (FOLDER / f"{each}-decoded.txt").write_text("".join(f"{line}\n" for line in lines), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as where:
        asyncio.run(write(Path(where)))
