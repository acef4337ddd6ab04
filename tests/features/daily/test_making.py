"""The right answer is right. tools/bench/alone.py checks a whole year."""

from itertools import product

import msgspec
import numpy as np
import pytest

from bot.features.daily import making, playouts
from bot.features.daily.model import Position
from bot.rules import Bid, Liar, legal_moves

from .solving import sample


@pytest.mark.long
def test_each_position_offers_legal_moves_and_both_judges_favour_its_answer_afresh():
    assert len(sample()) == 5
    for position in sample():
        assert set(position.moves) <= set(legal_moves(position.me.view))
        playouts_ = [each.safe for each in making.by_playouts(position, np.random.default_rng(7))]
        for values in (making.by_coach(position), playouts_):
            assert values.index(max(values)) == position.best
    plainly = [np.argmax(making.plain_odds(position)) == position.best for position in sample()]
    assert all(plainly[:3]) and not all(plainly[3:])


def test_the_judges_never_see_the_other_cups():
    position = sample()[0]
    me = position.me.seat
    cups = tuple(cup if seat == me else (1,) * len(cup) for seat, cup in enumerate(position.cups))
    other = msgspec.structs.replace(position, cups=cups)
    assert making.by_coach(other) == making.by_coach(position)
    assert making.by_playouts(other, np.random.default_rng(1)) == making.by_playouts(
        position, np.random.default_rng(1)
    )


@pytest.mark.parametrize("wild", [False, True])
def test_playouts_count_dice_as_the_rules_do(wild):
    """With no bid to read, an opening holds as often as it does over every throw of the other cup."""
    bid, cup = Bid(2, 4), (1, 2, 3)
    view = Position(wild, (cup, cup), ()).me.view
    true = [sum(view.counts(die, 4) for die in cup + other) >= 2 for other in product(range(1, 7), repeat=3)]
    [estimate] = playouts.estimates(cup, (3, 3), wild, [], [bid], np.random.default_rng(1))
    assert estimate.right == pytest.approx(np.mean(true), abs=0.03)


def test_a_stored_puzzle_stays_readable():
    stored = (
        '{"wild":true,"cups":[[1,2],[3,3]],"bids":[{"type":"bid","quantity":2,"face":3,"sole":false}],'
        '"moves":[{"type":"bid","quantity":3,"face":3,"sole":false},{"type":"liar"}],"safe":[70,0],"reason":"read"}'
    )
    position = Position(True, ((1, 2), (3, 3)), (Bid(2, 3),), (Bid(3, 3), Liar()), (70, 0), "read")
    assert msgspec.json.decode(stored, type=Position) == position
