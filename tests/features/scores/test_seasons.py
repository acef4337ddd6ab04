from datetime import datetime

from tests.features.privacy.test_privacy import forget, on_disk
from tests.scoring import board, win


def people(world, *names):
    return [world.player(name) for name in names]


async def skip_to(world, moment):
    """With the bot stopped meanwhile."""
    await world.restart(after=datetime.fromisoformat(moment).timestamp() - world.clock.time)


async def set_zone(world, zone):
    [(community,)] = world.sql("SELECT community FROM houses")
    house = await world.store.house(community)
    house.time_zone = zone
    await world.store.set_house(community, house)


def announcements(world):
    return [seen.text for seen in world.chat.messages if "The podium of" in seen.text]


async def test_a_season_turns_over_across_a_restart_and_a_change_of_daylight_saving(on_each_database):
    """Madrid's March begins an hour ahead of UTC, and ends two ahead."""
    world = on_each_database
    ann, bob, cy = people(world, "Ann", "Bob", "Cy")
    await ann.type("start")
    await ann.type("stop")
    await set_zone(world, "Europe/Madrid")
    await skip_to(world, "2027-02-28T23:05Z")
    await win(world, ann, cy, bob)
    await skip_to(world, "2027-03-31T21:55Z")
    await win(world, ann, bob)
    assert "March 2027" in await ann.type("top")
    assert await board(ann) == {"Ann": 5, "Bob": 1, "Cy": 0}

    posts = len(world.chat.messages)
    await skip_to(world, "2027-03-31T22:00:01Z")
    await world.wait(90)
    assert len(world.chat.messages) == posts
    result = await win(world, cy, bob)
    assert "The podium of March 2027" in result
    assert "🥇 Ann, 5 points\n🥈 Bob, 1 point\n" in result
    assert "🥉" not in result  # Cy had no points
    await world.crash()
    await win(world, cy, bob)
    assert len(announcements(world)) == 1
    assert await board(ann) == {"Cy": 4, "Bob": 0}
    assert await board(ann, "wins") == {"Ann": 2, "Cy": 2, "Bob": 0}
    assert "April 2027" in await ann.type("top")
    assert "March 2027\n🥇 Ann, 5 points" in await ann.tap("Past seasons", on=ann.person.history[-1])


async def test_a_change_of_zone_closes_no_month_twice_and_quiet_mode_keeps_the_podium(world):
    ann, bob = people(world, "Ann", "Bob")
    await world.player("Mod", admin=True).type("settings", quiet=True)
    await win(world, ann, bob)
    await skip_to(world, "2027-02-01T01:00Z")
    await world.wait(15)
    assert await board(ann) == {}  # looking closes January, and does not use up its announcement
    await set_zone(world, "America/Los_Angeles")  # where it is January still
    assert "The podium of January 2027" in await win(world, bob, ann)
    await skip_to(world, "2027-02-01T09:00Z")
    await world.wait(15)
    await win(world, bob, ann)
    assert len(announcements(world)) == 1
    assert await board(ann) == {"Bob": 4, "Ann": 0}
    assert (await ann.ask("top", by="podiums")).count("2027") == 1


async def test_only_the_best_twenty_games_count(on_discord):
    world = on_discord
    ann, bob, cy = people(world, "Ann", "Bob", "Cy")
    await win(world, ann, bob)
    world.sql("UPDATE standings SET season = 38, best = ? WHERE person = ?", "2 " * 19, ann.id)
    for losers, total in (([bob], 40), ([cy], 40), ([bob, cy], 41)):
        await win(world, ann, *losers)
        assert (await board(ann))["Ann"] == total


async def test_a_moderator_starts_it_afresh_and_cannot_win_by_that(world):
    mod, ann, bob = world.player("Mod", admin=True), *people(world, "Ann", "Bob")
    await win(world, ann, bob)
    if world.fake.name == "telegram":  # Discord does not offer her the command
        assert "Only a moderator" in await ann.ask("season", confirm=True)
    assert "You could not be on this month's podium" in await mod.ask("season")
    assert await board(ann) == {"Ann": 2, "Bob": 0}
    assert "January 2027 starts afresh" in await mod.ask("season", confirm=True)
    assert "A moderator started this season afresh" in await ann.ask("top")
    assert await board(ann, "wins") == {"Ann": 1, "Bob": 0}
    await win(world, mod, ann, bob)
    assert await board(ann) == {"Mod": 3, "Bob": 1, "Ann": 0}

    await skip_to(world, "2027-02-02T12:00Z")
    await world.wait(15)
    podium = (await win(world, mod, ann)).partition("The podium of")[2]
    assert "🥇 Bob, 1 point" in podium
    assert "Mod, " not in podium
    assert "afresh" not in await ann.ask("top")


async def test_nor_by_hiding_who_they_are(on_telegram):
    world = on_telegram
    mod, ann = world.player("Mod", admin=True), world.player("Ann")
    await world.player("Hidden", anonymous=True).type("season", confirm=True)
    assert world.sql("SELECT * FROM restarts") == []
    await mod.type("season", confirm=True)
    assert "You have been forgotten" in await forget(mod)
    assert str(mod.person.id).encode() not in on_disk(world)
    await win(world, mod, world.player("Bob"), ann)
    await skip_to(world, "2027-02-02T12:00Z")
    await world.wait(15)
    podium = await ann.ask("top", by="podiums")
    assert "🥇 Ann, 1 point" in podium
    assert "Mod" not in podium


async def test_forget_me_takes_someone_off_a_podium_and_the_result_that_announced_it(on_discord):
    world = on_discord
    zed, bob, cy = people(world, "Zedekiah", "Bob", "Cy")
    await win(world, zed, cy, bob)
    await skip_to(world, "2027-02-02T12:00Z")
    assert "🥇 Zedekiah" in await win(world, bob, cy)
    assert "podium places" in await zed.type("privacy")
    assert "You have been forgotten" in await forget(zed)
    assert b"Zedekiah" not in on_disk(world)
    assert str(zed.person.id).encode() not in on_disk(world)
    assert "January 2027\n🥈 Bob, 1 point" in await bob.type("top", by="podiums")


async def test_of_equals_those_who_got_there_first_are_on_the_podium(on_discord):
    world = on_discord
    zed, *winners = people(world, "Zed", "Ann", "Bob", "Cy", "Dee")
    for winner in reversed(winners):
        await win(world, winner, zed)
    await skip_to(world, "2027-02-02T12:00Z")
    podium = await zed.type("top", by="podiums")
    assert [f"🥇 {winner.name}, 2 points" in podium for winner in winners] == [False, True, True, True]


async def test_a_new_time_zone_cannot_close_it_early(on_discord):
    world = on_discord
    await skip_to(world, "2027-01-31T11:00Z")
    mod = world.player("Mod", admin=True)
    assert "about to close" in await mod.type("limits", timezone="Kiritimati")
    await skip_to(world, "2027-02-01T00:05Z")
    assert "Kiritimati" in await mod.type("limits", timezone="Kiritimati")
