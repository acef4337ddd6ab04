"""Someone who is not in the round taps Liar!"""

from random import Random
from statistics import mean, stdev

import pytest

from bot import ai, rules
from bot.features.side_calls import model
from bot.table import Named
from tests.features import needs
from tests.leaks import assert_no_leaks
from tests.world import readable


async def dice(world):
    return [die for cup in (await world.draft()).secrets.cups for die in cup]


async def false_bid(world):
    """Give the likeliest bid on a face above 1 that does not hold."""
    held = await dice(world)
    face = min(range(2, 7), key=held.count)
    return held.count(face) + 1, face


async def bid(world, players, *move):
    await (await world.on_turn(players)).type("bid", move=" ".join(map(str, move)))


def reveal(world):
    return next(
        readable(seen.text) for seen in reversed(world.chat.messages) if " on " in seen.text.split("\n")[1]
    )


async def readers(world):
    part = model.SideCallsPart.read((await world.draft()).table)
    return {reader.person.name: reader.points for reader in part.readers}


async def test_it_changes_nothing_until_the_reveal_names_them_and_the_result_the_best(world):
    players = await world.game("Ann", "Bob", dice=2, sum_finish=False)
    dee = world.player("Dee")
    await bid(world, players, *await false_bid(world))
    shown = list(world.chat.messages)
    assert "Side call noted: you doubt" in await dee.tap("Liar!")
    assert "made your side call this round" in await dee.tap("Liar!")
    assert world.chat.messages == shown and len(await world.moves()) == 1
    await world.crash()
    await bid(world, players, 4, 6)  # The earlier bid is still the one that is judged.
    await bid(world, players, "liar")
    assert reveal(world).endswith("from the side: Dee")
    await world.play_out(players)
    assert "Best reader from the side: Dee" in dee.screen
    assert sum("from the side" in seen.text for seen in world.chat.messages) == 2
    await assert_no_leaks(world, [*players, dee])


async def test_the_answer_is_the_same_whatever_the_dice(on_discord):
    world, answers, truths = on_discord, set(), set()
    for _ in range(6):
        world.chat = world.fake.chat()
        players = await world.game("Ann", "Bob")
        await bid(world, players, 2, 4)
        answers.add((await world.player("Dee").tap("Liar!")).replace(players[0].name, ""))
        truths.add((await dice(world)).count(4) >= 2)
    assert len(answers) == 1 and truths == {True, False}


async def test_a_wrong_call_costs_points_and_is_not_shown(on_discord):
    world = on_discord
    players = await world.game("Ann", "Bob", dice=1, sum_finish=False)
    await bid(world, players, 1, (await dice(world))[0])
    await world.player("Dee").tap("Liar!")
    await bid(world, players, "liar")
    assert await readers(world) == {"Dee": -69}  # Such a bid holds 11 times in 36.
    assert not any("Dee" in seen.text for seen in world.chat.messages)


async def test_a_sum_is_paid_at_the_odds_of_two_unseen_dice(on_discord):
    world = on_discord
    players = await world.game("Ann", "Bob", dice=1)
    total = sum(await dice(world))
    await bid(world, players, total + 1)
    await world.player("Dee").tap("Liar!")
    await bid(world, players, "liar")
    ways = sum(one + other > total for one in range(1, 7) for other in range(1, 7))
    assert await readers(world) == {"Dee": round(100 * ways / 36)}


async def test_a_reveal_names_three_at_most_and_someone_who_is_out_can_call(on_discord):
    world = on_discord
    *players, out = await world.game("Ann", "Bob", "Cy")
    await out.type("leave")
    await bid(world, players, 10, 2)
    for watcher in (out, *map(world.player, ("Dee", "Eve", "Fay"))):
        await watcher.tap("Liar!")
    await bid(world, players, "liar")
    assert reveal(world).endswith(f"from the side: {out.name}, Dee, Eve")


async def test_a_tap_on_a_bid_that_has_been_raised_is_refused(on_discord):
    world = on_discord
    first, second = await world.game("Ann", "Bob")
    await first.tap("2x2")
    old = first.table
    await second.tap("2x3")
    assert "has been answered since" in await world.player("Dee").tap("Liar!", on=old)
    assert await readers(world) == {}


async def test_ones_are_as_wild_as_they_were_for_that_bid(on_discord):
    world = on_discord
    players = await world.game("Ann", "Bob", wild="until-bid")
    while 1 not in (held := await dice(world)) or held.count(1) + held.count(2) > 8:
        for player in players:
            await player.type("redeal")
    await bid(world, players, held.count(1) + held.count(2), 2)  # This holds only while ones are wild.
    await world.player("Dee").tap("Liar!")
    await bid(world, players, 10, 1)
    await bid(world, players, "liar")
    assert (await readers(world))["Dee"] < 0


@pytest.mark.parametrize(
    ("options", "moves"),
    [({"game": "bar"}, ["split", "fold"]), ({"preset": "cacho"}, ["pass", "liar"]), ({}, [])],
    ids=["a fold", "a challenged pass", "a redeal"],
)
async def test_it_is_void_unless_every_cup_is_lifted(on_discord, options, moves):
    world, dee = on_discord, on_discord.player("Dee")
    players = await world.game("Ann", "Bob", "Cy", **options)
    await bid(world, players, 14, 2)
    await dee.tap("Liar!")
    for move in moves:
        await bid(world, players, move)
    for player in () if moves else players:
        await player.type("redeal")
    assert await readers(world) == {"Dee": 0} and not any("Dee" in seen.text for seen in world.chat.messages)
    await bid(world, players, 9, 2)
    assert "Side call noted" in await dee.tap("Liar!")


async def test_there_are_none_on_a_pass_or_in_poker_or_for_a_player(on_discord):
    world = on_discord
    first, second, _ = await world.game("Ann", "Bob", "Cy", preset="cacho")
    await first.tap("4x3")
    assert f"It's {second.name}'s turn" in await first.tap("Liar!")
    await second.tap("Pass")
    assert "but not a pass" in await world.player("Dee").tap("Liar!")
    world.chat = world.fake.chat()
    first, _ = await world.game("Ann", "Bob", game="poker")
    await first.tap("Pair")
    assert "not in this game" in await world.player("Dee").tap("Liar!")


async def test_a_crowd_is_bounded_and_nobody_passes_for_a_player(on_discord, monkeypatch):
    monkeypatch.setattr("bot.features.side_calls.calling.MOST_READERS", 1)
    world = on_discord
    players = await world.game("Ann", "Bob")
    await bid(world, players, 10, 2)
    await world.player("Ann").tap("Liar!")
    assert "which is the most" in await world.player("Dee").tap("Liar!")
    assert [*await readers(world)] == ["Ann 2"]


async def test_someone_who_is_banned_makes_none_and_is_not_named(on_discord):
    world, dee = on_discord, on_discord.player("Dee")
    await bid(world, players := await world.game("Ann", "Bob"), 10, 2)
    await dee.tap("Liar!")
    await world.player("Mod", admin=True).type("ban", player=dee)
    assert "banned" in await dee.tap("Liar!")
    await bid(world, players, "liar")
    assert "Dee" not in reveal(world)


@needs("privacy")
async def test_forget_me_takes_the_call_away_and_the_game_goes_on(on_discord):
    world, dee = on_discord, on_discord.player("Dee")
    players = await world.game("Ann", "Bob")
    await bid(world, players, 10, 2)
    await dee.tap("Liar!")
    assert "from the side" in await dee.type("privacy")
    for label in ("Forget me", "Yes, erase it all"):
        answer = await dee.tap(label, on=dee.person.history[-1])
    assert "forgotten" in answer
    await bid(world, players, "liar")
    [(state,)] = world.sql("SELECT state FROM tables")
    assert "Dee" not in state + reveal(world) and dee.id not in state


def scores_of_doubting(level, game, options, rounds):
    """Give what doubting each bid would score, with its public odds."""
    random, scored = Random(1), []
    for _ in range(rounds):
        stream = rules.stream(random.randbytes(16))
        state, calls = rules.begin(rules.make_rules(game, options), 3, stream)[0], []
        while not (
            step := rules.apply(state, ai.choose(state.seen_by(state.view.turn), random, level), stream)
        ).ending:
            state = step.game
            if state.view.standing == step.call:
                calls.append(model.doubting(state.view, Named("", ""), 1))
        verdicts = [(call, model.was_false(call, step.ending)) for call in calls]
        scored += [
            (call.odds, model.points(call, right=right)) for call, right in verdicts if right is not None
        ]
    return scored


@pytest.mark.parametrize(
    ("game", "options"), [("classic", {"raise": "quantity"}), ("perudo", {}), ("bar", {})]
)
def test_doubting_by_the_public_odds_gains_nothing(game, options):
    scored = scores_of_doubting("easy", game, options, rounds=200)
    for doubts in (lambda odds: True, lambda odds: odds < 0.5, lambda odds: odds >= 0.5):
        gains = [gain for odds, gain in scored if doubts(odds)]
        assert len(gains) > 20 and mean(gains) < 2 * stdev(gains) / len(gains) ** 0.5


@pytest.mark.long
def test_nor_does_doubting_the_safest_looking_bids_of_a_bluffer():
    gains = [gain for odds, gain in scores_of_doubting("hard", "classic", {}, rounds=600) if odds >= 0.9]
    assert len(gains) > 100 and mean(gains) < 0
