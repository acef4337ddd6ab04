"""Poker dice round a table, and claims with faces."""

import pytest

from bot.rules import Claim, View, make_rules, spell
from bot.rules.games.poker import ladder
from bot.rules.state import Call
from bot.screens.answers.hearing import meant
from bot.screens.games import display_of
from bot.screens.screen import Action
from bot.table import Play, Setup, Table
from tests.leaks import assert_no_leaks
from tests.lobby import pick
from tests.world import moves_on

FACES = make_rules("poker", {"claims": "faces"})


async def test_faces_are_offered_from_any_lobby_and_are_not_the_default(world):
    [ann] = await world.lobby("Ann", game="poker")
    assert (await world.draft()).table.rules != FACES
    await pick(ann, "Classic")
    await pick(ann, "Poker + faces")
    assert (await world.draft()).table.rules == FACES


async def test_the_cup_is_shown_to_each_in_turn_and_to_nobody_else(world):
    players = first, second, third = await world.game("Ann", "Bob", "Cy", preset="faces")
    await first.type("bid", move="pair of fives")
    assert "claims Pair of 5s" in first.screen
    assert "turn" in await third.tap("Liar!")
    await second.tap("Take the cup")
    assert await world.cup(second) in await second.tap("My dice")
    for other in (first, third):
        assert "Another player has the cup" in await other.tap("My dice")
    assert moves_on(second.table)[:2] == ["claim pair 6", "claim two-pair 2 1"]
    await world.reroll(second)
    for want in ("Another claim…", "Full house 4–6", "55522"):
        await second.tap(want, on=[s for s in second.person.sees(second.chat) if want in s.labels][-1])
    await third.tap("Liar!")
    assert (await world.moves())[-2:] == ["claim full-house 5 2", "liar"]
    assert not any("In your cup" in seen.text for seen in third.person.history[:-3])
    await assert_no_leaks(world, players)


def test_any_claim_takes_three_taps_at_most():
    view = View(FACES, (3, 3), 0, 0)
    table, display = (
        Table("", id="a", setup=Setup(FACES, 60, 3), touched=0, play=Play(view)),
        display_of(FACES),
    )
    reached, screens = set(), [display.offers(table, view)]
    for _ in range(3):
        taps = {Action.parse(button.data) for rows in screens for row in rows for button in row}
        reached |= {tap.value for tap in taps if tap.verb == "move"}
        screens = [
            display.menu(table, view, display.panels(view)[t.value]) for t in taps if t.verb == "panel"
        ]
    assert reached == set(map(spell, ladder(faces=True)))


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("pair", "pair 4"),
        ("a pair of fives", "pair 5"),
        ("pair of 2s", "pair 2"),
        ("two pair", "two-pair 2 1"),
        ("two pair, ones and fives", "two-pair 5 1"),
        ("two pair fives", "two-pair 5 1"),
        ("three fours", "three-kind 4"),
        ("two sixes and three twos", "full-house 2 6"),
        ("full house, threes over sixes", "full-house 3 6"),
        ("aces full", "full-house 1 2"),
        ("low straight", "low-straight"),
        ("trío de cuatros", "three-kind 4"),
        ("пара пятёрок", "pair 5"),
        ("一对五", "pair 5"),
        ("pair of kings", None),
        ("two pair 5 5", None),
    ],
)
def test_typed_claims_over_a_pair_of_threes(text, claim):
    calls = (Call(1, Claim("pair", (3,))), Call(0, meant(View(FACES, (3, 3), 0, 0), "accept")))
    move = meant(View(FACES, (3, 3), 1, 0, calls=calls), text)
    assert (move and spell(move)) == (claim and f"claim {claim}")
