import json

import pytest

from bot.features.daily.model import Streak
from bot.features.operator.export import export
from tests.world import World

from .solving import DAY, answer, next_day, page, plant, press, sample, solve, words


async def test_five_positions_in_private_and_a_share_that_spoils_nothing(world):
    await plant(world)
    ann, bob = world.player("Ann"), world.player("Bob")
    await ann.act(ann.person.command(ann.person.dm, "help"))
    await ann.ask("daily")
    for number, position in enumerate(sample()):
        asked = page(ann)
        assert f"{number + 1}/5" in words(ann) and len(asked.controls) in (3, 4)
        assert " ".join(f"[{die}]" for die in position.me.cup) in words(ann)
        assert words(ann).count("[") == len(position.me.cup) + 1  # Her cup, and the bid's face.
        assert ("Ones are wild" if position.wild else "Ones are not wild") in words(ann)
        await press(ann, position.best - (number == 2))
        assert ("❌ Better: " if number == 2 else "✅ Yes: ") + asked.labels[position.best] in words(ann)
        assert "🤖 Barnacle" in words(ann) and "Only your choice is scored" in words(ann)
        await press(ann, 0)
    assert "✅✅❌✅✅ 4/5" in words(ann) and "Streak: 1 day" in words(ann)
    assert world.chat.messages == []

    if page(ann).chat is not world.chat:  # The group had no sends to spare, so she went on by DM.
        await world.wait(60)
        await ann.ask("daily")
    await press(ann, "Share")
    await world.wait(12)
    [card] = world.chat.messages
    assert [*filter(None, card.text.splitlines())] == [
        "🧩 Daily puzzle, Jan 15 · Ann",
        "✅✅❌✅✅ 4/5",
        "🔥 Streak: 1 day",
    ]
    await world.wait(60)
    assert "already shared" in await ann.forge(f":0:brag:{int(world.clock.time // DAY)}", on=card)
    await bob.tap("🧩 Daily puzzle", on=card)
    assert "1/5" in words(bob)
    assert world.sql("SELECT * FROM ledger") == world.sql("SELECT * FROM players") == []


async def test_there_is_one_try_whatever_is_tapped_or_restarted(world):
    await plant(world)
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    await ann.ask("daily")
    first, best = page(ann), sample()[0].best
    await press(ann, best - 1)
    await world.crash()
    await world.wait(5)
    await ann.tap(first.controls[best], on=first)
    assert "❌" in words(ann)
    day = int(world.clock.time // DAY)
    for forged in (f"{day} 3 0", f"{day} 1 9", f"{day} 5 0", f"{day + 1} 0 0", f"{day - 1} 0 0", "1 2", ""):
        assert "Your chance" not in await ann.forge(f":0:solve:{forged}", on=page(ann))
    assert "out of date" in await ann.forge(f":0:brag:{day}", on=page(ann))
    await ann.ask("daily")
    await answer(ann, first=1)
    await ann.ask("daily")
    assert "❌✅✅✅✅ 4/5" in words(ann)
    await press(ann, "Share")
    await world.wait(2)
    assert "Forward this" in ann.chat.messages[-1].text


@pytest.mark.long
async def test_it_is_the_same_for_everyone_and_differs_by_installation_and_day(tmp_path, errors):
    async def first_position(world, name, platform):
        player = world.player(name, fake=world.fakes[platform])
        player.chat = player.person.dm
        await player.ask("daily")
        assert "1/5" in words(player)
        return page(player).labels, world.sql("SELECT positions FROM puzzles ORDER BY day")

    found = []
    for folder in (tmp_path / "one", tmp_path / "two"):
        folder.mkdir()
        async with World(folder, ["discord", "telegram"]) as world:
            world.sql("DELETE FROM notes WHERE name = 'trace key'")  # The tests' databases begin as copies.
            await world.restart()
            found.append(await first_position(world, "Ann", "discord"))
            # This stands for an upgrade that makes puzzles in another way.
            world.sql("UPDATE notes SET value = 'ab' WHERE name = 'trace key'")
            await world.restart()
            assert await first_position(world, "Bob", "telegram") == found[-1]
    assert found[0][1] != found[1][1]


@pytest.mark.long
async def test_tomorrows_is_made_ahead_only_where_people_play(on_discord):
    world, ann = on_discord, on_discord.player("Ann")
    await world.wait(700)
    assert world.sql("SELECT day FROM puzzles") == []
    await ann.ask("daily")
    await press(ann, 0)
    await world.wait(700)
    (today,), (tomorrow,) = world.sql("SELECT positions FROM puzzles")
    assert today != tomorrow


async def test_a_try_that_crosses_midnight_counts_for_the_day_it_began(on_discord):
    world, ann = on_discord, on_discord.player("Ann")
    await plant(world)
    await world.restart(after=DAY / 2 - 10)
    await ann.ask("daily")
    await press(ann, sample()[0].best)
    await world.wait(20)
    await ann.ask("daily")
    await answer(ann, first=1)
    assert "Jan 15" in words(ann) and "5/5" in words(ann)
    await press(ann, "🧩 Daily puzzle")
    await answer(ann, right=[0])
    assert "Jan 16" in words(ann) and "Streak: 2 days" in words(ann)
    stats = await ann.type("stats")
    assert "Daily puzzles: 2, with 60% right. Streak: 2 (best: 2)" in stats and "🏅 Full marks" in stats


@pytest.mark.parametrize(
    ("days", "length"),
    [("xxxx", 4), ("xx.x", 3), ("xx..x", 1), ("x.xx.x", 1), ("x.xxxxx.x", 1), ("x.xxxxxx.x", 8), ("x.", 1)],
)
def test_one_missed_day_a_week_is_forgiven(days, length):
    streak = Streak()
    for day, mark in enumerate(days, 20_000):
        streak = streak.playing(day) if mark == "x" else streak
    assert streak.on(day) == length
    assert streak.on(day + 3) == 0


async def test_a_streak_outlasts_a_missed_day_and_earns_its_achievement(on_discord):
    world, ann = on_discord, on_discord.player("Ann")
    for gap in (0, 1, 1, 2, 1, 1, 1):
        await next_day(world, gap)
        await solve(ann, right=[])
    assert "Streak: 7 days" in words(ann)
    assert "Creature of habit" in await ann.type("stats")


async def test_forget_me_erases_it_all_and_brings_no_second_try(on_each_database):
    world = on_each_database
    ann, eve = world.player("Ann"), world.player("Eve", admin=True)
    await plant(world)
    await eve.type("daily", post=True)
    await solve(ann)
    assert {"solvers", "daily_scores"} <= json.loads(await export(world.coordinator.core, ann.id))[
        "rows"
    ].keys()
    assert "puzzle answers" in await ann.type("privacy")
    await ann.forge(":0:forget:yes", on=page(ann))
    left = repr([world.sql(f"SELECT * FROM {name}") for name in ("solvers", "daily_scores", "daily_posts")])
    assert ann.id not in left and "Ann" not in left and 'picks":[]' in left
    assert "had your try" in await ann.type("daily")
    await next_day(world)
    await world.wait(600)
    assert world.sql("SELECT * FROM solvers") == []
    await solve(ann)
    assert "Streak: 1 day" in words(ann)


async def test_a_ban_keeps_someone_from_the_puzzle_in_that_house(on_discord):
    ann, eve = on_discord.player("Ann"), on_discord.player("Eve", admin=True)
    await plant(on_discord)
    await solve(ann)
    result = page(ann)
    await eve.type("ban", player=ann)
    assert "moderator" in await ann.type("daily")
    assert "moderator" in await ann.tap("Share", on=result)
    assert on_discord.chat.messages == []


async def test_a_telegram_group_with_no_ephemerals_sends_the_puzzle_to_the_dm(on_old_telegram):
    world = on_old_telegram
    ann, eve = world.player("Ann"), world.player("Eve", admin=True)
    await plant(world)
    await eve.type("daily", post=True)
    await world.wait(30)
    [post] = world.chat.messages
    await ann.tap("🧩 Daily puzzle", on=post)
    await world.wait(3)
    await answer(ann)
    assert "5/5" in words(ann) and world.chat.messages == [post]
    assert world.sql("SELECT name, score FROM daily_scores") == [("Ann", 5)]
