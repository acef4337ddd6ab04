import re

from tests.lobby import add_computers
from tests.scoring import lose_a_round, win


async def test_each_is_announced_once_and_listed_in_stats(world):
    ann, bob = players = [world.player("Ann"), world.player("Bob")]
    await world.game(ann, bob, dice=2, sum_finish=False)
    for loser in (ann, bob, bob):
        await lose_a_round(world, players, loser)
    [line] = [line for line in ann.screen.splitlines() if "🏅" in line]
    assert line.startswith("🏅 New for Ann: First blood, Last die standing.")
    await world.crash()
    await world.wait(15)
    assert "🏅" not in await win(world, ann, bob)
    own = await ann.ask("stats")
    assert re.search(r"Achievements: 2 of \d+\n🏅 First blood", own)
    assert "Try next: Barefaced" in own
    assert "Achievements" not in await bob.ask("stats")


async def test_those_that_depend_on_the_table_and_on_ratings(on_discord):
    world = on_discord
    ann, bob, *others = (world.player(name) for name in ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay"))
    await win(world, bob, ann)
    world.sql("UPDATE players SET rating = 1300, rated = 49 WHERE person = ?", bob.id)
    world.sql("UPDATE players SET rating = 1000, rated = 48 WHERE person = ?", ann.id)
    result = await win(world, ann, bob, *others)
    assert "🏅 New for Ann, Bob: First blood, Untouched, Last of many, Giant killer, Regular." in result
    assert "Regular" not in await ann.type("stats")


async def test_only_a_hard_computer_is_worth_beating(on_discord):
    world = on_discord
    ann = world.player("Ann")
    for level, earned in (("Easy", False), ("Hard", True)):
        await world.lobby(ann, game="bar", rounds=1)
        await add_computers(ann, level)
        await ann.tap("Start")
        while True:
            await world.play_out([ann])
            if (await world.draft()).table.view.winner == 0:
                break
            assert "🏅" not in ann.screen
            await ann.tap("Rematch")
            if "Start" in ann.table.labels:
                await ann.tap("Start")
        assert ("Machine breaker" in ann.screen) == earned
        assert "First blood" not in ann.screen
