from random import Random

import pytest
from pytest import approx

from bot import ai
from bot.ai.arena.match import PLAYERS
from bot.features.computers.screens import hint_screen, review_screen
from bot.rules import (
    GAMES,
    Bid,
    Call,
    Claim,
    Exact,
    Fold,
    Liar,
    Record,
    Reroll,
    SeatView,
    Sum,
    View,
    make_rules,
    replay,
)
from bot.screens import plain

from .games import followed, recorded


def played(game, options, dice, moves):
    """A two-player game that seat 0 opens."""
    size = 5 if game == "poker" else 2
    rolls = [6] * size + [1] * size + [int(die) for die in dice.replace(" ", "")] + [1] * 20
    result = replay(Record(game=game, options=options, players=["A", "B"], rolls=rolls, moves=moves))
    assert result.illegal is None
    return result


def test_the_odds_allow_for_what_a_bid_reveals():
    game = played("classic", {"dice": 2}, "25 14", ["1x3"]).game
    assert 11 / 36 + 0.2 < ai.hint(game.seen_by(1)).standing_odds < 1
    game = played("classic", {"dice": 1}, "5 1", ["sum 7"]).game
    assert 1 / 6 + 0.02 < ai.hint(game.seen_by(1)).standing_odds < 1


def test_what_is_certain_stays_certain():
    assert ai.hint(played("classic", {"dice": 2}, "25 14", ["4x6"]).game.seen_by(1)) == ai.Hint(0, Liar(), 1)
    assert ai.hint(played("classic", {"dice": 2}, "25 14", ["1x4"]).game.seen_by(1)).standing_odds == 1


def test_a_bid_that_cannot_be_true_is_not_hinted():
    view = View(make_rules("classic"), (2, 1), 1, 0, calls=(Call(1, Bid(1, 6)),))
    assert ai.hint(SeatView(view, 0, (3, 4))).move == Liar()


@pytest.mark.parametrize("game", GAMES)
def test_review_never_blames_a_hint_and_always_has_a_better_move(game):
    random, mistakes = Random(game), []
    for preset in [*GAMES[game].presets.values()] * 2:
        rules = make_rules(game, {**preset, **GAMES[game].short})
        finished = recorded(rules, [followed, PLAYERS["random"]], random)
        assert ai.review(finished, 0).costly == []
        mistakes += ai.review(finished, 1).costly
    assert mistakes and all(each.instead not in (None, each.move) for each in mistakes)


@pytest.mark.long
def test_the_odds_on_liar_come_true():
    random, calls = Random(1), []

    def watch(game, turn):
        if turn.me.seat == 0 and game.view.standing:
            found, bid = game.view.rules.variant.weigh(game, game.view.standing)
            calls.append((1 - ai.hint(turn.me, turn.notes).standing_odds, found < bid))

    for rival in ai.LEVELS * 20:
        recorded(make_rules("classic"), [PLAYERS["normal"], PLAYERS[rival]], random, watch)
    for low, high in ((0.01, 0.4), (0.4, 0.7), (0.7, 0.99)):
        said, right = zip(*(call for call in calls if low <= call[0] < high), strict=True)
        assert sum(right) / len(right) == approx(sum(said) / len(said), abs=0.1)


def test_poker_odds_use_the_cup_that_was_handed_over():
    moves = ["claim three-kind", "accept", "reroll 2 5", "claim four-kind"]
    me = played("poker", {}, "33325 16", moves).game.seen_by(0)
    assert 11 / 36 < ai.hint(me, (), (2, 3, 3, 3, 5)).standing_odds < 0.9
    assert ai.hint(me, (), (1, 2, 3, 4, 6)).standing_odds == 0
    holder = ai.hint(played("poker", {}, "33325", moves[:2]).game.seen_by(1))
    assert isinstance(holder.move, Reroll)
    assert holder.standing_odds is holder.odds is None


def test_a_review_finds_the_costly_bid_the_bluff_and_the_call():
    game = played("classic", {"dice": 2}, "25 34", ["1x6", "3x6", "liar"])
    [costly] = ai.review(game, 1).costly
    assert (costly.move, costly.odds, costly.lost) == (Bid(3, 6), 0, True)
    assert costly.instead == ai.hint(game.steps[0].game.seen_by(1)).move
    assert ai.review(game, 0).call == ai.Decision(1, (2, 5), Bid(3, 6), Liar(), 1, False, None, None)
    bluff = ai.review(played("classic", {"raise": "quantity"}, "12355 12356", ["1x4", "1x5"]), 0).bluff
    assert (bluff.move, bluff.lost) == (Bid(1, 4), False)


def test_a_good_call_that_lost_is_bad_luck():
    review = ai.review(played("classic", {}, "66666 12345", ["5x6", "liar"]), 1)
    assert review.costly == []
    assert (review.unlucky.move, review.unlucky.lost) == (Liar(), True) and review.unlucky.odds > 0.8
    assert "Bad luck" in "".join(plain(line, "en") for line in review_screen("classic", review).lines)


def test_a_bad_call_that_won_is_not_praised():
    review = ai.review(played("classic", {}, "22345 12366", ["3x6", "liar"]), 1)
    assert review.call is None
    assert [(each.move, each.lost) for each in review.costly] == [(Liar(), False)]


def test_a_long_shot_that_was_true_is_no_bluff():
    assert ai.review(played("classic", {"dice": 2}, "25 66", ["2x6", "3x6", "liar"]), 0).bluff is None


@pytest.mark.parametrize("last", ["redeal", "timeout"])
def test_a_bid_that_nobody_raised_did_not_get_past(last):
    assert ai.review(played("classic", {"dice": 2}, "25 34", ["1x6", last]), 0).bluff is None


def test_timeouts_are_not_decisions():
    game = played("duel", {}, "22345 23456", ["2x2", "timeout"])
    assert ai.review(game, 1) == ai.Review([], None, None)


def test_only_the_three_worst_are_listed():
    moves = ["1x3", "liar", "6x6", "liar", "6x6", "liar", "6x6", "liar", "6x6", "liar"]
    game = played("classic", {}, "33333 22345 33333 2345 33333 234 33333 23 33333 2", moves)
    costly = ai.review(game, 1).costly
    assert len(costly) == 3 and all(each.odds < 0.01 for each in costly)


def test_exact_and_the_sum_finish():
    call = ai.review(played("perudo", {"dice": 2}, "33 35", ["2x3", "3x3", "exact"]), 0).call
    assert call.move == Exact() and 0 < call.odds < 1
    (bid,) = ai.review(played("classic", {"dice": 1}, "2 3", ["sum 8", "liar"]), 0).costly
    assert (bid.move, bid.odds, bid.lost) == (Sum(8), approx(1 / 6), True)


def test_a_poker_review():
    moves = ["claim two-pair", "accept", "claim five-kind", "liar"]
    game = played("poker", {}, "33125", moves)
    assert ai.review(game, 0).call.odds == 1
    (claim,) = ai.review(game, 1).costly
    assert (claim.move, type(claim.instead)) == (Claim("five-kind"), Reroll)


@pytest.mark.parametrize(
    ("odds", "instead", "instead_odds", "words"),
    [
        (0.1, Liar(), 0.8, "Better: Liar! (80% to be right)."),
        (0, Liar(), 0.17, "Better, though still a long shot: Liar! (17% to be right)."),
        (1, Bid(2, 6), 0.84, "Riskier if challenged, but harder to answer: 2 sixes (84% to hold)."),
        (0, Reroll((2, 5)), None, "Better: reroll [2] [5] first."),
    ],
)
def test_a_better_move_says_why_when_its_odds_do_not(odds, instead, instead_odds, words):
    mistake = ai.Decision(1, (2, 5), Bid(1, 4), Bid(2, 5), odds, False, instead, instead_odds)
    assert plain(review_screen("classic", ai.Review([mistake], None, None)).lines[-1]) == words


@pytest.mark.parametrize(
    ("move", "odds", "words"),
    [
        (Liar(), 0.2, "It's a long shot, but you could try Liar! (20% to be right)."),
        (Fold(), 0.46, "You could try Fold."),
        (Claim("two-pair"), 0, "As a bluff, you could try Two pair."),
    ],
)
def test_a_hint_does_not_argue_against_itself(move, odds, words):
    view = View(make_rules("classic"), (2, 2), 1, 0)
    assert [plain(line) for line in hint_screen(view, ai.Hint(None, move, odds)).lines] == [words]


def test_a_bluff_is_offered_beside_a_challenge_only_if_that_could_win():
    view = View(make_rules("classic"), (2, 2), 1, 0, calls=(Call(1, Bid(1, 6)),))
    doubtful, sure = (hint_screen(view, ai.Hint(holds, Bid(2, 6), 0.3)) for holds in (0.74, 1))
    assert plain(doubtful.lines[-1]) == "Or call Liar! (26% to be right)."
    assert plain(sure.lines[-1]) == "As a bluff, you could try 2 sixes (30% to hold)."
