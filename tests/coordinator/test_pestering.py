"""Nobody can make the bot pester anyone."""

from tests.features import needs
from tests.features.sharing.test_friends import alone, follow, invited
from tests.tournaments import board, signed_up


def pings_of(player):
    return len({seen.id for seen in player.person.history if player.name in seen.pings})


async def challenge(host, opponent):
    await host.type("duel", opponent=opponent, stake=0)
    await host.type("stop")
    await host.world.wait(8)


async def test_challenges_that_go_unanswered_soon_stop_pinging(world):
    ann, bob, spare = (world.player(name) for name in ("Ann", "Bob", "Cy"))
    for host in (ann, spare) * 3:
        await challenge(host, bob)
    assert pings_of(bob) == 2
    await world.wait(60)
    await ann.type("duel", opponent=bob, stake=0)
    await bob.tap("Decline")
    await challenge(ann, bob)
    assert pings_of(bob) == 2


async def test_someone_who_keeps_accepting_is_pinged_every_time(world):
    ann, bob = world.player("Ann"), world.player("Bob")
    for _ in range(4):
        await world.wait(30)
        await ann.type("duel", opponent=bob, stake=0)
        assert ann.table.pings == ("Bob",)
        await bob.tap("Join")
        await world.play_out([ann, bob])


async def test_keeping_a_lobby_alive_does_not_keep_pinging_its_host(on_discord):
    [ann], bob = await on_discord.lobby("Ann"), on_discord.player("Bob")
    for _ in range(3):
        await on_discord.wait(490)
        await bob.tap("Join")
        await bob.tap("Leave")
    assert pings_of(ann) == 2


@needs("tournaments")
async def test_opening_and_stopping_tournaments_does_not_keep_pinging_the_role(on_discord):
    mod, role = on_discord.player("Mod", admin=True), on_discord.chat.guild.role("Dicers")
    await mod.type("limits", role=role)
    for _ in range(5):
        await mod.type("tournament")
        await mod.type("stop")
    assert len({seen.id for seen in mod.person.history if "@Dicers" in seen.pings}) == 2


async def test_following_a_link_and_leaving_does_not_fill_the_hosts_dm(on_telegram):
    (ann, link), bob = await invited(on_telegram), alone(on_telegram, "Bob")
    before = {seen.id for seen in ann.person.history}
    for _ in range(5):
        await follow(bob, link)
        await bob.tap("Leave")
    assert len({seen.id for seen in ann.person.history} - before) == 1


async def test_nor_does_changing_the_terms_fill_a_friends_dm(on_telegram):
    (ann, link), bob, spare = await invited(on_telegram), alone(on_telegram, "Bob"), alone(on_telegram, "Cy")
    await follow(bob, link)
    await ann.type("start", stake=1)
    await follow(spare, link)
    before = {seen.id for seen in bob.person.history}
    for stake in range(2, 5):
        await spare.tap("Join")
        await ann.type("start", stake=stake)
    assert {seen.id for seen in bob.person.history} == before


async def test_being_benched_over_and_over_does_not_keep_pinging_the_others_on_the_bench(on_telegram):
    world = on_telegram
    ann, *_, shy = await signed_up(world, 7, minutes=30, turn=300)
    shy.person.block()
    await ann.tap("Start", on=board(ann))
    await world.wait(45)
    trolls = [world.player(name) for name in ("Tom", "Tim")]
    for _ in range(3):
        for troll in trolls:
            await troll.act(troll.person.say(troll.person.dm, "/start"))
            await troll.tap("Join", on=board(ann))
            troll.person.block()
        await world.wait(70)
    assert 1 <= pings_of(shy) <= 2
