"""A banned person is on no leaderboard or podium, and nobody wins the month by banning them."""

import pytest

from bot.features.moderation.house_bans import HouseBans
from bot.table import Named
from tests.features.operator.test_operating import admin
from tests.features.privacy.test_privacy import forget, on_disk
from tests.scoring import board, boards, lose_a_round, win

from .test_daily_cap import QUICK
from .test_seasons import people, skip_to

pytestmark = pytest.mark.long


async def next_month(world):
    await skip_to(world, "2027-02-02T12:00Z")
    await world.wait(15)


async def podium(player):
    lines = (await player.ask("top", by="podiums")).splitlines()
    return [line.partition(",")[0] for line in lines if line.startswith(("🥇", "🥈", "🥉"))]


@pytest.fixture(params=["moderator", "operator"])
def order(request):
    """This gives `ban` or `unban` as each kind of authority."""

    async def give(world, verb, player):
        if request.param == "operator":
            await admin(world, verb, player.id)
        else:
            await world.player("Mod", admin=True).type(verb, player=player)

    return give


async def test_a_ban_takes_someone_off_every_board_until_it_is_lifted(on_each_database, order):
    world = on_each_database
    troll, ann = people(world, "Troll", "Ann")
    for _ in range(5):
        await win(world, troll, ann, stake=10)
    before = await boards(ann)
    assert all([*each] == ["Troll", "Ann"] for each in before.values())
    await order(world, "ban", troll)
    assert await boards(ann) == {by: {"Ann": each["Ann"]} for by, each in before.items()}
    assert "You are #1 of 1" in await ann.ask("top", by="wins")
    await order(world, "unban", troll)
    assert await boards(ann) == before


async def test_a_banned_leader_does_not_win_the_month(world, order):
    troll, ann, bob = people(world, "Troll", "Ann", "Bob")
    await win(world, troll, bob, ann)
    await order(world, "ban", troll)
    await next_month(world)
    await order(world, "unban", troll)  # Nobody has looked at the season since it ended.
    result = await win(world, ann, bob)
    assert "🥇 Ann, 1 point" in result
    assert "Troll" not in result


async def test_a_later_ban_only_hides_a_medal(on_discord, order):
    world = on_discord
    troll, ann, bob = people(world, "Troll", "Ann", "Bob")
    await win(world, troll, bob, ann)
    await next_month(world)
    await order(world, "ban", troll)
    assert "Troll" not in await win(world, ann, bob)
    assert await podium(ann) == ["🥈 Ann"]
    await order(world, "unban", troll)
    assert await podium(ann) == ["🥇 Troll", "🥈 Ann"]


async def test_the_stored_hash_is_enough_and_holds_in_one_house(on_discord):
    """A crash just after a ban leaves no more than this, and neither does a restore."""
    world = on_discord
    troll, ann = people(world, "Troll", "Ann")
    await win(world, troll, ann)
    [(house,)] = world.sql("SELECT DISTINCT community FROM standings")
    troll.chat = ann.chat = other = world.fake.chat("other")
    await win(world, troll, ann)
    await HouseBans.of(world.store).add(house, Named(troll.id, "Troll"), None, world.clock.time)
    world.sql("UPDATE house_bans SET name = NULL")
    await world.crash()
    for ann.chat, listed in ((world.chat, ["Ann"]), (other, ["Troll", "Ann"])):
        assert [*await board(ann)] == listed


async def test_someone_whose_first_game_ends_after_their_ban_is_not_listed(on_discord):
    world = on_discord
    troll, ann = players = people(world, "Troll", "Ann")
    await world.game(*players, stake=10, **QUICK)
    await world.player("Mod", admin=True).type("ban", player=troll)
    assert await board(ann) == {}
    await lose_a_round(world, players, ann)
    assert await board(ann, "chips") == {"Ann": -10}


@pytest.mark.parametrize("lifted", ["before the end", "after the end", "never, and they use Forget me"])
async def test_a_moderator_cannot_win_the_month_by_banning_the_leader(on_each_database, lifted):
    world = on_each_database
    mod, ann, bob, cy = world.player("Mod", admin=True), *people(world, "Ann", "Bob", "Cy")
    await win(world, ann, cy, bob, mod)
    assert "you can't be on this month's podium" in await mod.ask("ban", player=ann)
    if lifted.startswith("never"):
        await forget(mod)
        assert world.location != world.path or str(mod.person.id).encode() not in on_disk(world)
    for _ in range(3):
        await win(world, mod, cy)
    if lifted == "before the end":
        await mod.type("unban", player=ann)
    await next_month(world)
    if lifted == "after the end":
        await mod.type("unban", player=ann)
    assert await podium(bob) == (["🥇 Ann", "🥈 Bob"] if lifted == "before the end" else ["🥇 Bob"])

    await win(world, mod, bob)
    await skip_to(world, "2027-03-02T12:00Z")
    assert (await podium(bob))[0] == "🥇 Mod"


async def test_a_moderator_who_is_ahead_loses_nothing_by_banning_a_troll(on_discord):
    world = on_discord
    mod, troll, ann = world.player("Mod", admin=True), *people(world, "Troll", "Ann")
    await win(world, mod, ann, troll)
    assert "podium" not in await mod.ask("ban", player=troll)
    await next_month(world)
    assert await podium(ann) == ["🥇 Mod"]


async def test_after_an_anonymous_ban_nobody_moves_up(on_telegram):
    world = on_telegram
    mod, ann, bob = world.player("Mod", admin=True), *people(world, "Ann", "Bob")
    await win(world, ann, bob, mod)
    await world.player("Hidden", anonymous=True).type("ban", player=ann)
    await next_month(world)
    assert await podium(bob) == ["🥈 Mod"]


async def test_a_moderator_who_bans_a_close_chaser_is_off_the_podium_too(on_discord):
    world = on_discord
    mod, bob, cy = world.player("Mod", admin=True), world.player("Bob"), world.player("Cy")
    for winner in (mod, mod, bob):
        await win(world, winner, cy)
    assert "can't be on this month's podium" in await mod.ask("ban", player=bob)
    await world.pass_days(32)
    assert "Mod" not in await mod.ask("top", by="podiums")
