"""The `normal` player, who follows the odds with enough randomness to be hard to read."""

from random import Random

from bot.rules import Accept, Bid, Claim, Cup, Exact, Liar, Move, Reroll, SeatView, Sum
from bot.rules.games.poker import ladder, with_faces

from .odds import bid_odds, move_odds, reach_odds, standing_odds, truth


def normal(me: SeatView, legal: list[Move], random: Random) -> Move:
    if me.view.rules.variant.one_cup:
        return _poker(me, legal, random)
    odds = {bid: bid_odds(me, bid) for bid in legal if isinstance(bid, Bid | Sum)}
    best = max(odds.values(), default=0.0)
    holds = standing_odds(me)
    if holds is not None and Liar() in legal:
        if Exact() in legal and (move_odds(me, Exact()) or 0) > max(best, 1 - holds):
            return Exact()
        # A bid is evidence for itself, so the bar for doubting it sits well below a half.
        if not odds or (holds < 1 and (holds < random.uniform(0.15, 0.35) or best < (1 - holds) / 3)):
            return Liar()
    # Of the bids that are nearly as safe as the safest, the boldest keep the game moving.
    slack = 0.3 if random.random() < 0.2 else 0.1
    safe = [bid for bid, chance in odds.items() if chance >= best * (1 - slack)]
    return random.choice(safe[-3:] if best > 0 else safe[:1])


def unmatched(cup: Cup) -> Reroll:
    """Throw again every die that has no twin."""
    return Reroll(tuple(die for die in cup if cup.count(die) == 1))


def _poker(me: SeatView, legal: list[Move], random: Random) -> Move:
    if Liar() in legal:
        claim = me.view.calls[-1].move
        assert isinstance(claim, Claim)
        faces = with_faces(me.view.rules)
        trust = reach_odds((), ladder(faces=faces)[claim], faces) ** 0.25
        return Accept() if Accept() in legal and random.random() < trust else Liar()
    if truth(me) in legal:
        return truth(me)
    return unmatched(me.cup) if me.view.may_reroll else legal[0]
