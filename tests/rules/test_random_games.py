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
from bot.rules import GAMES, Bid, Exact, Leave, Liar, Redeal, Refusal, Reroll, Timeout, apply, spell

PROBES = [
    *(Bid(q, f, sole) for q in (0, 1, 2, 3, 5, 10, 11, 61) for f in range(1, 7) for sole in (False, True)),
    *map(rules.Sum, range(1, 14)),
    *map(rules.Claim, rules.HANDS),
    *map(Reroll, [(), (1,), (6,), (2, 2), (3, 4, 5)]),
    *(Liar(), Exact(), rules.Accept()),
]


def every_option(game):
    """Each combination of the listed options; of the ranges, the ends."""
    options = GAMES[game].options
    ends = {"stake": [options["stake"].default], "chips": [1, 2, 7]}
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
    assert apply(game, legal[0], dice, view.after(view.turn)).why == "not-your-turn"
    assert msgspec.json.encode(game) == before

    assert view.turn in view.still_in
    if view.rules.game == "poker":
        assert sorted(map(len, game.cups)) == [0, 5]
    else:
        assert tuple(map(len, game.cups)) == view.left
    assert all((left == 0) == (seat in view.out) for seat, left in enumerate(view.left))
    return legal


def check_challenge(game, move, after):
    """Settle it again from the written rules."""
    view, options = game.view, game.view.rules
    bid, caller = view.standing.move, view.turn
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


def choose(view, legal, random):
    chance = random.random()
    if chance < 0.04 and view.rules.game != "duel":
        return Redeal() if chance < 0.025 else Leave(random.choice(view.still_in))
    if chance < 0.12:
        return Timeout()
    calls = [move for move in legal if move in (Liar(), Exact())]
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
        step = apply(game, move, dice, view.turn)
        after = step.game.view

        if step.call.move in (Liar(), Exact()):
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
        gone += [seat for seat in view.still_in if seat not in after.still_in]
        game = step.game

    assert game.view.ranking == [game.view.winner, *reversed(gone)]
    assert all(apply(game, move, dice).why == "over" for move in (Timeout(), Redeal(), Leave(0), Bid(1, 2)))
    record = {"format": 1, "game": name, "options": options, "players": ["?"] * players, "moves": moves}
    record["rolls"] = [*map(dice, range(game.drawn))]
    assert rules.replay(rules.read_record(json.loads(json.dumps(record)))).game == game


@pytest.mark.parametrize("name", GAMES)
def test_every_option(name):
    random, combinations = Random(name), [*every_option(name)]
    for options in combinations * max(1, 60 // len(combinations)):
        play(name, options, min(random.randint(2, 4), GAMES[name].most_players), random)


@pytest.mark.parametrize("name", ["classic", "perudo"])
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
