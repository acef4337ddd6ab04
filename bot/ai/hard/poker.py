"""How `hard` plays poker dice where they are not solved: with faces, or with three or more at the table.

The player follows the cup from hand to hand, supposing that people tell the truth when it is high enough.
"""

import math
from collections import defaultdict
from functools import cache
from itertools import combinations

from bot.rules import Accept, Claim, Cup, Liar, Move, Reroll, Rerolled, SeatView, legal_moves
from bot.rules.games.poker import ladder, with_faces

from ..odds import rank_of, reach_odds, throws, truth

Belief = dict[Cup, float]
GETS_PAST = 0.3  # A lie that we are forced to tell goes unchallenged this often.
BOASTS = 0.15  # This share of claims is picked with no regard to the cup.
NEEDLESS = 0.2  # Even the most plausible claim is a lie this often, because some people lie needlessly.


def _likelihood(held: int, claimed: int, least: int, claims: int) -> float:
    """Estimate how likely a claim is, given the ranks of the cup, the claim and the lowest legal claim."""
    creeping = 1 / math.pow(1 + claimed - least, 2)  # Most liars raise by only a little.
    boast = BOASTS / (claims - least)
    if held < least:
        return 0.6 * creeping + boast
    return 0.5 * (held == claimed) + (0.3 * creeping if held >= claimed else boast)


@cache
def _kept(cup: Cup, count: int) -> Cup:
    return tuple(sorted(sorted(cup, key=lambda die: (cup.count(die), die))[count:]))


def _believe(me: SeatView, handed: Cup) -> Belief:
    """Estimate what the cup on offer may hold. Only the last two claims are weighed."""
    faces, calls = with_faces(me.view.rules), me.view.calls
    ranks = ladder(faces=faces)
    claims = [ranks[call.move] for call in calls if isinstance(call.move, Claim)]

    def weighed(belief: Belief, at: int) -> Belief:
        least = claims[at - 1] + 1 if len(claims) + at else 0
        return {
            cup: p * _likelihood(rank_of(cup, faces), claims[at], least, len(ranks))
            for cup, p in belief.items()
        }

    belief: Belief = {**throws(5)}
    if len(claims) > 1:
        belief = {handed: 1} if handed else weighed(belief, -2)
        thrown = calls[-2].move.count if isinstance(calls[-2].move, Rerolled) else 0
        kept, after = defaultdict[Cup, float](float), defaultdict[Cup, float](float)
        for cup, chance in belief.items():
            # People reroll when they need to, and seldom otherwise.
            needed = rank_of(cup, faces) <= claims[-2]
            kept[_kept(cup, thrown)] += chance * (1 if needed == bool(thrown) else 0.1)
        for cup, chance in kept.items():
            for dice, ways in throws(thrown).items():
                after[tuple(sorted(cup + dice))] += chance * ways
        belief = after
    belief = weighed(belief, -1)
    total = sum(belief.values())
    return {cup: chance / total for cup, chance in belief.items()}


def claim_odds(me: SeatView, handed: Cup) -> float:
    """Return the chance that the claim on offer holds."""
    faces, claim = with_faces(me.view.rules), me.view.calls[-1].move
    assert isinstance(claim, Claim)
    belief, rank = _believe(me, handed), ladder(faces=faces)[claim]
    true = [chance for cup, chance in belief.items() if rank_of(cup, faces) >= rank]
    if len(true) == len(belief):
        return 1
    return sum(true) - NEEDLESS * sum(true) ** 4


def _best_keep(cup: Cup, rank: int, faces: bool) -> Cup:
    keeps = sorted({kept for size in range(6) for kept in combinations(cup, size)})
    return max(keeps, key=lambda kept: (reach_odds(kept, rank, faces), len(kept)))


def plan(me: SeatView, handed: Cup) -> dict[Move, float]:
    """Return the moves that `hard` would make, with their weights."""
    view, faces, legal = me.view, with_faces(me.view.rules), legal_moves(me.view)
    ranks = ladder(faces=faces)
    standing = ranks[view.standing.move] if view.standing and isinstance(view.standing.move, Claim) else -1
    if Accept() in legal:
        belief = _believe(me, handed)
        false = sum(chance for cup, chance in belief.items() if rank_of(cup, faces) < standing)
        beats = sum(
            chance * max(reach_odds(_kept(cup, count), standing + 1, faces) for count in range(6))
            for cup, chance in belief.items()
        )
        gain = 1 / (len(view.still_in) - 1)
        survives = beats + (1 - beats) * GETS_PAST * reach_odds((), standing + 1, faces) ** 0.2
        margin = false * gain - (1 - false) - (survives * gain / 2 - (1 - survives))
        doubt = min(max(0.5 + 3 * margin, 0), 1)
        return {move: weight for move, weight in ((Liar(), doubt), (Accept(), 1 - doubt)) if weight}
    claims = [move for move in legal if isinstance(move, Claim)]
    if not claims:
        return {Liar(): 1}
    if truth(me) in claims:
        return {truth(me): 1}
    if view.may_reroll:
        thrown = list(me.cup)
        for die in _best_keep(me.cup, standing + 1, faces):
            thrown.remove(die)
        return {Reroll(tuple(thrown)): 1}
    # A lie should be as likely to be told as the same claim is to be true.
    return {claim: reach_odds((), ranks[claim], faces) for claim in claims[: 5 if faces else 1]}
