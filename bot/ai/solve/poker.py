"""Poker by backward induction over the claims.

An accept shows the cup to both players, so each (cup, accepted claim, number of dice thrown) starts a
small game of its own: the holder picks the dice and a claim, and the other player accepts or challenges.
CFR+ solves all those of one claim at once, given the values of the higher claims.
"""

from itertools import combinations, combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from bot.rules import HANDS, Claim, Cup, Reroll, spell

from ..hard.solved import Strategy, pattern, situation
from ..odds import FACES, rank_of
from .weights import weights

Floats = NDArray[np.float64]
CUPS = sorted({pattern(cup) for cup in combinations_with_replacement(FACES, 5)})
CLAIMS = [spell(Claim(hand)) for hand in HANDS]
MOST_CHOICES = 10  # There are ten ways to choose two or three dice from five.


def _choices(cup: Cup, count: int) -> list[Cup]:
    return sorted(set(combinations(cup, count)))


def _results(cup: Cup, thrown: Cup) -> Floats:
    """Return the chance of each of CUPS after a throw."""
    kept = list(cup)
    for face in thrown:
        kept.remove(face)
    found = [CUPS.index(pattern((*kept, *dice))) for dice in product(FACES, repeat=len(thrown))]
    return np.bincount(found, minlength=len(CUPS)) / len(found)


def _shares(amounts: Floats) -> Floats:
    amounts = amounts + 1e-100
    shares: Floats = amounts / amounts.sum(-1, keepdims=True)
    return shares


class _Learner:
    """A learner does regret matching over the last axis."""

    def __init__(self, *shape: int) -> None:
        self.regret, self.played = np.zeros(shape), np.zeros(shape)
        self.policy = _shares(self.regret)

    def improve(self, values: Floats, weight: Floats | float) -> Floats:
        expected: Floats = (values * self.policy).sum(-1)
        self.played += weight * self.policy
        self.regret = np.maximum(self.regret + values - expected[..., None], 0)
        self.policy = _shares(self.regret)
        return expected


def _play_out(throws: Floats, payoffs: Floats, iterations: int) -> tuple[Floats, Floats, Floats, Floats]:
    """Solve many games at once, returning the holder's throws and claims, the answers and the holder's value.

    `throws` is indexed by game, choice of dice and result, and `payoffs` by result, claim and answer.
    """
    games, choices, results = throws.shape
    claims = payoffs.shape[1]
    throw, claim = _Learner(games, choices), _Learner(games, results, claims)
    answer = _Learner(games, claims, 2)

    def reached(policy: Floats) -> Floats:
        return np.einsum("gc,gcr->gr", policy, throws)[..., None]  # type: ignore[no-any-return]

    def against(policy: Floats) -> Floats:
        return policy[:, None, :, 0] * payoffs[..., 0] + policy[:, None, :, 1] * payoffs[..., 1]

    for iteration in range(iterations):
        weight = float(iteration**2)
        by_result = claim.improve(against(answer.policy), weight * reached(throw.policy))
        throw.improve(np.einsum("gcr,gr->gc", throws, by_result), weight)
        said = reached(throw.policy) * claim.policy
        answer.improve(-(said.transpose(2, 0, 1) @ payoffs.transpose(1, 0, 2)).transpose(1, 0, 2), weight)
    answers = _shares(answer.played)
    value = np.einsum("gcr,gr->gc", throws, against(answers).max(-1)).max(-1)
    return _shares(throw.played), _shares(claim.played), answers, value


def _entries(handed: Cup, said: list[str], results: Floats, claims: Floats) -> Strategy:
    """Build the entries that say what to claim with each cup that may come up."""
    return {
        situation(cup, said, handed): weights(CLAIMS[-claims.shape[1] :], chances)
        for cup, chance, chances in zip(CUPS, results, claims, strict=True)
        if chance > 0
    }


def _answers(handed: Cup, said: list[str], answers: Floats) -> Strategy:
    """Build the entries that say how to answer each claim. The highest claim cannot be accepted."""
    return {
        situation((), [*said, claim], handed): weights(
            ("liar", "accept"), (1, 0) if claim == CLAIMS[-1] else chances
        )
        for claim, chances in zip(CLAIMS[-len(answers) :], answers, strict=True)
    }


def solve(iterations: int = 3000) -> Strategy:
    games = list(product(CUPS, range(6)))
    fresh = _results(CUPS[0], CUPS[0])
    throws = np.zeros((len(games), MOST_CHOICES, len(CUPS)))
    for game, (cup, count) in enumerate(games):
        rows = [fresh if count == 5 else _results(cup, thrown) for thrown in _choices(cup, count)]
        throws[game] = np.resize(rows, throws.shape[1:])  # The rows are repeated to fill the array.

    # The payoffs are the claimant's, by cup, claim and answer. Accepting starts out the same as challenging,
    # and stays so for the highest claim.
    challenged = np.array([[1.0 if rank_of(cup) >= rank else -1.0 for rank in range(9)] for cup in CUPS])
    payoffs = np.stack([challenged, challenged], -1)
    table: Strategy = {}
    for rank in reversed(range(len(HANDS) - 1)):
        throw, claim, answer, value = _play_out(throws, payoffs[:, rank + 1 :], iterations)
        value = value.reshape(len(CUPS), 6)
        payoffs[:, rank, 1] = -value.max(1)
        for game, (cup, count) in enumerate(games):
            accepted = [CLAIMS[rank], "accept"]
            said = [*accepted, f"threw {count}"] if count else accepted
            table |= _answers(cup, said, answer[game])
            # The count is public and comes before any secret, so there is no gain in mixing counts.
            if count == value[CUPS.index(cup)].round(6).argmax():
                table |= _entries(cup, said, throws[game].sum(0), claim[game])
                if count:
                    choices = _choices(cup, count)
                    chances = np.bincount(np.arange(MOST_CHOICES) % len(choices), throw[game])
                    table[situation(cup, accepted, cup)] = weights(map(spell, map(Reroll, choices)), chances)

    _, claim, answer, _ = _play_out(fresh[None, None], payoffs, 10 * iterations)
    return table | _entries((), [], fresh, claim[0]) | _answers((), [], answer[0])
