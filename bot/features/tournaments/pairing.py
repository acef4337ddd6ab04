"""Who sits with whom."""

from collections.abc import Sequence
from itertools import combinations, product

from .model import Entrant

GATHER = 5  # Wait this many seconds, to allow a choice of opponents and time to read the last reveal.
FRESH_FACES = 15  # Nobody waits longer than this many seconds just to meet new opponents.
ALONE = 30  # After this many seconds, two players are enough for a table.
_AGAIN = 4  # Meeting the same opponent twice running is as bad as a gap of this many points.

Group = list[Entrant]


def _misfit(group: Group) -> int:
    return sum(abs(a.points - b.points) + _AGAIN * (b.person in a.met) for a, b in combinations(group, 2))


def _groups(waiting: Group, count: int) -> list[Group]:
    """Split the players into groups by score, and then improve the groups by swaps."""
    ranked = sorted(waiting, key=lambda each: -each.points)
    groups = [ranked[len(ranked) * n // count : len(ranked) * (n + 1) // count] for n in range(count)]
    for first, second in [pair for pair in combinations(range(count), 2) if pair[1] - pair[0] <= 2] * 2:
        one, other = groups[first], groups[second]
        for a, b in product(range(len(one)), range(len(other))):
            before = _misfit(one) + _misfit(other)
            one[a], other[b] = other[b], one[a]
            if _misfit(one) + _misfit(other) >= before:
                one[a], other[b] = other[b], one[a]
    return groups


def tables_for(waiting: Sequence[Entrant], now: float, most: int, *, others: bool) -> list[Group]:
    """Form tables of three to five, or pairs if need be. `others` says whether more players are due soon."""

    def waited(group: Sequence[Entrant]) -> float:
        return now - min(each.waiting_since for each in group)

    # Of two who have waited as long, the one who has played less goes first.
    queue = sorted(waiting, key=lambda each: (each.waiting_since, each.heats))
    if len(queue) < 2 or waited(queue) < (ALONE if len(queue) == 2 < most else GATHER):
        return []
    if most == 2:
        groups = _groups(queue[: len(queue) // 2 * 2], len(queue) // 2)
    else:
        groups = _groups(queue, max(1, round(len(queue) / 4), -(-len(queue) // 5)))
    return [
        group
        for group in groups
        if not others
        or waited(group) >= FRESH_FACES
        or any(b.person not in a.met for a, b in combinations(group, 2))
    ]
