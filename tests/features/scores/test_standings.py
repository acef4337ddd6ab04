import io
import json
import re
from collections import Counter, defaultdict
from itertools import combinations

import pytest
from openskill.models import PlackettLuce
from PIL import Image

from tests.lobby import add_computers
from tests.scoring import board, ratings_at, win
from tests.world import moves_on


def referee(record):
    """A second reading of a classic record with no wild ones or sum finish, sharing no code with the bot.

    It gives the finishing order, and each player's bids, false bids, calls and right calls.
    """
    names, rolls = record["players"], iter(record["rolls"])
    tied = list(names)
    while len(tied) > 1:
        totals = {name: next(rolls) + next(rolls) for name in tied}
        tied = [name for name in tied if totals[name] == max(totals.values())]
    left, out, counts = dict.fromkeys(names, record["options"]["dice"]), [], defaultdict(Counter)

    def from_seat(name):
        at = names.index(name)
        return [other for other in names[at:] + names[:at] if left[other]]

    turn, dice = tied[0], None
    for move in record["moves"]:
        dice = dice or [next(rolls) for _ in range(sum(left.values()))]
        if move != "liar":
            quantity, face = map(int, move.split("x"))
            bidder, false = turn, dice.count(face) < quantity
            counts[turn].update(bids=1, false=false)
            turn = from_seat(turn)[1]
            continue
        counts[turn].update(calls=1, right=false)
        loser = bidder if false else turn
        left[loser] -= 1
        out += [] if left[loser] else [loser]
        turn, dice = from_seat(loser)[0], None
    return [turn, *reversed(out)], counts


@pytest.mark.long
async def test_a_season_agrees_with_its_exported_records(on_each_database):
    world = on_each_database
    people = {name: world.player(name) for name in ("Ann", "Bob", "Cy", "Dee")}
    season = [("Ann", "Bob")] * 11 + [("Ann", "Bob", "Cy"), ("Dee", "Cy"), ("Bob", "Dee", "Cy", "Ann")] * 2
    for number, names in enumerate([*season, ("Bob", "Ann"), ("Ann", "Bob")]):
        if number == len(season):
            await world.pass_days(1)
        players = await world.game(*(people[name] for name in names), dice=2, sum_finish=False)
        await world.play_out(players)
        await world.wait(30)  # Exports are rationed.
        await people["Ann"].type("export")

    model, totals, ahead, rated = PlackettLuce(), defaultdict(Counter), Counter(), 0
    ratings, results, met = {name: model.rating() for name in people}, defaultdict(str), Counter()
    counted, points = Counter(), Counter()
    for number, (_, content) in enumerate(people["Ann"].records):
        order, counts = referee(json.loads(content))
        day = number >= len(season)
        spent = {name for pair in combinations(sorted(order), 2) if met[pair, day] >= 10 for name in pair}
        if len(fresh := [name for name in order if name not in spent]) > 1:
            met.update((pair, day) for pair in combinations(sorted(fresh), 2))
            rated += 1
            counted.update(fresh)
            points.update({name: below + (name == order[0]) for below, name in enumerate(reversed(fresh))})
            ratings |= zip(
                fresh, (team[0] for team in model.rate([[ratings[name]] for name in fresh])), strict=True
            )
        for place, name in enumerate(order):
            totals[name] += counts[name]
            results[name] += "L" if place else "W"
            ahead.update((name, other) for other in order[place + 1 :])

    assert sum(bool(ratings_at(draft.table)) for draft in await world.drafts()) == rated == 16
    for name, player in people.items():
        shown, total, games = await people["Ann"].type("stats", player=player), totals[name], results[name]
        streaks = [len(run) for run in games.split("L")]
        assert f"Rating: {round(40 * ratings[name].mu):,}" in shown
        assert f"Winning streak: {streaks[-1]} (best: {max(streaks)})" in shown
        assert f"Classic: won {games.count('W')} of {len(games)}" in shown
        assert re.search(rf"False bids: \d+% \({total['false']} of {total['bids']}\)", shown)
        assert re.search(rf"Right challenges: \d+% \({total['right']} of {total['calls']}\)", shown)
        assert (f"you {ahead['Ann', name]}, them {ahead[name, 'Ann']}" in shown) == (name != "Ann")
    ranked = sorted((name for name in people if counted[name] >= 5), key=lambda name: -ratings[name].mu)
    assert 0 < len(ranked) < len(people)
    assert [*await board(people["Ann"], "rating")] == ranked
    assert await board(people["Ann"]) == dict(points)


async def test_a_game_is_rated_only_between_people_and_after_a_reveal(world):
    ann, bob = await world.game("Ann", "Bob")
    await ann.type("leave")
    assert "Not rated" in ann.screen
    assert "Classic: won 1 of 1" in await ann.type(
        "stats", **({"player": bob.name.upper()} if world.fake.name == "telegram" else {"player": bob})
    )
    await world.lobby(ann, bob, dice=1)
    await add_computers(ann, "Easy")
    await ann.tap("Start")
    await world.play_out([ann, bob])
    assert not ratings_at((await world.draft()).table)
    assert "Against computers: won" in await ann.type("stats")
    await world.play_out(await world.game(ann, bob, dice=1))
    assert sorted(ratings_at((await world.draft()).table).values()) == [(1000, 895), (1000, 1105)]
    assert "⭐" not in ann.screen and "Not rated" not in ann.screen  # Both are still provisional.


@pytest.mark.long
async def test_two_who_have_met_too_often_do_not_cost_the_others_their_rating(on_discord):
    world = on_discord
    pair = [world.player("Ann"), world.player("Bob")]
    for _ in range(10):
        await world.play_out(await world.game(*pair, game="duel", stake=0))
    await world.play_out(await world.game(*pair, "Cy", "Dee", dice=1))
    assert len(ratings_at((await world.draft()).table)) == 2
    assert re.search("Not rated this time: (Ann, Bob|Bob, Ann)", pair[0].screen)


async def test_any_request_brings_a_new_name_to_the_board(world):
    ann, bob = world.player("Ann"), world.player("Bob")
    await win(world, ann, bob)
    bob.person.name = "Robin"
    await bob.type("chips")
    assert [*await board(ann)] == ["Ann", "Robin"]


async def test_the_board_is_paged_and_lists_only_those_who_played_here(world):
    players = await world.game(*(f"P{number}" for number in range(12)), stake=10)
    for count, player in enumerate(players[:-1], 1):
        await player.type("bid", move=f"{count} 2")
    await players[-1].type("liar")
    for player in players[1:]:
        await player.type("leave")
    other = world.fake.chat("other")
    elsewhere = [world.player(name, other) for name in ("Ann", "Bob")]
    await win(world, *elsewhere, stake=10)
    loser = players[5]
    first = await loser.type("top", by="chips")
    assert f"🥇 {players[0].name}  +107" in first
    assert first.count("🥈") == 9
    assert "You are #2 of 12, with −10" in first
    await world.wait(2)
    page = await loser.tap("Next", on=loser.person.history[-1])
    assert page.count("−10") == 3
    assert "Ann" not in first + page
    assert "no one player by that name" in await loser.type("stats", player=elsewhere[0])
    next_page = next(seen for seen in loser.person.history if "Next" in seen.labels).control("Next").data
    assert "once you have played there" in await elsewhere[0].forge(next_page)


async def test_the_picture_comes_with_one_highlight(world):
    first, second = await world.game("Ann", "Bob", dice=2, sum_finish=False)
    await first.type("bid", move="4 5")
    await second.type("bid", move="4 6")
    await first.tap("Liar!")
    while player := await world.on_turn([first, second]):
        await player.tap(moves_on(player.table)[-1])
    caption = world.chat.messages[-2]
    assert f"Boldest bluff: {first.name} got away with 4 fives" in caption.text
    assert "Best call" not in caption.text
    [(_, _, png)] = first.person.files
    assert Image.open(io.BytesIO(png)).width == 800
    if world.fake.name == "discord":
        [upload] = [
            request.body
            for request in world.fake.requests
            if (request.body or {}) and "attachments" in request.body and request.body["attachments"]
        ]
        assert "Dice round by round · 🥇 " in upload["attachments"][0]["description"]


async def test_where_files_are_not_allowed_the_caption_comes_alone(world):
    if world.fake.name == "discord":
        world.chat.permissions &= ~(1 << 15)
    else:
        world.chat.files_allowed = False
    players = await world.game("Ann", "Bob", game="duel")
    await world.play_out(players)
    assert "Boldest bluff" in world.chat.messages[-2].text
    assert players[0].person.files == []


async def test_the_practice_game_explains_each_turn_of_its_first_rounds(world):
    ann = world.player("Ann")
    ann.chat = ann.person.dm
    await ann.act(
        ann.person.say(ann.chat, "/start")
        if world.fake.name == "telegram"
        else ann.person.command(ann.chat, "help")
    )
    await ann.tap("Learn by playing", on=ann.person.history[-1])
    while "Round 3" not in ann.screen:
        assert "💡" in ann.screen
        await ann.tap("Liar!" if "Liar!" in ann.table.labels else moves_on(ann.table)[0])
        await ann.go_on()
    assert "Every round goes like that" in ann.screen


async def test_a_new_name_is_on_the_leaderboard_that_its_owner_asks_for(on_discord):
    ann, bob = on_discord.player("Ann"), on_discord.player("Bob")
    await win(on_discord, ann, bob)
    ann.person.name = "Zed"
    assert await board(ann, "wins") == {"Zed": 1, "Bob": 0}
