"""The operator's orders and settings, as players meet them."""

import json
from itertools import count

import pytest

from bot.features.operator.orders import Operator, Order
from bot.store import faults
from bot.store.owned import OwnedRows
from tests.features import needs
from tests.features.duels.test_queue import queue, stranger
from tests.features.sharing.test_friends import alone
from tests.tournaments import board, over, play, signed_up, started, state
from tests.world import World

_ids = count()


async def admin(world, verb, subject="", amount=0):
    reply = await Operator(world.coordinator.core).obey(Order(str(next(_ids)), verb, subject, amount))
    assert reply.done, reply
    await world.settle()
    return reply.text


async def test_a_banned_person_leaves_their_games_and_can_only_be_forgotten(world):
    ann, bob, cy = players = await world.game("Ann", "Bob", "Cy", stake=100, dice=1)
    await admin(world, "ban", ann.id)
    assert [seat.person for seat in (await world.draft()).table.humans_in if seat.person == ann.id] == []
    await world.play_out(players)
    await world.restart()
    assert "banned you" in await ann.tap("Rematch") and "banned you" in await ann.ask("chips")
    assert "Your data" in await ann.ask("privacy")
    await admin(world, "forget", ann.id)
    assert "forgotten" in (listed := await admin(world, "bans")) and ann.id not in listed
    assert "banned you" in await ann.ask("start")
    await admin(world, "unban", ann.id)
    assert "900" in await ann.ask("chips")
    assert sorted([await world.balance(bob), await world.balance(cy)]) == [900, 1194]


async def test_a_ban_calls_off_a_duel_and_every_table_of_a_chat(world):
    ann, bob = await world.game("Ann", "Bob", game="duel")
    await admin(world, "ban", bob.id)
    assert "Whoever runs this bot" in ann.screen and await world.balance(ann) == 1000
    await world.lobby(ann)
    assert "1 table" in await admin(world, "ban", (await world.draft()).table.showings[0].place.community)
    assert "turned it off in this chat" in await ann.ask("start")
    await ann.type("start", at=ann.person.dm)
    assert (await world.draft()).table.solo


@needs("tournaments")
async def test_draining_opens_nothing_and_lets_games_finish(on_telegram):
    world = on_telegram
    strangers = stranger(world, "Cy"), stranger(world, "Di")
    await queue(world, *strangers)
    [duel] = await world.drafts("phase = 'playing'")
    await queue(world, waiting := stranger(world, "Ed"))
    players = ann, _ = await world.game("Ann", "Bob", dice=1)
    await admin(world, "drain")
    await world.restart()
    await world.play_out(players)
    await admin(world, "end", duel.table.id)
    fay = alone(world, "Fay")
    await fay.act(fay.person.say(fay.chat, "/start"))
    answers = [
        await ann.tap("Rematch"),
        await ann.ask("start"),
        await ann.ask("tournament"),
        await waiting.tap("queue:0"),
        await strangers[0].tap("Rematch"),
        await fay.tap("Invite a friend"),
    ]
    assert ["maintenance" in answer for answer in answers] == [True] * 6, answers
    assert await admin(world, "tables") == "No table is live."
    await admin(world, "resume")
    await ann.type("start")
    assert "lobby" in await admin(world, "tables")


async def test_draining_holds_a_tournament_back_and_lets_one_under_way_finish(on_discord):
    world = on_discord
    players = await signed_up(world, minutes=1)
    await admin(world, "drain")
    assert "maintenance" in await players[0].tap("Start", on=board(players[0]))
    await admin(world, "resume")
    await players[0].tap("Start", on=board(players[0]))
    await admin(world, "drain")
    await play(world, players, over)
    assert (await state(world)).podium


async def test_the_export_of_a_tournaments_player_names_no_rival(on_discord):
    ann, *rivals = players = await started(world := on_discord, minutes=1, stake=10)
    await play(world, players, over)
    text = await admin(world, "export", ann.id)
    assert any("tournament" in table for table in json.loads(text)["tables"])
    assert not [rival.name for rival in rivals if rival.id in text or f'"{rival.name}"' in text]


@pytest.mark.parametrize("how", ["end", "restore"])
async def test_a_tournament_is_called_off_with_its_heats_and_its_pool_returned(on_discord, how):
    world = on_discord
    players = await started(world, stake=100)
    running = await state(world)
    await players[0].type("tournament", at="20:00")
    listed = await admin(world, "tables")
    assert all(words in listed for words in ("tournament, heats", f"heat of {running.id[:8]}", "sign-up"))
    if how == "end":
        await admin(world, "end", running.id)
    else:
        assert await Operator(world.coordinator.core).after_restore() == 2
        await world.settle()
    [left] = await world.records("ended IS NULL")
    assert left.stage == "sign-up"
    assert [await world.balance(player) for player in players] == [1000] * 4
    assert any("All stakes were returned" in seen.text for seen in world.chat.messages)


@needs("scores")
async def test_an_export_has_a_persons_rows_in_any_declared_table_and_nobody_elses(on_each_database):
    world = on_each_database
    ann, bob = world.player("Ann"), world.player("Bob")
    await world.play_out(await world.game(ann, bob, stake=10, dice=1))
    await world.game(ann, bob, dice=1)
    world.sql("CREATE TABLE medals (person TEXT, medal TEXT, given_by TEXT)")
    world.sql("INSERT INTO medals VALUES (?, 'gold', ?), (?, 'tin', NULL)", ann.id, bob.id, bob.id)
    world.store.declared = [*world.store.declared, OwnedRows("medals", ["person"])]
    export = json.loads(text := await admin(world, "export", ann.id))
    assert export["rows"]["medals"] == [{"person": ann.id, "medal": "gold", "given_by": "someone else"}]
    assert export["rows"].keys() >= {"accounts", "ledger", "players", "standings", "rivals", "people"}
    assert sorted((table["phase"], "record" in table) for table in export["tables"]) == [
        ("over", True),
        ("playing", False),
    ]
    assert not any(words in text for words in ("Bob", bob.id, (await world.draft()).secrets.secret.hex()))


async def test_the_operators_defaults(tmp_path, errors):
    settings = {"CHIPS_START": "50", "CHIPS_FLOOR": "0", "TABLE_GAME": "Perudo", "TABLE_LANGUAGE": "es"}
    async with World(tmp_path, ["telegram"], **{f"LIARSDICE_{k}": v for k, v in settings.items()}) as world:
        ann = world.player("Ann", admin=True)
        assert "50 fichas" in (wallet := await ann.ask("chips")) and "día" not in wallet
        assert "Juega por menos." in await ann.ask("start", stake=60)

        async def opened():
            await ann.type("start")
            table = (await world.draft()).table
            await ann.type("stop")
            return table.rules.game, table.showings[0].language

        assert await opened() == ("perudo", "es")
        world.environ["LIARSDICE_TABLE_GAME"] = "bar"
        await world.restart()
        assert await opened() == ("bar", "es")
        await ann.type("settings", game="classic", language="en")
        assert await opened() == ("classic", "en")


@needs("scores")
async def test_old_entries_are_folded_and_unused_names_expire(tmp_path, location, errors):
    async with World(
        tmp_path, ["discord"], DATABASE_URL=str(location), LIARSDICE_PRIVACY_KEEP_DAYS="1"
    ) as world:
        ann, bob, cy = (world.player(name) for name in ("Ann", "Bob", "Cy"))
        await world.play_out(await world.game(ann, bob, cy, stake=1000, dice=1))
        balances = [await world.balance(player) for player in (ann, bob, cy)]
        await admin(world, "chips", ann.id, 500)
        ann.chat = world.fake.chat()  # or the night's tally would name the others
        await world.game(ann, "Di", chat=ann.chat, stake=300, turn=86400)
        ann.chat = bob.chat
        ledger, live = world.store.ledger, (await world.draft()).table.id
        balances[0] = await world.balance(ann)

        await ledger.fold(world.clock.time + 1, batch=3, batches=1)
        assert await faults(location) == []
        await world.pass_days(1.01)
        await world.wait(60)
        ledger = world.store.ledger
        assert await faults(location) == []
        assert world.sql("SELECT DISTINCT table_id FROM ledger WHERE number > 0") == [(live,)]
        assert world.sql("SELECT id FROM accounts WHERE id LIKE 'pot:%'") == [(f"pot:{live}",)]
        assert [await world.balance(player) for player in (ann, bob, cy)] == balances
        assert await ledger.held(ann.id) == 300 and "carried over" in await ann.ask("chips")

        assert "Ann" in (top := await ann.ask("top")) and top.count("Someone") == 2
        broke = cy if balances[2] == 0 else bob
        assert "200 chips" in await broke.ask("chips")  # a top-up, and no second welcome
        await world.wait(120)
        assert broke.name in await ann.ask("top")
        await admin(world, "end", live)
        assert await world.balance(ann) == balances[0] + 300 and await faults(location) == []


async def test_a_restore_does_not_stop_a_weekly_tournament_for_good(on_discord):
    world = on_discord
    await signed_up(world, at="fri 20:00", weekly=True)
    at = (await state(world)).at
    await world.restart(after=at - world.clock.time)
    await world.wait(70)
    assert (await state(world)).stage == "heats"
    await Operator(world.coordinator.core).after_restore()
    [left] = await world.records("ended IS NULL")
    assert (left.stage, left.at) == ("sign-up", at + 7 * 86400)


async def test_ending_a_heat_says_that_the_pool_stays(on_discord):
    await started(world := on_discord, stake=100)
    running = await state(world)
    said = await admin(world, "end", running.playing[0])
    assert "keeps the pool" in said and running.id[:8] in said and (await state(world)).live


@needs("tournaments")
async def test_a_banned_person_hosts_no_tournament_and_is_told_of_no_game(on_discord):
    world = on_discord
    troll, ann = world.player("Troll"), world.player("Ann")
    await troll.type("tournament", at="fri 20:00", weekly=True)
    await troll.type("tellme")
    assert json.loads(await admin(world, "export", troll.id))["tables"][0]["hosted as"] == "Troll"
    await admin(world, "ban", troll.id)
    assert (await state(world)).host is None
    await ann.type("start")
    assert ann.table.pings == ()


async def test_an_export_has_the_name_that_a_moderators_ban_keeps(on_each_database):
    world = on_each_database
    mod, troll, other = world.player("Mod", admin=True), world.player("Troll"), world.player("Other")
    await world.lobby("Ann", troll, other)
    for player in (troll, other):
        await mod.type("ban", player=player)
    [ban] = json.loads(await admin(world, "export", troll.id))["rows"]["house_bans"]
    assert ban["name"] == "Troll"
    await admin(world, "forget", troll.id)
    assert "Troll" not in await admin(world, "export", troll.id)
