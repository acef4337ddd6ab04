"""A banned person hosts nothing and can always be benched, whoever banned them and whatever crashes."""

import pytest

from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.store import StoreError, faults
from bot.table import Named
from tests.coordinator.test_hosts import hosting
from tests.features import needs
from tests.features.operator.test_operating import admin
from tests.tournaments import board, entry, over, play, signed_up, started, state


@pytest.fixture(params=["moderator", "operator", "moderator, then a crash", "operator, then a crash"])
def ban(request, world):
    """Return a function that bans someone. In a crash, the ban is stored and nothing else is done."""

    async def ban(player):
        if request.param == "moderator":
            await world.player("Mod", admin=True).type("ban", player=player)
        elif request.param == "operator":
            await admin(world, "ban", player.id)
        else:
            house = (await world.records())[-1].showings[0].place.community
            if "moderator" in request.param:
                await HouseBans.of(world.store).add(
                    house, Named(player.id, player.name), None, world.clock.time
                )
            else:
                await OperatorBans.of(world.store).ban(player.id, world.clock.time)
            await world.crash()
            await world.wait(2)
        await world.settle()

    return ban


@needs("tournaments")
async def test_they_lose_their_seat_the_lobby_that_they_run_its_forfeit_and_their_weekly(world, ban):
    troll, bob = await world.lobby("Troll", "Bob", forfeit="grovels")
    await hosting(troll, "Host without playing")
    other = world.chat.thread("other")
    await world.player("Cy", other).type("start")
    await troll.type("join", at=other)
    weekly = world.chat.thread("weekly")
    troll.chat = weekly
    await troll.type("tournament", at="fri 20:00", weekly=True)
    await ban(troll)

    assert "Bob (host)" in bob.screen and "Troll" not in bob.screen and "grovels" not in bob.screen
    assert "Troll" not in other.messages[-1].text
    await troll.type("stop")
    assert (series := await state(world)).live and series.host is None


async def test_their_forfeit_does_not_reach_a_rematch(on_discord):
    world = on_discord
    troll, *players = await world.lobby("Troll", "Bob", "Cy", dice=1, forfeit="grovels")
    await hosting(troll, "Host without playing")
    await troll.tap("Start")
    await world.player("Mod", admin=True).type("ban", player=troll)
    await world.play_out(players)
    await players[0].tap("Rematch")
    assert "grovels" not in players[0].screen


async def test_the_first_entrant_starts_a_tournament_whose_host_is_banned(on_discord):
    world = on_discord
    troll, bob, cy, *_ = await signed_up(world, 5)
    await world.player("Mod", admin=True).type("ban", player=troll)
    assert "Only the host" in await troll.tap("Start", on=board(bob))
    assert "Only the host" in await cy.tap("Start", on=board(bob))
    await bob.tap("Start", on=board(bob))
    assert (await state(world)).stage == "heats"


async def test_a_request_that_comes_before_the_first_sweep_finds_the_ban_applied(on_discord):
    world = on_discord
    troll, _ = await world.lobby("Troll", "Bob")
    house = (await world.draft()).table.showings[0].place.community
    await HouseBans.of(world.store).add(house, Named(troll.id, "Troll"), None, world.clock.time)
    await world.crash()
    assert "Only the host" in await troll.tap("Start", settle=False)


async def test_a_ban_that_the_database_refuses_is_not_half_done(on_discord, monkeypatch, errors):
    world, add = on_discord, HouseBans.add
    ann, troll = await world.lobby("Ann", "Troll")
    await world.wait(2)

    async def add_and_fail(*arguments):
        await add(*arguments)
        raise StoreError("the disk is full")

    monkeypatch.setattr(HouseBans, "add", add_and_fail)
    await (mod := world.player("Mod", admin=True)).type("ban", player=troll)
    await world.wait(3)
    assert "Troll" in ann.screen and world.sql("SELECT * FROM house_bans") == []
    monkeypatch.setattr(HouseBans, "add", add)
    await mod.type("ban", player=troll)
    assert "Troll" not in ann.screen
    errors.clear()


async def test_bans_that_are_known_only_by_their_hashes_are_enforced(on_each_database):
    world = on_each_database
    ann, bob, cy = await world.lobby("Ann", "Bob", "Cy")
    house = (await world.draft()).table.showings[0].place.community
    [dee] = await world.lobby("Dee", chat=world.fake.chat("another house"))
    await HouseBans.of(world.store).add(house, Named(bob.id, "Bob"), None, 0)
    for name in (cy.id, (await world.draft()).table.showings[0].place.community):
        await OperatorBans.of(world.store).ban(name, 0)
    for table in ("house_bans", "blocked"):
        world.sql(f"UPDATE {table} SET name = NULL")
    await world.restart()
    await world.wait(3)
    assert "Bob" not in ann.screen and "Cy" not in ann.screen and "Whoever runs this bot" in dee.screen

    versions = world.sql("SELECT version FROM tables ORDER BY id")
    await world.restart()
    await world.wait(3)
    assert world.sql("SELECT version FROM tables ORDER BY id") == versions


async def test_an_idle_bot_does_not_look_at_the_bans_again(on_discord, monkeypatch):
    world, looks = on_discord, []
    await world.player("Mod", admin=True).type("ban", player=world.player("Troll"))
    await world.wait(2)
    monkeypatch.setattr(HouseBans, "matcher", lambda *_: looks.append(1), raising=False)
    monkeypatch.setattr(OperatorBans, "bans", lambda *_: looks.append(1))
    await world.wait(130)
    assert looks == []


async def test_the_only_admin_benches_a_troll_at_the_cost_of_their_own_place(world):
    mod, troll, *others = players = await started(world, 6, stake=100, minutes=1)
    mod.person.admin = True
    said = await mod.ask("ban", player=troll)
    assert "They get no more games" in said and "you get no more games" in said
    assert "banned you" in await troll.tap("Join", on=board(troll))
    assert "stepped in" in await mod.tap("Join", on=board(troll))
    await play(world, players, over)
    await world.wait(30)

    heats = [draft.table for draft in await world.drafts("phase = 'over'")]
    assert [sum(heat.seat_of(each.id) is not None for heat in heats) for each in (mod, troll)] == [1, 1]
    assert [await world.balance(mod), await world.balance(troll)] == [900, 1000]
    assert "Players: 5 " in mod.screen and "Pool: 500" in mod.screen
    assert sum([await world.balance(each) for each in others]) == 3600 + 485
    assert await faults(world.path) == []


async def test_someone_whose_ban_is_lifted_can_come_back_and_pays_again(on_discord):
    world, mod = on_discord, on_discord.player("Mod", admin=True)
    _, bob, *_ = players = await started(world, stake=100, minutes=3)
    assert "stake has gone back" in await mod.type("ban", player=bob)
    assert "stake has gone back" not in await mod.type("ban", player=bob)
    assert await world.balance(bob) == 1000
    await mod.type("unban", player=bob)
    await bob.tap("Join", on=board(bob))
    await play(world, players, lambda tournament: tournament.entrant(bob.id).staked)
    assert await world.balance(bob) == 900


async def test_an_anonymous_ban_benches_nobody_until_it_is_made_under_a_name(on_telegram):
    world = on_telegram
    _, troll, *_ = await started(world, minutes=10)
    anonymous = world.player("Anon", admin=True, anonymous=True)
    await anonymous.act(anonymous.person.say(world.chat, "/liarsdice ban Bob"))
    await world.restart()
    await world.wait(15)
    assert not (await entry(world, troll)).sitting_out
    assert "no more games" in await world.player("Mod", admin=True).ask("ban", player=troll)
    assert (await entry(world, troll)).sitting_out
