"""People who leave a Telegram group, or are removed from it. Discord tells a bot like ours of neither."""

import pytest

from tests.world import moves_on


@pytest.mark.parametrize("notice", [True, False])
async def test_a_host_who_walks_out_hands_the_lobby_on(on_telegram, notice):
    world = on_telegram
    world.chat.bot_is_admin = not notice
    ann, bob, _ = await world.lobby("Ann", "Bob", "Cy")
    await bob.act(world.chat.lose(ann.person, notice=notice))
    assert "Bob (host), Cy" in bob.screen


async def test_walking_out_of_a_game_is_leaving_it(on_telegram):
    world = on_telegram
    world.chat.bot_is_admin = True  # so it is reported twice
    first, second = await world.game("Ann", "Bob", stake=100)
    await second.act(world.chat.lose(first.person))
    assert f"{second.name} wins!" in second.screen
    assert await world.balance(first) == 900


async def test_a_duel_runs_on_for_someone_who_walks_out(on_telegram):
    world = on_telegram
    first, second = await world.game(
        *(world.player(n, dms=False) for n in ("Ann", "Bob")), game="duel", turn=15
    )
    await second.act(world.chat.lose(first.person))
    assert await world.moves() == []
    await world.wait(200)
    assert "wins!" in second.screen


async def test_someone_removed_by_an_admin_plays_on_by_dm(on_telegram):
    world = on_telegram
    first, second = await world.game("Ann", "Bob", stake=100)
    await second.act(world.chat.lose(first.person, by=world.fake.person("Mod", admin=True)))
    await first.tap(f"move:{moves_on(first.dms[-1])[0]}", on=first.dms[-1])
    await second.tap("Liar!")
    assert "Round 2" in first.dms[-1].text


async def test_removing_a_player_with_no_dms_wins_nothing(on_telegram):
    world = on_telegram
    mod, bob = world.player("Mod", admin=True), world.player("Bob", dms=False)
    await world.game(mod, bob, stake=1000, turn=15)
    await mod.act(world.chat.lose(bob.person, by=mod.person))
    await world.wait(200)
    assert "only the side of Mod" in mod.screen
    await world.pass_days(1)
    assert [await world.balance(player) for player in (mod, bob)] == [0, 1970]


async def test_someone_who_is_let_back_in_plays_on(on_telegram):
    world, bob = on_telegram, on_telegram.player("Bob", dms=False)
    await world.game("Ann", bob, stake=100, turn=300)
    await bob.act(world.chat.lose(bob.person, by=world.fake.person("Mod", admin=True)))
    await bob.act(world.chat.regain(bob.person))
    await world.wait(120)
    assert (await world.draft()).table.live


async def test_a_casual_game_goes_on_without_a_removed_player_who_has_no_dms(on_telegram):
    world, cy = on_telegram, on_telegram.player("Cy", dms=False)
    ann = world.player("Ann")
    await world.game(ann, "Bob", cy, turn=300)
    await ann.act(world.chat.lose(cy.person, by=world.fake.person("Mod", admin=True)))
    await world.wait(70)
    assert "10 dice" in ann.screen


@pytest.mark.parametrize("after", [False, True])
async def test_a_leaver_is_not_dealt_into_the_next_game(on_telegram, after):
    world, cy = on_telegram, on_telegram.player("Cy")
    first, second = await world.game("Ann", "Bob")
    await cy.tap("Play next")
    if after:
        await first.type("leave")
    await first.act(world.chat.lose(cy.person))
    if not after:
        await first.type("leave")
    await second.tap("Rematch")
    assert "Cy" not in second.screen


async def test_a_challenge_closes_when_the_one_challenged_has_gone(on_telegram):
    ann, bob = on_telegram.player("Ann"), on_telegram.player("Bob")
    await ann.type("duel", opponent=bob)
    await ann.act(on_telegram.chat.lose(bob.person))
    assert not (await on_telegram.draft()).table.live
