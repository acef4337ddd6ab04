"""The dice stream, poker hands and payouts."""

import hashlib
import hmac
from collections import Counter
from itertools import combinations, product

import pytest

from bot.rules import HANDS, hand_of, payout, seal, stream

SECRET = bytes(range(32))


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.long
def test_a_million_dice_are_even():
    dice = [*map(stream(SECRET), range(1_000_000))]
    # Fair dice pass each bound 999 times in 1,000. Without rejection sampling the first would be over 100.
    assert chi_square(Counter(dice), 6) < 20.5
    assert chi_square(Counter(zip(dice[::2], dice[1::2], strict=True)), 36) < 66.6


def test_the_stream_is_as_described():
    """Die n is the first byte under 252 of HMAC-SHA256(secret, "n:0"), modulo 6, plus 1."""
    dice, rejected = stream(SECRET), 0
    for number in range(2000):
        block = hmac.new(SECRET, b"%d:0" % number, hashlib.sha256).digest()
        while block[0] >= 252:
            block, rejected = block[1:], rejected + 1
        assert dice(number) == block[0] % 6 + 1
    assert rejected


def test_the_seal_is_sha256():
    assert seal(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_every_poker_roll():
    by_equal_pairs = {1: "pair", 2: "two-pair", 3: "three-kind", 4: "full-house"}
    by_equal_pairs |= {6: "four-kind", 10: "five-kind"}
    by_missing_face = {6: "low-straight", 1: "high-straight"}
    totals = Counter()
    for roll in product(range(1, 7), repeat=5):
        pairs = sum(a == b for a, b in combinations(roll, 2))
        hand = by_equal_pairs[pairs] if pairs else by_missing_face.get(21 - sum(roll), "high-die")
        assert hand_of(roll) == hand
        totals[hand] += 1
    assert [totals[hand] for hand in HANDS] == [480, 3600, 1800, 1200, 120, 120, 300, 150, 6]


@pytest.mark.parametrize(
    ("arguments", "nets"),
    [
        ((100, 2, 0), (97, -100)),
        ((33, 2, 1), (-33, 33)),
        ((34, 2, 1), (-34, 33)),
        ((20, 3, 1), (-20, 39, -20)),  # rounded down once, on the total
        ((0, 3, 0), (0, 0, 0)),
        ((1_000_000, 12, 0), (10_670_000, *[-1_000_000] * 11)),
        ((100, 2, 0, 0), (100, -100)),
        ((100, 2, 0, 100), (0, -100)),
    ],
)
def test_payout(arguments, nets):
    assert payout(*arguments) == nets
