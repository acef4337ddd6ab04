import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules import HANDS, Accept, Bid, Claim, Exact, Liar, Sum, spell
from bot.screens import plain
from bot.screens.language.reading import read_move
from bot.screens.words import move_words

SAID = {
    "3x4": "3x4|3 4|3 4s|three fours|3×4|３ｘ４|THREE Fours|3 X 4|3*4|3-4|3, 4|  3   4's. |three 4s|3 × ⚃"
    "|3 4️⃣|3 :die4:|I bid three fours|raise to 3 4|at least 3 of 4|٣ ٤"
    "|⚃ x 3|4s x3|fours, three|:die4: 3",
    "7x3": "7 3's|7 3’s|seven treys",
    "2x4": "two (4)|a pair of fours",
    "2x1": "2 aces|two ones",
    "1x1": "an ace|one one",
    "1x6": "a six",
    "20x4": "twenty fours|twenty 4",
    "21x4": "twenty one fours|twenty-one 4s",
    "36x6": "thirty-six sixes",
    "3x4 sole": "3 4 sole|Sole three fours|⚃ x 3 sole",
    "sum 7": "7|seven|sum 7|sum of 7|total: 7",
    "liar": "LIAR!!|call liar|you're lying|dudo|reveal|call",
    "exact": "exact|Calza|spot on",
    "accept": "accept|take the cup",
    "reroll": "reroll|keep all|reroll none",
    "reroll 2 5": "reroll 2 5|re-roll 25|reroll two, five|reroll ⚁ ⚄",
    "reroll 5 5": "reroll two fives",
    "claim pair": "pair|a pair|one pair|two of a kind",
    "claim two-pair": "two pair|2 pairs|Two-Pair",
    "claim three-kind": "three of a kind|trips",
    "claim low-straight": "a low straight|small straight",
    "claim full-house": "a full house|I claim full house",
}
UNCLEAR = (
    "| |x|a|3 7|3 0|3 4 5|3x4x5|3 or 4|-3 4|−3 4|3x-4|2.5|2.5 4|fours|4s|⚃|⚂⚃|threes fours|sole|straight"
    "|not liar|don't call|no dudo|exactly 3 4s|keep 2 5|reroll 7|reroll six fives|reroll 1 2 3 4 5 6"
    "|timeout|redeal|leave 1|123456 4"
)


@pytest.mark.parametrize("meant", SAID)
def test_moves_as_people_say_them(meant):
    for text in SAID[meant].split("|"):
        move = read_move(text)
        assert move and spell(move) == meant, text


def test_what_is_unclear_is_not_guessed():
    assert [text for text in [*UNCLEAR.split("|"), "9" * 5000] if read_move(text)] == []


def test_whatever_the_bot_prints_can_be_typed_back():
    bids = [Bid(n, face, sole) for n in (1, 2, 60) for face in range(1, 7) for sole in (False, True)]
    for move in [*bids, *map(Sum, range(2, 13)), *map(Claim, HANDS), Liar(), Exact(), Accept()]:
        for text in (spell(move), plain(move_words(move))):
            assert read_move(text) == move, text


@given(st.text() | st.text("34 sx⚃'²٣a").map("reroll ".__add__) | st.text("347 sx⚃'²٣a"))
def test_any_text_gives_a_move_on_real_faces_or_none(text):
    move = read_move(text)
    faces = [move.face] if isinstance(move, Bid) else getattr(move, "faces", ())
    assert all(type(face) is int and 1 <= face <= 6 for face in faces)
