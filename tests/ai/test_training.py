import numpy as np
import pytest

from bot.ai.hard import network
from bot.ai.hard.reader import Reading, study
from bot.ai.hard.spots import BIDS, LIAR
from bot.rules import Bid, Exact, Game, Liar, Step, View, apply, legal_moves, make_rules
from tools.train import __main__ as training
from tools.train.learning import add_gradients
from tools.train.rounds import Club


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        ("classic", {}, 2),
        ("classic", {"raise": "free", "wild": "until-bid"}, 3),
        ("classic", {"raise": "face", "wild": "always"}, 4),
        ("duel", {"wild": "until-bid"}, 2),
        ("perudo", {}, 3),
        ("bar", {"bonus": True}, 3),
    ],
)
def test_training_plays_the_referees_game_and_sees_what_hard_sees(game, options, seats):
    rules = make_rules(game, {**options, "sum_finish": False} if game == "classic" else options)
    for seed in range(8):
        club = Club(rules, ("network",) * seats, 1, np.random.default_rng(seed))
        turns = club.play(network.trained())
        first = turns[0]
        if first.now.blind or len(turns) < seats:  # not every cup can be told from the turns
            continue
        held = {turn.order[0]: turn.choices.counts[:, 0] for turn in turns}
        cups = tuple(tuple(np.repeat(range(1, 7), held[seat]).tolist()) for seat in range(seats))
        if game == "perudo":
            rules = make_rules(game, {"exact": bool(turns[1].choices.allowed[-1].any())})
        opener, palifico = int(first.order[0]), bool(first.now.palifico)
        view = View(rules, tuple(map(len, cups)), opener, opener, palifico=palifico, penalties=(0,) * seats)
        played = Game(view, cups, 0)
        for turn in turns:
            (row,), (lane,), _ = turn.move
            chances = Reading(played.seen_by(played.view.turn), ()).chances()
            assert set(chances) <= set(legal_moves(played.view))
            assert max(chances.values()) == pytest.approx(turn.chance.max(), abs=1e-4)
            if row < BIDS:
                move = Bid(int(turn.choices.quantity[row, lane, 0]), int(lane) % 6 + 1, bool(lane >= 6))
            else:
                move = Liar() if row == LIAR else Exact()
            step = apply(played, move, lambda _: 1)
            assert isinstance(step, Step)
            played = step.game
        assert turn.right[turn.move] == (step.ending.reveal.loser != turn.order[0])
        if club.notes.any():
            assert study((), step.ending.view, cups) == pytest.approx(club.notes[..., 0], abs=0.051)


def test_the_gradients_are_those_of_the_network():
    random = np.random.default_rng(1)
    weights = {name: layer.astype(float) for name, layer in network.trained().items()}
    by_lane, by_spot = training.INPUTS
    inputs = random.normal(size=(by_lane, 6, 3)), random.normal(size=(by_spot, 3)), np.array([0, 2, 5])
    layers = network._layers(weights, *inputs)
    slope = random.normal(size=layers["out"].shape)
    gradients = {name: np.zeros_like(layer) for name, layer in weights.items()}
    add_gradients(gradients, weights, layers, inputs[2], slope)
    for name, layer in weights.items():
        nudge = 1e-8 * random.normal(size=layer.shape)
        change = network._layers({**weights, name: layer + nudge}, *inputs)["out"] - layers["out"]
        assert (change * slope).sum() == pytest.approx((gradients[name] * nudge).sum(), rel=1e-3)


def test_a_seed_repeats_the_training():
    [first], [again], [other] = (
        training.train(seed, training.STAGES[0]._replace(steps=1, rivals={"network": 1, "habit": 1}))
        for seed in (1, 1, 2)
    )
    assert all((first[name] == again[name]).all() and (first[name] != other[name]).any() for name in first)
    assert {name: layer.shape for name, layer in network.trained().items()} == {
        name: layer.shape for name, layer in first.items()
    }
