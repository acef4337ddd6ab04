"""Games whose outcome a test chooses, and reading a board."""

import re
from importlib import import_module

from bot.table.shown import PART_TYPES
from tests.features import skip_without


async def lose_a_round(world, players, loser):
    """By the players' own moves: the loser bids every die on a face that fails, or doubts a true bid."""
    while True:
        draft, player = await world.draft(), await world.on_turn(players)
        view, dice = draft.table.view, [die for cup in draft.secrets.cups for die in cup]
        if player is loser and view.standing:
            return await player.type("liar")
        if player is loser:
            await player.type("bid", move=f"{len(dice)} {min(range(2, 7), key=dice.count)}")
            return await (await world.on_turn(players)).type("liar")
        # The true bids, rising. With too few of them for the way round, the round is dealt again.
        true = sorted((n, face) for face in range(2, 7) for n in range(1, dice.count(face) + 1))
        if len(view.bids) < len(true):
            await player.type("bid", move="{} {}".format(*true[len(view.bids)]))
        else:
            for each in players:
                if draft.table.seat_of(each.id) in view.still_in:
                    await each.type("redeal")


async def win(world, winner, *losers, **options):
    """A game of one die each, which the losers go out of in that order. Gives its result."""
    options = {"dice": 1, "sum_finish": False, "raise": "quantity"} | options
    players = await world.game(winner, *losers, **options)
    for loser in losers:
        await lose_a_round(world, players, loser)
    return winner.screen


async def start_and_abandon(world, host, other, *, times):
    """This is the quickest way for two people to use up their daily cap."""
    for _ in range(times):
        await world.game(host, other)
        await other.type("leave")


async def board(player, by=None):
    """Each name on it, with its score."""
    text = await player.ask("top", **({"by": by} if by else {}))
    assert "🏆 Top" in text
    rows = re.findall(r"(?m)^(?:[🥇🥈🥉]|#\d+) @?(\w+)  ([+−]?[\d,]+)$", text)
    return {name: int(score.replace(",", "").replace("−", "-")) for name, score in rows}


async def boards(player):
    return {by: await board(player, by) for by in ("season", "rating", "wins", "chips")}


def ratings_at(table):
    """Give each rated seat's rating before and after the game."""
    skip_without("scores")
    return PART_TYPES["scores"].read(table).ratings


def rated_a_day():
    skip_without("scores")
    return import_module("bot.features.scores.ratings").RATED_A_DAY


async def rating_change(world, player):
    """Give their rating before and after the last game, which a result shows only once it is settled."""
    table = (await world.draft()).table
    return ratings_at(table)[table.seat_of(player.id)]
