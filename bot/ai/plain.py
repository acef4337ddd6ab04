"""A plain player: it follows the odds, with enough chance in it not to be read like a book."""

from random import Random

from bot.rules import HANDS, Accept, Bid, Claim, Liar, Move, Reroll, SeatView, Sum, hand_of, legal_moves

from .odds import bid_odds, hand_odds


def choose(me: SeatView, random: Random) -> Move:
    """A legal move for the seat on turn."""
    legal = legal_moves(me.view, me.cup)
    if me.view.rules.game == "poker":
        return _poker(me, legal, random)

    odds = {bid: bid_odds(me, bid) for bid in legal if isinstance(bid, Bid | Sum)}
    best = max(odds.values(), default=0.0)
    standing = me.view.standing.move if me.view.standing else None
    if isinstance(standing, Bid | Sum):
        holds = bid_odds(me, standing)
        # A bid is evidence for itself, so the bar for doubting it sits well below a half.
        if not odds or (holds < 1 and (holds < random.uniform(0.15, 0.35) or best < (1 - holds) / 3)):
            return Liar()
    # Of the bids that are nearly as safe as the safest, the boldest keep the game moving.
    slack = 0.3 if random.random() < 0.2 else 0.1
    safe = [bid for bid, chance in odds.items() if chance >= best * (1 - slack)]
    return random.choice(safe[-3:] if best > 0 else safe[:1])


def _poker(me: SeatView, legal: list[Move], random: Random) -> Move:
    if Liar() in legal:
        assert me.view.standing and isinstance(me.view.standing.move, Claim)
        trust = hand_odds(HANDS.index(me.view.standing.move.hand)) ** 0.25
        return Accept() if Accept() in legal and random.random() < trust else Liar()
    claims = [move for move in legal if isinstance(move, Claim)]
    truth = Claim(hand_of(me.cup))
    if truth in claims:
        return truth
    if me.view.may_reroll:
        return Reroll(tuple(die for die in me.cup if me.cup.count(die) == 1))
    return claims[0]
