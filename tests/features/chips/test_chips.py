import json

from bot import rules
from tests.lobby import pick
from tests.world import World


async def lose(world, loser, winner, stake):
    await world.game(loser, winner, stake=stake)
    await loser.type("leave")


async def test_a_stake_is_shown_held_and_settled(world):
    ann, bob, cy = await world.lobby("Ann", "Bob", "Cy", stake=50)
    assert "Stake: 50 chips each" in ann.screen
    await ann.tap("Start")
    await ann.type("leave")
    await cy.type("leave")
    assert "🥇 Bob  +97, now has 1,097\n🥈 Cy  −50, now has 950\n🥉 Ann  −50, now has 950" in ann.screen
    wallet = await bob.type("chips")
    for words in ("You have 1,097 chips", "+147 won, with your stake → 1,097", "−50 staked → 950", "+1,000"):
        assert words in wallet
    assert world.sql("SELECT balance FROM accounts WHERE id = 'house'") == [(3,)]


async def test_changing_the_stake_or_game_asks_everyone_to_join_again(world):
    ann, bob = await world.lobby("Ann", "Bob", stake=10)
    cheap = ann.table
    await ann.type("start", stake=500)
    assert "(1 of 12)" in ann.screen
    assert "Bob: tap Join again" in ann.screen
    assert ann.table.pings == ("Bob",)
    assert "have just changed" in await bob.tap("Join", on=cheap)
    await bob.tap("Join")
    await pick(ann, "Quick")  # with a stake, every rule binds
    assert "(1 of 12)" in ann.screen
    assert "Stake: 500" in ann.screen
    await ann.type("start", stake=0)
    await bob.tap("Join")
    await ann.type("start", forfeit="pays the rent")
    assert "(1 of 12)" in ann.screen
    await bob.tap("Join")
    await pick(ann, "Poker dice")
    assert "(1 of 12)" in ann.screen


async def test_the_top_up_comes_once_a_day(world):
    ann, bob = world.player("Ann"), world.player("Bob")
    assert "takes 1,001 chips and you have 1,000" in await ann.type("start", stake=1001)
    await lose(world, ann, bob, 950)
    assert "+150 daily top-up → 200" in await ann.type("chips")
    await lose(world, ann, bob, 200)
    assert "You have 0 chips" in await ann.type("chips")
    await bob.type("start", stake=1)
    assert "you have 0" in await ann.tap("Join")
    await world.restart(after=24 * 3600)
    assert "You have 200 chips" in await ann.type("chips")


async def test_chips_held_at_a_table_earn_no_top_up(world):
    ann, bob = await world.game("Ann", "Bob", stake=1000)
    assert "You have 0 chips" in await ann.type("chips")
    await ann.type("stop")
    await bob.type("stop")
    assert "You have 1,000 chips" in await ann.type("chips")


async def test_the_operator_sets_the_commission_and_the_record_keeps_it(tmp_path, errors):
    async with World(tmp_path, ["discord"], LIARSDICE_CHIPS_COMMISSION_PERCENT="10") as world:
        ann, bob = await world.game("Ann", "Bob", stake=100)
        world.environ |= {"LIARSDICE_CHIPS_COMMISSION_PERCENT": "0", "LIARSDICE_CHIPS_STAKES": "off"}
        await world.restart()
        await ann.type("leave")
        assert "+90, now has 1,090" in bob.screen
        await bob.type("export")
        record = rules.read_record(json.loads(bob.records[0][1]))
        assert sorted(rules.replay(record).payout) == [-100, 90]

        assert "Stakes are turned off" in await ann.type("start", stake=5)
        await bob.tap("Rematch")
        assert "Stake" not in bob.screen


async def test_no_game_against_the_computer_has_a_stake(world):
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    assert "no stake" in await ann.type("start", stake=5)
    await ann.type("start", game="duel")
    assert (await world.draft()).table.rules.stake == 0


async def test_play_next_does_not_stake_someone_an_hour_later(world):
    ann, _ = await world.game("Ann", "Bob", stake=500)
    await world.player("Cy").tap("Play next")
    await ann.type("leave")
    await world.restart(after=3600)
    await ann.tap("Rematch")
    assert "(1 of 12)" in ann.screen
    assert "Cy" in ann.table.pings
