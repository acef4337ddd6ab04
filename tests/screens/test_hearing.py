import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot import rules
from bot.screens import plain
from bot.screens.answers import hearing


def lines(name):
    return [json.loads(line) for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()]


def view_of(game):
    dice = rules.stream(b"a secret")
    state, _ = rules.begin(rules.make_rules(game, {}), 2, dice)
    opening = {"poker": "claim high-die", "bar": "3x2"}.get(game, "2x2")
    return rules.apply(state, rules.parse_move(opening), dice).game.view


def outcome(view, text):
    if hearing.is_move(view, text):
        return rules.spell(hearing.meant(view, text))
    return hearing.advice(view, text) and "advice"


def test_other_phrasings():
    """`or_advice` marks those for which a private example will do."""
    for line in lines("typed-more.jsonl"):
        allowed = [line["want"], "advice"] if line.get("or_advice") else [line["want"]]
        assert outcome(view_of(line["game"]), line["text"]) in allowed, line


def test_a_lone_number_is_a_move_only_in_a_round_of_sums():
    view = view_of("classic")
    sums = replace(view, left=(1, 1), calls=())
    assert [outcome(sums, text) for text in ("7", "ok, siete", "666", "7?")] == ["sum 7"] * 2 + [None] * 2
    assert outcome(view, "7") is None


@pytest.mark.parametrize("text", ["3 7", "fours", "I bid 3", "three fours Bob", "4 5s, if you dare"])
def test_what_only_looks_like_a_move_gets_an_example(text):
    assert "bid 3 4" in plain(hearing.advice(view_of("classic"), text))


@pytest.mark.parametrize(("text", "command"), [("3-4", "bid 3x4"), ("exactly", "bid exact")])
def test_what_could_be_either_gets_the_command_for_it(text, command):
    view = view_of("perudo")
    assert not hearing.is_move(view, text)
    assert command in plain(hearing.advice(view, text))


def test_what_follows_bid_is_never_talk():
    said = {"3 4?": "3x4", "3/4": "3x4", "3 to 4": "3x4", "you bid 3 4s": "3x4", "对": "claim pair"}
    said |= {"我有两个六": "2x6", "are you lying?": "liar", "exactly": "exact", "666": "sum 666"}
    assert {text: rules.spell(hearing.meant(view_of("classic"), text)) for text in said} == said


_PIECES = [
    "3",
    "4s",
    "⚂",
    "0",
    "a",
    "x",
    "pair",
    "kings",
    "reroll",
    "call",
    "sole",
    "to",
    "-",
    ",",
    "zz",
    "²",
]


@given(st.sampled_from(sorted(rules.GAMES)), st.text() | st.lists(st.sampled_from(_PIECES)).map(" ".join))
def test_any_text_is_heard_somehow(game, text):
    outcome(view_of(game), text)
