import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.screens.language.names import NAME_LENGTH, label, tidy


@pytest.mark.parametrize("name", ["Ann", "Zoë", "李小龍", "Nguyễn", "स्त्री", "👩‍👩‍👧", "❤️‍🔥", "1️⃣", "*<b>_@x"])
def test_real_names_are_kept(name):
    assert label(name) == name


def test_invisible_names_get_a_stand_in():
    blanks = " \t\u200b\u200c\u200d\u202e\u2800\u3164\ufe0f\u0301\ud800\U0001d159\U000e0000"
    assert {label(name) for name in ["", blanks, *blanks]} == {"Player"}


def test_names_stay_on_one_short_line():
    assert label(" Ann\n\u2028\tLee\x1b\0 ") == "Ann Lee"
    assert label("x" * NAME_LENGTH) == "x" * NAME_LENGTH
    assert label("x" * 10_000) == "x" * (NAME_LENGTH - 1) + "…"


def test_right_to_left_names_cannot_reorder_their_line():
    assert label("Ann\u202e\u2069") == "Ann"
    for name in ("שלום", "علی\u200cرضا"):
        assert label(name) == label(f"\u2069{name}\u2067") == f"\u2068{name}\u2069"


@pytest.mark.parametrize("gap", ["", "\u200b", "\u200d", "\u034f"])
def test_a_tower_of_accents_is_cut_down(gap):
    name = label("x" + f"\u0316\u0316{gap}" * 20 + "y")
    assert name.count("\u0316") <= 3 and name.endswith("y")


@pytest.mark.parametrize("twin", ["Zoë", "ZOË", "Zoe\u0308", "Ｚｏë", "Z\u200doë", "Zoë\ufe0f", "\u0301Zoë "])
def test_names_that_look_equal_are_numbered(twin):
    assert label(twin, ["Zoë"]).endswith(" 2")
    assert label(twin, ["Zoë", "zoë 2"]).endswith(" 3")


@given(st.text(st.characters(exclude_categories=())) | st.text("a \u0301\u200d\u202eש\n"))
def test_any_text_comes_out_short_and_printable(text):
    inner = tidy(text, 8).removeprefix("\u2068").removesuffix("\u2069")
    assert len(inner) <= 8 and inner == inner.strip()
    categories = {unicodedata.category(char) for char in inner if char not in "\u200c\u200d"}
    assert not categories & {"Cc", "Cf", "Cs", "Zl", "Zp"}
