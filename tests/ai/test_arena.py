import json
import os
import subprocess
import sys

import pytest

from adapters.cli import main
from bot.ai.arena.match import PLAYERS, interval, play
from bot.rules import make_rules

ENTRANT = """
seen = []
def first(turn):
    print("thinking")
    seen.append(turn)
    return turn["legal"][0]
def cheat(turn): return "99x6"
def silent(turn): pass
def broken(turn): raise KeyError("no\\nway")
"""


@pytest.fixture(autouse=True)
def entrant(tmp_path, monkeypatch):
    (tmp_path / "entrant.py").write_text(ENTRANT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("entrant", None)


def result(capsys, *words):
    assert main(["arena", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_seed_repeats_a_match(capsys):
    words = ["easy", "b20", "normal", "--rules", "classic dice=2 sum_finish=false", "--games", "30"]
    first, again, other = (result(capsys, *words, "--seed", seed)["wins"] for seed in "112")
    assert first == again != other
    assert (len(first), sum(first)) == (3, 30)


def test_the_table_has_intervals_and_no_progress_bar_in_a_pipe(capsys):
    assert main(["arena", "b20", "random", "--rules", "duel", "--games", "10"]) == 0
    out, err = capsys.readouterr()
    assert "95% interval" in out and "% to " in out and err == ""
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_openers_rotate():
    openers = []

    def watch(turn, random):
        if turn.me.view.round == 1 and not turn.me.view.calls:
            openers.append(turn.me.seat)
        return PLAYERS["b50"](turn, random)

    for number in range(6):
        play(make_rules("classic", {"dice": 1}), [watch] * 3, 1, number)
    assert openers == [0, 1, 2, 0, 1, 2]


def test_an_entered_player_sees_its_seat(capsys):
    result(capsys, "b20", "entrant:first", "--rules", "classic dice=2 raise=quantity", "--games", "1")
    turn = sys.modules["entrant"].seen[0]
    assert (turn["seat"], turn["left"], len(turn["dice"]), len(turn["moves"])) == (1, [2, 2], 2, 1)
    assert turn["legal"][-2:] == ["4x6", "liar"]


def test_an_entered_player_is_given_this_games_reveals(capsys):
    result(capsys, "b20", "entrant:first", "--rules", "classic dice=3", "--games", "2")
    seen = sys.modules["entrant"].seen
    assert all(len(turn["reveals"]) == turn["round"] - 1 for turn in seen)
    turn = next(turn for turn in seen if turn["round"] == 2)
    [reveal] = turn["reveals"]
    assert (reveal["left"], reveal["moves"][-1], reveal["movers"][0]) == ([3, 3], "liar", 0)
    assert reveal["cups"][1] == seen[0]["dice"] and len(reveal["cups"][0]) == 3
    assert turn["left"][reveal["loser"]] == 2


def test_the_arena_keeps_to_one_thread():
    code = (
        "import psutil; from adapters.cli import main;"
        "main(['arena', 'hard', 'b20', '--games', '1']); print(psutil.Process().num_threads())"
    )
    env = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    ran = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True)
    assert ran.stdout.split()[-1] == "1"


def test_rerolled_faces_stay_secret(capsys):
    result(capsys, "normal", "entrant:first", "--rules", "poker", "--games", "10")
    moves = {move for turn in sys.modules["entrant"].seen for move in turn["moves"]}
    assert {word for move in moves if "reroll" in move for word in move.split()} == {"reroll", "?"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["easy"], "2 to 12 players"),
        (["easy", "easy", "easy", "--rules", "duel"], "for 2 players"),
        (["easy", "expert"], "choose from easy, normal, hard"),
        (["easy", "easy", "--rules", "chess"], "game must be one of"),
        (["easy", "easy", "--rules", "duel dice=3"], "no option 'dice'"),
        (["easy", "easy", "--rules", "classic dice"], "dice must be"),
        (["easy", "easy", "--games", "0"], "at least 1"),
        (["easy", "absent:play"], "cannot load"),
        (["easy", "entrant:absent"], "cannot load"),
        (["easy", "entrant:seen"], "not callable"),
        (["easy", "entrant:cheat"], "returned '99x6'"),
        (["easy", "entrant:silent"], "returned None"),
        (["easy", "entrant:broken"], "raised KeyError"),
    ],
)
def test_a_mistake_gets_one_line(capsys, words, message):
    assert main(["arena", *words]) == 1
    out, err = capsys.readouterr()
    assert out == "" and message in err and err.count("\n") == 1


@pytest.mark.parametrize(
    ("text", "game", "options"),
    [
        ("cacho", "perudo", {"paso": True, "blind": True, "late_exact": False}),
        ("Perudo cacho blind=false dice=2", "perudo", {"paso": True, "late_exact": False, "dice": 2}),
        ("poker faces", "poker", {"claims": "faces"}),
        ("poker preset=quick", "poker", {"chips": 1}),
        ("quick", "classic", {"dice": 2}),
        ("duel wild", "duel", {"wild": "until-bid"}),
    ],
)
def test_the_rules_may_name_a_preset(capsys, text, game, options):
    found = result(capsys, "hard", "b20", "--rules", text, "--games", "1")
    assert (found["game"], found["options"]) == (game, make_rules(game, options).options)


@pytest.mark.parametrize("text", ["poker cacho", "poker quick faces"])
def test_a_wrong_preset_is_answered_with_the_right_ones(capsys, text):
    assert main(["arena", "easy", "easy", "--rules", text]) != 0
    assert "poker takes one preset (book, faces, quick)" in capsys.readouterr().err
