import asyncio
import re
from pathlib import Path

import pytest

import bot
from bot.rules import make_rules
from bot.store import BANK, Conflict, Draft, Short, Store, StoreError, Taken, Transfer, faults
from bot.store.backup_file import back_up
from bot.store.cache import Cache
from bot.store.db.connect import connect
from bot.store.db.migrations import MIGRATIONS, migrate
from bot.table import Place, Seat, Secrets, Setup, Showing, Table
from tests.database import patiently, sql


def draft(id="a1", at="test:here"):
    return Draft(
        Table("", id=id, setup=Setup(make_rules("classic"), 60, 3), touched=0, showings=[Showing(Place(at))]),
        Secrets(b"s"),
    )


async def test_commits_are_durable(location):
    on_postgres = isinstance(location, str)
    wanted = (
        {"SHOW synchronous_commit": "on"}
        if on_postgres
        else {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2}
    )
    lax = f"{location}&synchronous_commit=off" if on_postgres else location
    async with Store.open(lax) as store, store.database.transaction() as run:
        assert {question: (await run(question))[0][0] for question in wanted} == wanted


async def test_chips_move_even_if_their_table_is_unchanged(store):
    await store.save(0, draft())
    await store.save(0, await store.load("a1"))  # which respells its whole numbers
    same = await store.load("a1")
    same.transfers.append(Transfer(BANK, "test:ann", 5, "won"))
    await store.save(1, same)
    assert await store.ledger.balance("test:ann") == 5


@pytest.mark.parametrize("count", [200, 450])
async def test_every_record_that_names_a_person_is_found_though_many_ended_together(store, count):
    drafts = [draft(f"t{number:03}", f"test:{number}") for number in range(count)]
    for number, each in enumerate(drafts):
        each.table.seats.append(Seat("test:ann", "Ann", f"test:{number}"))
        each.end("stopped", 10 - number // 150)
    await store.save(10, *drafts)
    ids = [each.table.id for each in drafts]
    assert await store.naming("test:ann") == ids
    assert await store.naming("test:ann", since=9) == ids[:300]


async def test_one_process_has_it_and_the_next_waits(location):
    waited = asyncio.Event()

    async def take_over():
        async with Store.open(location, waited.set) as store:
            return await store.note("left")

    async with Store.open(location) as store:
        with pytest.raises(StoreError, match="running on it"):
            await Store.open(location).__aenter__()
        standby = asyncio.create_task(take_over())
        await waited.wait()
        await store.set_note("left", "by the first")
    assert await standby == "by the first"


async def test_a_write_from_a_stale_copy_is_refused(store):
    await store.save(0, draft())
    first, second = await store.load("a1"), await store.load("a1")
    first.table.turn, second.table.turn = 1, 2
    await store.save(0, first)
    with pytest.raises(Conflict):
        await store.save(0, second)
    assert (await store.load("a1")).table.turn == 1


async def test_a_place_holds_one_live_table(store):
    await store.save(0, draft("a1"))
    with pytest.raises(Taken):
        await store.save(0, draft("b2"))
    assert await store.load("b2") is None


async def test_commits_that_queue_share_a_transaction_and_one_that_clashes_fails_alone(
    store, location, monkeypatch
):
    sizes, commit = [], store.database._commit
    monkeypatch.setattr(
        store.database, "_commit", lambda statements: sizes.append(len(statements)) or commit(statements)
    )
    await asyncio.gather(*(store.save(0, draft(f"a{n}", f"test:{n}")) for n in range(5)))
    assert sizes == [sizes[0], 4 * sizes[0]]

    saves = [store.save(0, draft(f"b{n}", f"test:{at}")) for n, at in enumerate((5, 6, 0, 7))]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), type(None), Taken, type(None)]
    assert sql(location, "SELECT id FROM tables WHERE id > 'b' ORDER BY id") == [("b0",), ("b1",), ("b3",)]


async def test_a_write_behind_change_that_drops_somebody_s_last_mention_takes_them_out_of_the_index(store):
    async def ping(*people, write_behind=False):
        edited = await store.load("a1")
        edited.table.showings[0].nudge_mentions, edited.write_behind = people, write_behind
        await store.save(0, edited)
        await store.flush()
        return await store.naming_live("test:1")

    await store.save(0, draft())
    assert await ping("test:1") == ["a1"]
    assert await ping(write_behind=True) == []
    assert await ping("test:1") == ["a1"]


async def test_a_write_behind_change_is_seen_at_once_and_never_overwrites_a_later_one(location):
    async def change(store, turn, write_behind):
        edited = await store.load("a1")
        edited.table.turn, edited.write_behind, edited.due = turn, write_behind, turn
        await store.save(0, edited)

    async with Store.open(location) as store:
        await store.save(0, draft())
        assert await store.due(10) == []
        await change(store, 1, write_behind=True)
        assert ((await store.load("a1")).table.turn, await store.due(10)) == (1, ["a1"])
        await change(store, 2, write_behind=True)
        await asyncio.gather(change(store, 3, write_behind=False), store.flush())
        assert sql(location, "SELECT due FROM tables") == [(3,)]
        await change(store, 4, write_behind=True)
    async with Store.open(location, patiently) as store:
        assert (await store.load("a1")).table.turn == 4


async def test_a_read_that_a_write_overtakes_is_not_remembered():
    async def slow(key):
        await asyncio.sleep(0)
        return "old"

    cache = Cache(2, slow)
    reading = asyncio.create_task(cache.get("a"))
    await asyncio.sleep(0)
    cache.put("a", "new")
    assert (await reading, await cache.get("a")) == ("old", "new")
    cache.put("b", "new")
    cache.put("c", "new")
    assert await cache.get("a") == "old"  # it was pushed out


async def test_a_table_its_moves_and_its_chips_commit_together_or_not_at_all(store):
    change = draft()
    change.moves = [(1, "2x2")]
    change.transfers = [Transfer(BANK, "ann", 5, "welcome"), Transfer("ann", "bob", 6, "stake")]
    with pytest.raises(Short):
        await store.save(0, change)
    assert [await store.load("a1"), await store.moves("a1"), await store.ledger.balance("ann")] == [
        None,
        [],
        0,
    ]


async def test_an_unreadable_table_is_set_aside_with_its_stakes_returned(store, location):
    await store.ledger.wallet("ann", 0, start=1000, floor=200)
    staked = draft()
    staked.transfers = [Transfer("ann", "pot:a1", 100, "stake")]
    await store.save(0, staked)
    assert await store.active_at("test:here") == ["a1"]
    stored = sql(location, "SELECT state, secrets FROM tables")
    await store.set_aside("a1", 1)
    assert sql(location, "SELECT state, secrets FROM tables") == stored
    assert [
        await store.load("a1"),
        await store.active_at("test:here"),
        await store.ledger.balance("ann"),
    ] == [None, [], 1000]
    assert "set aside" in (await faults(location))[0]


async def test_migrations_apply_once_and_whole_and_a_later_schema_is_left_alone(location):
    later = (*MIGRATIONS, "ALTER TABLE people ADD COLUMN colour TEXT")
    async with Store.open(location) as store:
        await store.save(0, draft())
    async with connect(location, patiently) as database:
        with pytest.raises(StoreError):
            await migrate(database, (*later, "not SQL"))
        await migrate(database, later)
        await migrate(database, later)
        assert await database.read("SELECT id FROM tables") == [("a1",)]
    with pytest.raises(StoreError, match="later liarsdice"):
        await Store.open(location, patiently).__aenter__()
    assert "later liarsdice" in (await faults(location))[0]


async def test_a_file_that_is_no_database_is_refused_and_not_touched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("shopping list\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        await Store.open(path).__aenter__()
    assert "cannot be read" in (await faults(path))[0]
    assert path.read_text() == "shopping list\n" * 100


async def test_a_backup_has_what_is_committed_and_nothing_half_done(store, location, tmp_path):
    await store.save(0, draft())
    async with store.database.transaction() as run:
        await run("DELETE FROM tables")
        await back_up(location, tmp_path / "copy.db", 0, "named")
    assert [path.name for path in tmp_path.glob("copy.db*")] == ["copy.db"]
    async with Store.open(tmp_path / "copy.db") as copy:
        assert (await copy.load("a1")).table == draft().table


def test_every_insert_names_its_columns():
    """Or adding a column would break it."""
    source = "".join(path.read_text("utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))
    inserts = re.findall(r"INSERT INTO \S+\s+(\S)", source)
    assert set(inserts) == {"("}
