import json
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot import rules
from bot.features import COMMANDS
from bot.screens import plain
from bot.screens.answers import hearing
from bot.screens.language.text import LANGUAGES
from bot.screens.language.typed import is_chat
from bot.screens.words import move_words

# The first seat has bid, and the second is on turn.
NAMES = [("Bob Stone", "bobby_s", "Борис", "阿明"), ("Ann", ""), ("Catalina Rojas", "cata99", "Маша", "阿花")]


def lines(name):
    return [json.loads(line) for line in Path(__file__).with_name(name).read_text("utf-8").splitlines()]


def view_of(game):
    dice = rules.stream(b"a secret")
    options = {"raise": "quantity"} if game == "classic" else {}
    state, _ = rules.begin(rules.make_rules(game, options), 2, dice)
    opening = {"poker": "claim high-die", "bar": "3x2"}.get(game, "2x2")
    return rules.apply(state, rules.parse_move(opening), dice).game.view


def after(game, *bids, left=(5, 5, 5), **options):
    """A round in which the first seat has made the last of these bids, and the second is on turn."""
    options |= {"raise": "quantity"} if game == "classic" else {}
    calls = tuple(rules.Call(0, rules.parse_move(bid)) for bid in bids)
    return rules.View(rules.make_rules(game, options), left, 0, 1, calls=calls, penalties=(0,) * len(left))


def in_reply(view, text, on_turn=True):
    move = hearing.move_within(view, text, NAMES, on_turn=on_turn)
    return move and rules.spell(hearing.meant(view, move))


def overheard(view, text):
    return rules.spell(hearing.meant(view, text)) if hearing.is_only_a_move(view, text) else None


def outcome(view, text):
    names = NAMES[:2] if view.turn else NAMES[1::-1]
    if move := hearing.move_within(view, text, names, on_turn=True):
        return rules.spell(hearing.meant(view, move))
    return hearing.advice(view, text) and "advice"


def test_other_phrasings():
    """`or_advice` marks those for which a private example will do."""
    for line in lines("typed-more.jsonl"):
        allowed = [line["want"], "advice"] if line.get("or_advice") else [line["want"]]
        assert outcome(view_of(line["game"]), line["text"]) in allowed, line


def at_table(line):
    """The Chinese lines answer five fours in the bar game, and the others answer three fours in Perudo."""
    view, text = after("bar", "5x4") if "zh" in line["lang"] else after("perudo", "3x4"), line["text"]
    if line["where"] == "dm" and not is_chat(COMMANDS, text):
        return "command"
    return overheard(view, text) if line["where"] == "group" else in_reply(view, text)


def test_phrasings_in_a_reply_a_group_and_a_dm():
    """`or_nothing` marks a move that is spelled like another language's talk."""
    for line in lines("typed-at-table.jsonl"):
        assert at_table(line) in ([line["want"], None] if line.get("or_nothing") else [line["want"]]), line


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


@pytest.mark.parametrize(
    ("view", "said"),
    [
        (
            after("classic", "3x4"),
            {"two more": "5x4", "+2": "5x4", "another four": "4x4", "one more six": None},
        ),
        (after("classic", "3x4"), {"+10": None, "1+1": None, "raise 5 4s": "5x4", "加10个6": "10x6"}),
        (after("classic"), {"+1": None, "加一": None, "raise one": None}),
        (after("classic", "sum 6", left=(1, 1)), {"+1": "sum 7", "subo dos": "sum 8", "raise 9": "sum 9"}),
        (after("classic", "sum 12", left=(1, 1)), {"one more": None}),
        (after("perudo", "4x5", "2x1"), {"una más": "3x1", "otro as": "3x1"}),
        (after("bar", "5x4"), {"加一": "6x4", "加一个 斋": "6x4 sole"}),
        (after("bar", "4x4 sole"), {"加一": "5x4 sole", "加两个": "6x4 sole"}),
        (after("poker", "claim pair"), {"one more": None, "+1": None}),
    ],
)
def test_one_more_adds_to_the_standing_bid(view, said):
    assert {text: in_reply(view, text) for text in said} == said


@pytest.mark.parametrize("text", ["+1", "one more", "liar Bob", "4 5s @cata99"])
def test_a_looser_move_is_talk_from_a_player_who_is_not_on_turn(text):
    view = after("classic", "3x4")
    assert in_reply(view, text) and not in_reply(view, text, on_turn=False)


def test_a_name_that_means_something_is_not_dropped():
    view, names = after("classic", "3x4"), [["Not"], ["Six"], ["😂"]]
    assert hearing.move_within(view, "not liar", names, on_turn=True) is None
    assert hearing.move_within(view, "4 5 six", names, on_turn=True) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_label_can_be_typed_as_it_is_shown(language):
    bids = [rules.Bid(*bid) for bid in product((1, 2, 3, 4, 5, 6, 7, 11, 21, 22, 60), range(1, 7))]
    poker = after("poker", claims="faces")
    cases = [
        *product([after("classic"), after("perudo")], bids),
        *((after("bar"), replace(bid, sole=sole or bid.face == 1)) for bid in bids for sole in (False, True)),
        *((after("classic", left=(1, 1)), rules.Sum(total)) for total in range(2, 13)),
        *((poker, move) for move in rules.legal_moves(poker) if isinstance(move, rules.Claim) and move.faces),
        (after("classic", "3x4"), rules.Liar()),
    ]
    assert sum(view is poker for view, _ in cases) > 60
    for view, move in cases:
        label = plain(move_words(move, view.rules.game), language)
        assert in_reply(view, label) == rules.spell(move), label
        assert overheard(view, label) == rules.spell(move), label


_PIECES = [
    "+",
    "more",
    "@",
    "Bob",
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
    overheard(view_of(game), text)
