"""Every pair of bids on a small table, against the written rules restated here."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.rules import Bid, Claim, Refusal, Sum, apply, begin, legal_moves, make_rules, parse_move, stream

DICE = stream(b"raises")
LADDER = "high-die pair two-pair three-kind low-straight high-straight full-house four-kind five-kind"

# Whether q of face f beats p of face e.
RAISES = {
    "strict": lambda p, e, q, f: (f == e and q > p) or (q == p and f > e),
    "quantity": lambda p, e, q, f: q > p or (q == p and f > e),
    "face": lambda p, e, q, f: (f == e and q > p) or f > e,
    "free": lambda p, e, q, f: q > p or f > e,
}


def table(game, players=2, **options):
    return begin(make_rules(game, options), players, DICE)[0]


def after(game, *moves):
    for move in moves:
        game = apply(game, parse_move(move), DICE).game
    return game


def grid(most, least=1):
    return [*product(range(least, most + 1), range(1, 7))]


def allowed(game, sole=False):
    """The bids that the referee takes, which must be the ones that it lists."""
    tried = [Bid(q, f, sole) for q, f in product(range(sum(game.view.left) + 3), range(8))]
    taken = {bid for bid in tried if not isinstance(apply(game, bid, DICE), Refusal)}
    assert taken == {move for move in legal_moves(game.view) if isinstance(move, Bid) and move.sole == sole}
    return {(bid.quantity, bid.face) for bid in taken}


@pytest.mark.parametrize("rule", RAISES)
def test_classic(rule):
    game = table("classic", dice=2, **{"raise": rule})
    assert allowed(game) == {*grid(4)}
    assert not allowed(game, sole=True)
    for p, e in grid(4):
        assert allowed(after(game, f"{p}x{e}")) == {bid for bid in grid(4) if RAISES[rule](p, e, *bid)}


def test_free_allows_no_bid_twice():
    game = after(table("classic", dice=2, **{"raise": "free"}), "2x1", "1x3", "1x6")
    assert allowed(game) == {*grid(4, least=2)} - {(2, 1)}


def test_perudo():
    def beats(p, e, q, f):
        if e == 1:
            return q > p if f == 1 else q >= 2 * p + 1
        return 2 * q >= p if f == 1 else RAISES["quantity"](p, e, q, f)

    game = table("perudo", dice=4)
    assert allowed(game) == {(q, f) for q, f in grid(8) if f != 1}
    for p, e in grid(8):
        standing = after(game, *(["1x2"] if e == 1 else []), f"{p}x{e}")
        assert allowed(standing) == {bid for bid in grid(8) if beats(p, e, *bid)}


def test_palifico():
    game = after(table("perudo", players=3, dice=2), "6x6", "liar")
    assert game.view.palifico
    assert allowed(game) == {*grid(5)}
    for p, e in grid(5):
        assert allowed(after(game, f"{p}x{e}")) == {(q, e) for q in range(p + 1, 6)}


def test_palifico_comes_once_for_each_player():
    def twos(game):
        return replace(game, cups=tuple((2,) * len(cup) for cup in game.cups))

    game = table("perudo", dice=3)
    seat = game.view.turn
    for moves, left, palifico in [
        ("1x6 liar", 2, False),
        ("1x6 liar", 1, True),
        ("1x2 liar", 1, False),
        ("3x2 exact", 2, False),
        ("1x6 liar", 1, False),
    ]:
        game = after(twos(game), *moves.split())
        assert (game.view.left[seat], game.view.palifico) == (left, palifico)


@pytest.mark.parametrize("spent", [False, True])
def test_duel(spent):
    game, rank = table("duel"), [2, 3, 4, 5, 6, 1].index
    assert allowed(game) == allowed(game, sole=True) == {*grid(10, least=2)}
    for p, e in grid(10, least=2):
        standing = after(game, f"{p}x{e}" + " sole" * spent)
        higher = {(q, f) for q, f in grid(10) if (q, rank(f)) > (p, rank(e))}
        lower = {(p, f) for f in range(1, 7) if rank(f) < rank(e)}
        assert allowed(standing) == higher
        assert allowed(standing, sole=True) == (higher if spent else higher | lower)


@pytest.mark.parametrize(("first", "wild"), [("2x2", True), ("2x2 sole", False), ("2x1", False)])
def test_a_duel_has_wild_ones_until_sole_or_a_bid_on_them(first, wild):
    game = replace(table("duel", wild="until-bid"), cups=((1,) * 5,) * 2)
    assert (after(game, first, "3x4", "liar").view.winner != game.view.turn) == wild


def test_sum_finish():
    game = table("classic", dice=1)
    assert legal_moves(game.view) == [Sum(total) for total in range(2, 13)]
    assert not allowed(game)
    for bid, held in product(range(2, 13), product(range(1, 7), repeat=2)):
        standing = replace(after(game, f"sum {bid}"), cups=((held[0],), (held[1],)))
        sums = [move.total for move in legal_moves(standing.view) if isinstance(move, Sum)]
        assert sums == [*range(bid + 1, 13)]
        assert (after(standing, "liar").view.winner == game.view.turn) == (sum(held) >= bid)


def test_poker():
    game, hands = table("poker"), LADDER.split()
    assert legal_moves(game.view, game.cups[game.view.turn]) == [*map(Claim, hands)]
    for rank, hand in enumerate(hands[:-1]):
        taken = after(game, f"claim {hand}", "accept", "reroll")
        assert legal_moves(taken.view) == [*map(Claim, hands[rank + 1 :])]
    assert legal_moves(after(game, "claim five-kind").view) == [parse_move("liar")]
