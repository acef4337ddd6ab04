import pytest
from pytest import approx

from bot import ai
from bot.rules import Bid, Claim, Exact, Liar, Record, Reroll, Sum, replay


def played(game, options, dice, moves):
    """A two-player game that seat 0 opens."""
    size = 5 if game == "poker" else 2
    rolls = [6] * size + [1] * size + [int(die) for die in dice.replace(" ", "")] + [1] * 20
    result = replay(Record(game=game, options=options, players=["A", "B"], rolls=rolls, moves=moves))
    assert result.illegal is None
    return result


def test_a_hint_gives_fair_odds():
    game = played("classic", {"dice": 2, "wild": "always"}, "25 14", ["4x4"]).game
    hint = ai.hint(game.seen_by(1))
    assert hint.standing_odds == approx(1 / 9)
    assert ai.hint(played("classic", {"dice": 2}, "25 14", ["4x6"]).game.seen_by(1)) == ai.Hint(0, Liar(), 1)


def test_poker_odds_use_the_cup_that_was_handed_over():
    moves = ["claim three-kind", "accept", "reroll 2 5", "claim four-kind"]
    game = played("poker", {}, "33325 16", moves).game
    assert ai.hint(game.seen_by(0), (), (2, 3, 3, 3, 5)).standing_odds == approx(11 / 36)
    holder = ai.hint(played("poker", {}, "33325", moves[:2]).game.seen_by(1))
    assert isinstance(holder.move, Reroll)
    assert holder.standing_odds is holder.odds is None


def test_a_review_finds_the_costly_bid_the_bluff_and_the_call():
    game = played("classic", {"dice": 2}, "25 34", ["1x6", "2x6", "liar"])
    mine, theirs = ai.review(game, 0), ai.review(game, 1)
    assert (mine.bluff.move, mine.bluff.odds, mine.bluff.lost) == (Bid(1, 6), approx(11 / 36), False)
    assert (mine.call.standing, mine.call.odds) == (Bid(2, 6), approx(35 / 36))
    assert mine.costly == []
    assert theirs == ai.Review(
        [ai.Decision(1, (3, 4), Bid(1, 6), Bid(2, 6), 1 / 36, True, Liar(), 1 - 11 / 36)], None, None
    )


def test_a_long_shot_that_was_true_is_no_bluff():
    assert ai.review(played("classic", {"dice": 2}, "25 66", ["2x6", "3x6", "liar"]), 0).bluff is None


@pytest.mark.parametrize("last", ["redeal", "timeout"])
def test_a_bid_that_nobody_raised_did_not_get_past(last):
    assert ai.review(played("classic", {"dice": 2}, "25 34", ["1x6", last]), 0).bluff is None


def test_timeouts_are_not_decisions():
    game = played("duel", {}, "22345 23456", ["2x2", "timeout"])
    assert ai.review(game, 1) == ai.Review([], None, None)


def test_the_three_worst_come_first():
    moves = ["6x6", "liar", "2x6", "liar", "4x6", "liar", "1x6", "liar"]
    game = played("classic", {}, "22222 33333 2222 33333 222 33333 22 33333", moves)
    assert [each.round for each in ai.review(game, 0).costly] == [1, 3, 2]


def test_exact_and_the_sum_finish():
    call = ai.review(played("perudo", {"dice": 2}, "35 13", ["3x3", "exact"]), 1).call
    assert (call.move, call.odds) == (Exact(), approx(4 / 9))
    (bid,) = ai.review(played("classic", {"dice": 1}, "2 3", ["sum 7", "liar"]), 0).costly
    assert (bid.move, bid.odds, bid.lost, bid.instead_odds) == (Sum(7), approx(1 / 3), True, 1)


def test_a_poker_review():
    moves = ["claim two-pair", "accept", "reroll 1 2 5", "claim three-kind", "liar"]
    review = ai.review(played("poker", {}, "33125 346", moves), 0)
    assert review.bluff.move == Claim("two-pair")
    (call,) = review.costly
    assert (call.move, call.odds, call.lost) == (Liar(), approx(120 / 216), True)
