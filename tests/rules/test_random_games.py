"""Random games under every option, with what must hold at each move."""

import json
from itertools import product
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot import rules
from bot.rules import (
    GAMES,
    Bid,
    Counter,
    Exact,
    Fold,
    Leave,
    Liar,
    Pass,
    Redeal,
    Refusal,
    Reroll,
    Show,
    Split,
    Timeout,
    apply,
    spell,
)
from bot.rules.games.poker import claim_of

PROBES = [
    *(Bid(q, f, sole) for q in (0, 1, 2, 3, 5, 10, 11, 61) for f in range(1, 7) for sole in (False, True)),
    *map(rules.Sum, range(1, 14)),
    *map(rules.Claim, rules.HANDS),
    *map(Reroll, [(), (1,), (6,), (2, 2), (3, 4, 5)]),
    *(rules.Claim(hand, faces) for hand in rules.HANDS for faces in [(4,), (5, 2), (2, 5), (3, 3)]),
    *[Liar(), Exact(), rules.Accept(), Pass(), Show(), Fold(), Counter()] * 5,
]


def every_option(game):
    """Each combination of the listed options; of the ranges, the ends."""
    options = GAMES[game].options
    ends = {"stake": [options["stake"].default], "chips": [1, 2, 7], "rounds": [1, 2, 7]}
    for values in product(*(ends.get(name, option.values) for name, option in options.items())):
        yield dict(zip(options, values, strict=True))


def check_turn(game, dice, random):
    view, before = game.view, msgspec.json.encode(game)
    legal = rules.legal_moves(view, game.cups[view.turn])
    assert legal and len(set(legal)) == len(legal)
    for move in random.sample(PROBES, 3):
        step = apply(game, move, dice)
        assert isinstance(step, Refusal) == (move not in legal), spell(move)
        if isinstance(step, Refusal):  # it is public, so it must not list rerolls of the cup
            assert step == Refusal("illegal", tuple(rules.legal_moves(view)))
    for seat in range(len(view.left) + 1):
        offered = rules.open_calls(view, seat)
        assert isinstance(apply(game, Split(seat), dice), Refusal) == (Split(seat) not in offered)
        assert seat != view.turn or set(offered) <= set(legal)
    assert apply(game, legal[0], dice, view.after(view.turn)).why == "not-your-turn"
    assert msgspec.json.encode(game) == before

    assert view.turn in view.still_in
    if view.rules.game == "poker":
        assert sorted(map(len, game.cups)) == [0] * (len(view.left) - 1) + [5]
    else:
        assert tuple(map(len, game.cups)) == view.left
    assert all((left == 0) == (seat in view.out) for seat, left in enumerate(view.left))
    return legal


def check_challenge(game, move, after):
    """Settle it again from the written rules."""
    view, options = game.view, game.view.rules
    bid, caller = view.standing.move, view.turn
    if view.calls[-1].move == Pass():
        passer = view.calls[-1].seat
        kinds = len(set(game.cups[passer]))
        true = kinds in (1, 5) or (kinds == 2 and game.cups[passer].count(game.cups[passer][0]) in (2, 3))
        assert after.left == tuple(
            n - (seat == (caller if true else passer)) for seat, n in enumerate(view.left)
        )
        return
    if not isinstance(bid, Bid):
        assert sum(view.left) - sum(after.left) == 1
        return
    table = [die for cup in game.cups for die in cup]
    ended = {"off": True, "always": False, "first-round": view.ones_off}.get(
        options.wild, any(made.face == 1 or made.sole for made in view.bids)
    )
    count = table.count(bid.face) + table.count(1) * (bid.face != 1 and not ended and not view.palifico)
    seat = caller if move == Exact() or count >= bid.quantity else view.standing.seat
    if options.game == "duel":
        assert (after.winner, after.left) == (1 - seat, (5, 5))
        return
    left = list(view.left)
    left[seat] = min(options.dice, left[seat] + (1 if move == Exact() and count == bid.quantity else -1))
    assert after.left == tuple(left)
    if after.winner is None:
        assert after.turn == next(s % len(left) for s in range(seat, 24) if left[s % len(left)])


def check_penalty(game, move, after):
    """The same, for the bar game."""
    view, options, bid = game.view, game.view.rules.options, game.view.standing.move
    since = [call.move for call in view.calls[view.calls.index(view.standing) + 1 :]]
    doubter = since[0].seat if since else view.turn
    count = 0
    for cup in game.cups:
        counted = sum(die == bid.face or (die == 1 and not bid.sole) for die in cup)
        count += counted + (options["bonus"] and counted == 5) * (1 + (set(cup) == {bid.face}))
    loser = view.turn if move == Fold() else doubter if count >= bid.quantity else view.standing.seat
    price = (1, 2)[len(since) - 1] if move == Fold() else (1, 2, 4)[len(since)]
    if view.round > options["rounds"]:
        assert (after.penalties, after.out) == (view.penalties, (*view.out, loser))
        return
    assert after.penalties == tuple(n + price * (seat == loser) for seat, n in enumerate(view.penalties))
    best = min(after.penalties[seat] for seat in view.still_in)
    last = view.round == options["rounds"]
    assert after.still_in == [seat for seat in view.still_in if not last or after.penalties[seat] == best]
    cut = set(after.out) - set(view.out)
    for a, b in product(cut, cut):
        assert (after.places[a] <= after.places[b]) == (after.penalties[a] <= after.penalties[b])


def choose(view, legal, random):
    chance = random.random()
    if chance < 0.04 and view.rules.game != "duel":
        return Redeal() if chance < 0.025 else Leave(random.choice(view.still_in))
    if chance < 0.12:
        return Timeout()
    calls = [move for move in legal if move in (Liar(), Exact(), Pass())]
    calls += rules.open_calls(view, random.choice(view.still_in))
    return random.choice(calls if calls and chance < 0.55 else legal[:8] if chance < 0.85 else legal)


def play(name, options, players, random):
    dice = rules.stream(random.randbytes(8))
    game, _ = rules.begin(rules.make_rules(name, options), players, dice)
    moves, gone, dropped, first_round, ones_off = [], [], set(), True, False
    while game.view.turn is not None:
        view = game.view
        move = choose(view, check_turn(game, dice, random), random)
        moves.append(spell(move))
        assert rules.parse_move(moves[-1]) == move
        assert len(moves) < 3000, "the game does not end"
        step = apply(game, move, dice, move.seat if isinstance(move, Split) else view.turn)
        after = step.game.view

        if name == "bar" and step.call.move in (Liar(), Show(), Fold()):
            check_penalty(game, step.call.move, after)
        elif step.call.move in (Liar(), Exact()):
            check_challenge(game, step.call.move, after)
            first_round = False
            fell = {s for s in after.still_in if (view.left[s], after.left[s]) == (2, 1)} - dropped
            dropped |= fell
            assert after.palifico == bool(fell and options.get("palifico"))
        elif isinstance(move, Leave | Redeal):
            assert step.ending.reveal is None
            assert after.left == tuple(n * (move != Leave(seat)) for seat, n in enumerate(view.left))
            assert after.palifico == (view.palifico and move != Leave(view.opener))
            assert after.turn in (view.opener, None) or move == Leave(view.opener)
        elif isinstance(move, Bid) and move.face == 1 and first_round:
            ones_off = options.get("wild") == "first-round"
        assert after.ones_off == ones_off
        gone.append({seat for seat in view.still_in if seat not in after.still_in})
        game = step.game

    ranking = iter(game.view.ranking)
    assert all({next(ranking) for _ in seats} == seats for seats in [{game.view.winner}, *reversed(gone)])
    assert all(apply(game, move, dice).why == "over" for move in (Timeout(), Redeal(), Leave(0), Bid(1, 2)))
    record = {"format": 1, "game": name, "options": options, "players": ["?"] * players, "moves": moves}
    record["rolls"] = [*map(dice, range(game.drawn))]
    assert rules.replay(rules.read_record(json.loads(json.dumps(record)))).game == game


@pytest.mark.parametrize("name", GAMES)
def test_every_option(name):
    random, combinations = Random(name), [*every_option(name)]
    for options in combinations * max(1, 60 // len(combinations)):
        play(name, options, min(random.randint(2, 4), GAMES[name].most_players), random)


@pytest.mark.parametrize("name", ["classic", "perudo", "poker", "bar"])
def test_every_number_of_players(name):
    random = Random(name)
    for players in range(2, 13):
        play(name, random.choice([*every_option(name)]), players, random)


@pytest.mark.parametrize("name", GAMES)
def test_hidden_dice_reach_no_repr_view_or_timeout(name):
    def shown(face):
        def dice(_):
            return face

        game, _ = rules.begin(rules.make_rules(name), 2, rules.stream(b"opening"))
        game = replace(game, cups=tuple((face,) * len(cup) for cup in game.cups))
        moves = [Timeout(), rules.Accept(), Reroll((face, face))] if name == "poker" else [Timeout()]
        for move in moves:
            step = apply(game, move, dice)
            game = step.game
            yield repr((move, step, game.seen_by(0), game.seen_by(1), apply(game, Bid(99, 1), dice)))
            yield msgspec.json.encode(game.view)

    assert [*shown(2)] == [*shown(5)]


@given(st.text("0123456789x ٣\n", max_size=6), st.sampled_from(["", "sum ", "leave ", "reroll", "3x4"]))
def test_a_move_has_one_spelling(tail, head):
    move = rules.parse_move(head + tail)
    assert move is None or spell(move) == head + tail


def test_there_are_72_claims_with_faces_and_every_cup_makes_one():
    game, _ = rules.begin(rules.make_rules("poker", {"claims": "faces"}), 2, rules.stream(b""))
    made = {claim_of(cup, faces=True) for cup in product(range(1, 7), repeat=5)}
    assert len(made) == 72
    assert made == set(rules.legal_moves(game.view))
