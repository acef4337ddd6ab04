"""One round of classic against OpenSpiel, a referee that we did not write."""

from itertools import product
from random import Random

import pytest

from bot.rules import Bid, Liar, apply, begin, legal_moves, make_rules

pyspiel = pytest.importorskip("pyspiel")

BIDDING = {"quantity": "reset-face", "face": "reset-quantity"}


def action(move, rule, total):
    if move == Liar():
        return 6 * total
    quantity, face = move.quantity - 1, move.face - 1
    return 6 * quantity + face if rule == "quantity" else total * face + quantity


def ours_for(face):
    """Their sixes are wild and our ones, so for counting the two faces change places."""
    return {1: 6, 6: 1}.get(face, face)


@pytest.mark.parametrize(("rule", "dice"), [*product(BIDDING, range(1, 6))])
@pytest.mark.long
def test_a_thousand_rounds_agree(rule, dice):
    random, total = Random(f"{rule} {dice}"), 2 * dice
    referee = pyspiel.load_game("liars_dice", {"numdice": dice, "bidding_rule": BIDDING[rule]})
    rules = make_rules("classic", {"dice": dice, "raise": rule, "wild": "always", "sum_finish": False})
    for _ in range(1000):
        theirs, table = referee.new_initial_state(), random.choices(range(1, 7), k=total)
        for die in table:
            theirs.apply_action(die - 1)
        roll = [6, 6, 1, 1, *map(ours_for, table), *[1] * total].__getitem__
        start = game = begin(rules, 2, roll)[0]

        bids = []
        while True:
            legal = legal_moves(game.view)
            assert sorted(action(move, rule, total) for move in legal) == theirs.legal_actions()
            assert game.view.turn == theirs.current_player()
            move = Liar() if bids and random.random() < 0.4 else random.choice(legal[: 3 * total])
            theirs.apply_action(action(move, rule, total))
            if move == Liar():
                break
            bids.append(move)
            game = apply(game, move, roll).game

        # The last bid again, with its face exchanged, made as an opening by seat 0.
        standing = apply(start, Bid(bids[-1].quantity, ours_for(bids[-1].face)), roll).game
        bidder_lost = apply(standing, Liar(), roll).ending.reveal.loser == 0
        assert theirs.returns()[(len(bids) - 1) % 2] == (-1 if bidder_lost else 1)
