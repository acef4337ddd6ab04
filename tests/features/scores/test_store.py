"""The scores' own SQL."""

from bot.features import FEATURES
from bot.features.scores.model import Medal, Podium
from bot.features.scores.recording import Finisher, Outcome, record
from bot.features.scores.season_store import Seasons, add_points
from bot.features.scores.store import Scores
from bot.rules import Habits
from bot.table import House, Named
from tests.store.test_store import draft


async def test_scores_follow_a_chat_that_moves_and_any_name_can_be_looked_up(store):
    store.declared = FEATURES.rows
    won = draft()
    people = [
        Finisher(f"test:{n}", n, n.lower(), n, "old", n == "Zoë", Habits(), 1 + (n != "Zoë"))
        for n in ("Zoë", "Bob")
    ]
    won.writes.append(lambda run: record(run, Outcome("classic", people), 0))
    await store.save(0, won)
    await store.set_house("old", House(quiet=True))
    await Seasons.of(store).turn("old", 202701)
    async with store.database.transaction() as run:
        await add_points(run, "old", "test:Bob", 2, 0)
    await store.move_chat("old", "new")
    await store.move_chat("old", "new")
    await Seasons.of(store).turn("new", 202702)
    assert await Seasons.of(store).unannounced("new") == 202701
    [podium] = await Seasons.of(store).podiums("new", [202701], ())
    assert podium == Podium(202701, [Medal(1, Named("test:Bob", "Bob"), 2)])
    assert (await store.house("new")).quiet
    board = await Scores.of(store).leaderboard("new", "wins", 0, 10, "test:Bob")
    assert board == ([(1, "Zoë", 1), (2, "Bob", 0)], 2, (2, 0))
    assert await Scores.of(store).listed("new", "@bob") == [("test:Bob", "Bob")]
    assert await Scores.of(store).listed("new", "b\0b'?") == []


async def test_points_won_at_a_chats_new_address_outlast_its_move(on_each_database):
    store = on_each_database.store
    seasons = Seasons.of(store)
    for community, month in (("old", 202611), ("old", 202612), ("new", 202612)):
        await seasons.turn(community, month)
    async with store.database.transaction() as run:
        await run("INSERT INTO standings (community, person, name, folded) VALUES ('new', 'p', 'P', 'p')")
        await add_points(run, "new", "p", 5, 1)
    await store.move_chat("old", "new")
    assert await seasons.points("new", "p") == 5
