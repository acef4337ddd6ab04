import json
import subprocess
import sys
from random import Random

import pytest

from bot import ai
from bot.ai.arena.match import PLAYERS, Turn, play
from bot.rules import (
    GAMES,
    Bid,
    Call,
    Claim,
    Ending,
    Fold,
    Liar,
    Pass,
    Record,
    Redeal,
    Reveal,
    SeatView,
    Split,
    View,
    facts,
    legal_moves,
    make_rules,
    replay,
    spell,
)

from . import exploit
from .games import every_rule_set, play_roughly

STANDARD = make_rules("classic", {"raise": "quantity", "wild": "always", "sum_finish": False})


def wins(rules, names, games):
    return sum(play(rules, [PLAYERS[name] for name in names.split()], 7, n) == 0 for n in range(games))


@pytest.mark.parametrize("level", ai.LEVELS)
@pytest.mark.long
def test_every_move_is_legal(level):
    random = Random(level)
    for rules in every_rule_set():
        pairs = GAMES[rules.game].most_players == 2
        if (
            pairs
            or rules.dice == 2
            or rules.game in ("poker", "bar")
            or rules.options.get("paso", 0) * rules.dice == 5
        ):
            for _ in range(5 if pairs else 1):
                play_roughly(rules, 2 if pairs else 3, level, random)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_and_always_the_same(game):
    def watch(turn):
        hint = ai.hint(*turn[:3])
        assert hint.move in legal_moves(turn.me.view, turn.me.cup)
        assert hint == ai.hint(*turn[:3])

    for seed in range(2):
        play_roughly(make_rules(game), 2, "easy", Random(seed), watch)


@pytest.mark.parametrize(
    ("game", "games"), [("classic", 20), ("perudo", 12), ("duel", 100), ("poker", 200), ("bar", 20)]
)
@pytest.mark.long
def test_each_level_beats_the_one_below(game, games):
    for names in ("hard normal", "normal easy", "newcomer easy"):
        assert wins(make_rules(game), names, games) > games / 2, names


@pytest.mark.parametrize(
    ("game", "options"), [("poker", {}), ("poker", {"claims": "faces"}), ("bar", {"rounds": 20})]
)
@pytest.mark.long
def test_and_does_so_at_a_table_of_three(game, options):
    for names in ("hard normal normal", "normal easy easy"):
        assert wins(make_rules(game, options), names, 24) > 24 / 3, names


@pytest.mark.parametrize("level", ai.LEVELS)
def test_the_obvious_splits_answers_and_passes(level):
    def played(rules, calls, seat, cup, how=ai.choose):
        view = View(rules, (5, 5, 5), 0, seat if how is ai.choose else 1, calls=calls, penalties=(0, 0, 0))
        return [how(SeatView(view, seat, cup), Random(seed), level) for seed in range(20)]

    bar, cacho = make_rules("bar"), make_rules("perudo", {"paso": True})
    assert Split(2) in played(bar, (Call(0, Bid(13, 4)),), 2, (2, 2, 3, 5, 6), ai.cut_in)
    assert set(played(bar, (Call(0, Bid(5, 4)),), 2, (1, 4, 4, 5, 6), ai.cut_in)) == {None}
    split = Call(2, Split(2))
    assert Fold() not in played(bar, (Call(0, Bid(5, 4)), split), 0, (1, 1, 4, 4, 4))
    assert set(played(bar, (Call(0, Bid(13, 4)), split), 0, (2, 2, 3, 5, 6))) == {Fold()}
    assert played(cacho, (Call(0, Bid(6, 6)),), 1, (1, 2, 3, 4, 6)).count(Pass()) > 10
    assert set(played(cacho, (Call(0, Bid(12, 6)), Call(1, Pass())), 2, (2, 2, 3, 4, 5))) == {Liar()}


def test_a_third_player_is_not_told_what_was_in_the_cup():
    told = []
    for seed in range(5):
        play_roughly(make_rules("poker"), 3, "hard", Random(seed), told.append)
    assert {len(turn.me.view.still_in) for turn in told if turn.handed} == {2}


@pytest.mark.long
def test_hard_beats_a_table_of_baselines():
    assert wins(STANDARD, "hard b20 b50 b20", 12) >= 9


@pytest.mark.long
def test_hard_is_sound_with_two_dice_against_one():
    assert exploit.rounds_won(PLAYERS["b50"], View(STANDARD, (1, 1), 0, 0)) == pytest.approx(
        0.84722, abs=1e-5
    )
    assert 0.5 <= exploit.rounds_won(PLAYERS["hard"], View(make_rules("classic"), (2, 1), 0, 0)) < 0.6


def test_an_unknown_level_is_an_error():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        ai.choose(SeatView(View(STANDARD, (1, 1), 0, 0), 0, (3,)), Random(1), "expert")


def test_importing_does_not_load_numpy():
    code = "import sys, bot.ai; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def shown(face, *, timed_out=False):
    """Seat 1 opened on a face while holding four 4s, and was challenged."""
    calls = (Call(1, Bid(2, face), timed_out), Call(0, Liar(), True))
    view = View(STANDARD, (5, 5), 1, 0, calls=calls)
    return Ending(view, Reveal(((2, 3, 3, 5, 6), (2, 4, 4, 4, 4)), 0, 1), (5, 4))


def test_hard_believes_the_honest_and_doubts_a_proven_liar():
    me = SeatView(View(STANDARD, (5, 5), 1, 0, calls=(Call(1, Bid(3, 6)),)), 0, (2, 2, 3, 4, 5))

    def challenges(face):
        notes = ()
        for _ in range(12):
            notes = ai.learn(notes, shown(face))
        return sum(PLAYERS["hard"](Turn(me, notes, ()), Random(seed)) == Liar() for seed in range(20))

    assert challenges(4) <= 2
    assert challenges(6) >= 18


def test_nothing_is_learned_from_the_clock_or_a_redeal():
    assert not any(map(any, ai.learn((), shown(6, timed_out=True))))
    notes = ai.learn((), shown(6))
    redeal = Ending(View(STANDARD, (5, 4), 1, 1, calls=(Call(1, Redeal()),)), None, (5, 4))
    assert any(notes[1]) and ai.learn(notes, redeal) == notes


def released_notes(_):
    return ((0.0, 9.9, 3.5) * 8,) * 2


@pytest.mark.parametrize(
    "spoil", [released_notes, lambda n: n[:1], lambda n: (n[0], n[1][1:]), lambda n: (n[0], None)]
)
def test_notes_of_another_shape_start_afresh(spoil):
    fresh = ai.learn((), shown(6))
    assert ai.learn(spoil(fresh), shown(6)) == fresh
    me = SeatView(View(STANDARD, (5, 5), 1, 0, calls=(Call(1, Bid(3, 6)),)), 0, (2, 2, 3, 4, 5))
    assert ai.hint(me, spoil(fresh)) == ai.hint(me)
    assert ai.learn((fresh[0], (float("nan"), *fresh[1][1:])), shown(6)) == fresh


def test_notes_for_twelve_seats_stay_small():
    sizes = []

    def watch(turn):
        sizes.append(len(json.dumps(turn.notes, separators=(",", ":"))))

    play_roughly(make_rules("classic", {"dice": 1}), 12, "hard", Random(1), watch)
    assert 500 < max(sizes) < 1200


@pytest.mark.parametrize("level", ai.LEVELS)
def test_in_the_last_round_the_score_decides(level):
    def played(penalties, calls):
        view = View(make_rules("bar"), (5, 5), 0, 0, round=10, calls=calls, penalties=penalties)
        return {ai.choose(SeatView(view, 0, (2, 3, 4, 4, 6)), Random(seed), level) for seed in range(20)}

    assert Fold() not in played((5, 5), (Call(0, Bid(5, 4)), Call(1, Split(1))))
    assert Split(0) not in played((3, 5), (Call(1, Bid(6, 4)),))
    assert played((7, 5), (Call(1, Bid(7, 4)),)) == {Split(0)}


@pytest.mark.parametrize("claim", [Claim("five-kind", (5,)), Claim("four-kind", (2,))], ids=spell)
def test_hard_doubts_a_wild_opening_claim(claim):
    view = View(make_rules("poker", {"claims": "faces"}), (3, 3, 3), 0, 1, calls=(Call(0, claim),))
    assert [ai.choose(SeatView(view, 1, ()), Random(seed), "hard") for seed in range(20)].count(Liar()) > 12


def test_review_blames_a_fold_and_not_the_good_bid_that_was_given_up():
    rolls = [6, 6, 1, 2, 4, 4, 4, 2, 3, 2, 3, 5, 6, 6, *[2] * 10]
    game = replay(Record(game="bar", players=["A", "B"], rolls=rolls, moves=["3x4", "split 1", "fold"]))
    [costly] = ai.review(game, 0).costly
    assert (costly.move, costly.instead_odds) == (Fold(), 1)
    assert ai.review(game, 1).call is None
    assert facts(game).habits[1].right_calls == 0
