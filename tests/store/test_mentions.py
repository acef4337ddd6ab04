"""Every stored field that holds text is accounted for, and a search of the whole database finds nobody."""

import json
import re

import msgspec
import pytest
from msgspec import inspect

from bot import rules
from bot.features import FEATURES
from bot.features.operator.orders import Operator, Order
from bot.store.db.schema import table_names
from bot.table import House, Secrets, mentions
from bot.table.shown import PART_TYPES, RECORD_TYPES
from tests.database import sql
from tests.features import needs
from tests.simulation.stage import Stage

from .scenes import NAMES
from .test_released import FOLDER, restore

# These fields cannot name a person. One that can belongs in its class's `declare` instead.
IMPERSONAL = """
    Table.id Tournament.id Table.seal Table.parts Tournament.parts
    Seat.computer Seat.language Seat.also_moderates
    Entrant.language Entrant.table Lobby.origin Series.rematch
    Result.secret ScoresPart.earned Arrangement.by Tournament.zone Tournament.games Tournament.playing
    DiceDm.message Seat.badge Tournament.first Tournament.threads_of
    Showing.language Showing.message Showing.subscriber_messages Showing.to_delete Role.id Role.name
    Place.community Place.parent Place.under Limits.games RulesPanel.option ClaimsPanel.hand
    Rules.game Rules.raising Rules.wild Rules.more Claim.hand
    Secrets.code House.language House.game House.options House.time_zone
"""
# These hold a chat's address, or a channel's title. The address of a DM goes with the mention of its owner.
CHATS = "Seat.place Place.address House.places"
IN_NO_DM = ("arranged.home.owner", "threads.owner")

# By table, these are the text columns that Forget me clears or that cannot name a person.
COLUMNS = {
    "tables": "id type phase wants state secrets",
    "places": "table_id address",
    "seats": "table_id person",
    "moves": "table_id move",
    "endings": "table_id ending",
    "requests": "id",
    "people": "id dm language",
    "traces": "hash",
    "notes": "name value",
    "houses": "community rules",
    "accounts": "id",
    "ledger": "account reason table_id",
    "players": "person",
    "played": "person game",
    "rivals": "person other",
    "rated": "players",
    "standings": "community person name folded handle best",
    "house_bans": "community hash name handle",
    "tell_me": "address person community name",
    "seasons": "community",
    "restarts": "community person",
    "podiums": "community person",
    "achievements": "person name",
    "orders": "id words answer",
    "blocked": "hash name",
    "forgotten": "hash",
    "unbans": "community hash",
    "season_bans": "community hash",
    "champions": "community person",
    "crew": "person member",
    "puzzles": "positions",
    "solvers": "person state",
    "daily_posts": "community address streak message",
    "daily_scores": "community person name",
}


def leaves(info, path="", field=""):
    """Yield the type of everything that is stored, with its path and the field that holds it."""
    yield info, path, field
    if isinstance(info, inspect.StructType):
        for each in info.fields:
            yield from leaves(
                each.type, f"{path}.{each.name}".lstrip("."), f"{info.cls.__name__}.{each.name}"
            )
    else:
        for part in msgspec.structs.astuple(info):
            for inner in part if isinstance(part, tuple) else [part]:
                if isinstance(inner, inspect.Type):
                    yield from leaves(inner, path, field)


KINDS = (*RECORD_TYPES.values(), *PART_TYPES.values(), Secrets, House, rules.Ending)
STORED = [(kind, *leaf) for kind in KINDS for leaf in leaves(inspect.type_info(kind))]


def declared_in(kind):
    paths, ends = {*IN_NO_DM}, ("", ".id", ".person", ".name", ".handle", ".person.id", ".person.name")
    for declaration in filter(None, map(mentions.DECLARED.get, kind.__mro__)):
        paths |= {*declaration.free_text}
        paths |= {each.path.removesuffix(".*") + end for each in declaration.mentions for end in ends}
    return paths


@needs("tournaments")
def test_every_stored_field_that_holds_text_is_accounted_for():
    texts = [(kind, path, field) for kind, info, path, field in STORED if isinstance(info, inspect.StrType)]
    harmless = {*IMPERSONAL.split(), *CHATS.split()}
    assert [
        field for kind, path, field in texts if path not in declared_in(kind) and field not in harmless
    ] == []
    assert harmless <= {field for *_, field in texts}


async def test_every_column_that_holds_text_is_accounted_for(tmp_path):
    async with Stage(tmp_path / "new.db", seed=1) as stage:
        query = "SELECT name FROM pragma_table_info(?) WHERE type = 'TEXT'"
        found = {f"{table}.{name}" for table in table_names() for (name,) in stage.sql(query, table)}
    assert found == {f"{table}.{name}" for table, names in COLUMNS.items() for name in names.split()}


@needs("tournaments")
def test_every_column_that_names_a_person_or_a_chat_is_declared():
    declared = {f"{rows.table}.{name}" for rows in FEATURES.rows for name in (*rows.people, *rows.chats)}
    naming = {
        f"{table}.{name}"
        for table, names in COLUMNS.items()
        for name in {"person", "other", "community", "address"} & {*names.split()}
    }
    # The store sees to the first three itself. A lifted ban stays under the address that it had.
    assert naming - declared == {"seats.person", "places.address", "houses.community", "unbans.community"}


def test_nothing_is_stored_as_a_set_whose_order_would_change_from_one_run_to_the_next():
    assert [
        path for _, info, path, _ in STORED if isinstance(info, inspect.SetType | inspect.FrozenSetType)
    ] == []


def everything(stage):
    return "\n".join(repr(row) for table in table_names() for row in stage.sql(f"SELECT * FROM {table}"))


async def obey(stage, verb, subject):
    return (await Operator(stage.coordinator.core).obey(Order(f"{verb} {subject}", verb, subject))).text


@needs("tournaments")
@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*-scenes.sql")))
@pytest.mark.long
async def test_everyone_in_a_released_database_can_be_exported_and_forgotten(tmp_path, name, errors):
    stage = Stage(path := restore(name, tmp_path), seed=1)
    [(stage.clock.time,)] = sql(path, "SELECT MAX(opened) + 60 FROM tables")
    async with stage:
        people = set(re.findall(rf"(?:east|west):[\w-]+-(?:{'|'.join(NAMES)}|\d)\b", everything(stage)))
        for person in sorted(people):
            holding = stage.sql("SELECT id FROM tables WHERE state LIKE ?", f'%"{person}"%')
            exported = json.loads(await obey(stage, "export", person))["tables"]
            assert {table["id"] for table in exported} >= {id for (id,) in holding}
            if "forgotten when" in await obey(stage, "forget", person):
                tables = [(await stage.store.load(id)).table for id in await stage.store.live_with(person)]
                assert tables and all(person in [seat.person for seat in each.humans_in] for each in tables)
        for (id,) in stage.sql("SELECT id FROM tables WHERE phase = 'playing'"):
            await obey(stage, "end", id)
        await stage.wait(65)
        left = everything(stage)
        stage.assert_chips_add_up()
    assert len(people) > 50
    assert re.findall(rf"(?i).{{0,40}}?\b(?:{'|'.join(NAMES)}|Wes)\b", left) == []


async def test_a_thread_title_or_a_ping_that_a_release_left_unindexed_is_forgotten(tmp_path, errors):
    stage = Stage(path := restore("2-scenes.sql", tmp_path), seed=1)
    [(stage.clock.time,)] = sql(path, "SELECT MAX(opened) + 60 FROM tables")
    (pinged, first), (titled, second) = sql(path, "SELECT id, state FROM tables WHERE phase = 'over' LIMIT 2")
    first, second = json.loads(first), json.loads(second)
    first["showings"][0] |= {"call": ["east:404404"], "abandoned": True}
    place = second["showings"][0]["place"]
    place |= {"title": "#Classic with Zedekiah", "parent": "east:channel", "community": "east:house"}
    for id, state in ((pinged, first), (titled, second)):
        sql(path, "UPDATE tables SET state = ? WHERE id = ?", msgspec.json.encode(state).decode(), id)
    house = msgspec.json.encode(House(places={place["address"]: place["title"]})).decode()
    sql(path, "INSERT INTO houses (community, rules) VALUES ('east:house', ?)", house)
    async with stage:
        await obey(stage, "forget", "east:404404")
        assert re.findall("Zedekiah|east:404404", everything(stage)) == []
