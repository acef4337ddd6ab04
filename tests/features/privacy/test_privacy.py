import json

import pytest

from tests.features import needs
from tests.world import World


async def forget(player):
    def latest(label):
        return [seen for seen in player.person.history if label in seen.labels][-1]

    await player.type("privacy")
    await player.world.wait(2)
    assert "can't be undone" in await player.tap("Forget me", on=latest("Forget me"))
    await player.world.wait(2)
    return await player.tap("Yes, erase it all", on=latest("Yes, erase it all"))


def on_disk(world):
    return b"".join(path.read_bytes() for path in world.path.parent.glob("liarsdice.db*"))


async def test_forget_me_waits_for_live_games_and_then_leaves_no_trace_of_name_or_id(world):
    zed, bob = world.player("Zedekiah"), world.player("Bob")
    await zed.type("start", at=zed.person.dm, dice=1)
    await zed.type("stop", at=zed.person.dm)
    await world.game(zed, bob, stake=100, forfeit="is Zedekiah")
    assert "deleted after 90 days" in await zed.type("privacy")
    assert "as soon as your live games end" in await forget(zed)
    assert "asked to be forgotten" in await zed.type("start", at=world.fake.chat("other"))
    assert b"Zedekiah" in on_disk(world)
    await zed.type("leave")
    await world.wait(70)

    assert b"Zedekiah" not in on_disk(world)
    assert str(zed.person.id).encode() not in on_disk(world)
    assert (
        world.sql("SELECT SUM(amount) FROM ledger")
        == world.sql("SELECT SUM(balance) FROM accounts")
        == [(0,)]
    )
    assert await world.balance(bob) == 1097
    await bob.type("export")
    assert json.loads(bob.records[0][1])["players"] == ["Someone", "Bob"]
    await bob.tap("Rematch", on=next(seen for seen in world.chat.messages if "Rematch" in seen.labels))
    assert "Someone" not in bob.screen


async def test_being_forgotten_mints_no_chips(on_each_database):
    world = on_each_database
    ann, bob = world.player("Ann"), world.player("Bob")
    for stake in (1000, 200):  # the second is the day's top-up
        await world.game(ann, bob, stake=stake)
        await ann.type("leave")
    assert "You have been forgotten" in await forget(ann)
    assert "You have 0 chips" in await ann.type("chips")
    await forget(ann)
    await forget(bob)
    assert "You have 1,000 chips" in await bob.type("chips")  # and a fortune is not kept
    await world.pass_days(30)
    assert world.sql("SELECT * FROM traces") == []
    assert "You have 1,000 chips" in await ann.type("chips")


async def test_finished_games_expire(on_each_database):
    world = on_each_database
    players = await world.game("Ann", "Bob", dice=1, stake=10)
    await world.play_out(players)
    await world.pass_days(89)
    assert len(await world.drafts()) == 1
    await world.pass_days(1)
    for table in ("tables", "moves", "endings", "seats", "places", "requests"):
        assert world.sql(f"SELECT * FROM {table}") == []
    assert sorted([await world.balance(player) for player in players]) == [990, 1010]


@needs("scores")
async def test_forget_me_is_not_held_up_by_others_rematches_and_misses_no_cancelled_wait(world):
    players = await world.game("Zedekiah", "Bob", "Cy", dice=1)
    zed, bob = sorted(players, key=lambda player: player.name)[::-2]
    await world.play_out(players)
    await bob.tap("Rematch")
    await zed.type("duel", at=zed.person.dm)
    await zed.type("leave", at=zed.person.dm)
    assert "You have been forgotten" in await forget(zed)
    assert b"Zedekiah" not in on_disk(world)
    assert str(zed.person.id).encode() not in on_disk(world)
    assert "Zedekiah" not in await bob.type("top")


async def test_a_solo_game_does_not_hold_up_forget_me(world):
    zed = world.player("Zedekiah")
    zed.chat = zed.person.dm
    await zed.type("start")
    await zed.tap("Learn by playing")
    await forget(zed)
    await world.wait(65)
    assert b"Zedekiah" not in on_disk(world)


async def test_an_unreadable_table_is_kept_until_someone_at_it_asks_to_be_forgotten(on_discord, errors):
    world, zed = on_discord, on_discord.player("Zedekiah")
    await world.game(zed, "Bob")
    await world.stop()
    world.sql("UPDATE tables SET state = state || '!'")
    await world.start()
    assert "That game is over" in await zed.tap("My dice")
    assert world.sql("SELECT phase, state LIKE '%Zedekiah%!' FROM tables") == [("broken", 1)]
    assert "You have been forgotten" in await forget(zed)
    assert b"Zedekiah" not in on_disk(world)
    errors.clear()


@pytest.mark.parametrize(
    ("contact", "shown"), [("", "owner (Discord)"), ("me@example.org", "me@example.org")]
)
async def test_players_can_reach_the_operator(tmp_path, errors, contact, shown):
    async with World(tmp_path, ["discord"], LIARSDICE_PRIVACY_CONTACT=contact) as world:
        assert f"This bot is run by: {shown}" in await world.player("Ann").type("privacy")
