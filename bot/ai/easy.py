"""The `easy` player, who makes a beginner's mistakes.

It bids the face that it holds most of, as if the table shared its luck, forgets that ones are wild,
trusts for too long, and now and then calls on a hunch.
"""

from random import Random

from bot.rules import HANDS, Accept, Bid, Claim, Liar, Move, Reroll, SeatView, Sum

from .normal import unmatched
from .odds import FACES, truth

HUNCH = 0.15
FORGETS_WILD = 0.3


def easy(me: SeatView, legal: list[Move], random: Random) -> Move:
    if me.view.rules.variant.one_cup:
        return _poker(me, legal, random)
    view, variant, remembers = me.view, me.view.rules.variant, random.random() > FORGETS_WILD
    unseen = sum(me.view.left) - len(me.cup)

    def spare(bid: Bid | Sum) -> float:
        """Return how far the player's guess at the table is above a bid."""
        if isinstance(bid, Sum):
            return (sum(me.cup) + 3.5 - bid.total) / 2
        faces = {bid.face, 1} if remembers and variant.wild_for(view, bid) else {bid.face}
        return sum(die in faces for die in me.cup) + unseen * len(faces) / 6 - bid.quantity

    standing = view.standing.move if view.standing else None
    # The player bids sole only where dropping the sole would make ones wild again.
    sole = isinstance(standing, Bid) and standing.sole and variant.wild_for(view, Bid(1, 2))
    raises = [bid for bid in legal if isinstance(bid, Bid | Sum)]
    bids = [bid for bid in raises if isinstance(bid, Sum) or bid.sole == sole]
    if isinstance(standing, Bid | Sum) and Liar() in legal:
        hunch = spare(standing) < 1 and random.random() < HUNCH
        if not bids or hunch or spare(standing) < random.gauss(-0.8, 0.8):
            return Liar()
    favourite = max(FACES, key=lambda face: me.cup.count(face) + 1.5 * random.random())
    bids = [bid for bid in bids if isinstance(bid, Sum) or bid.face == favourite] or bids or raises
    hope = random.gauss(0.3, 0.8)
    return min(bids, key=lambda bid: abs(spare(bid) - hope))


def _poker(me: SeatView, legal: list[Move], random: Random) -> Move:
    if Liar() in legal:
        claim = me.view.calls[-1].move
        assert isinstance(claim, Claim)
        doubt = HUNCH + HANDS.index(claim.hand) / 12
        return Accept() if Accept() in legal and random.random() > doubt else Liar()
    claims = [move for move in legal if isinstance(move, Claim)]
    if truth(me) not in claims and me.view.may_reroll:
        return Reroll(me.cup) if random.random() < 0.3 else unmatched(me.cup)
    # The player boasts, and overdoes the lies that it has to tell.
    honest = claims.index(truth(me)) if truth(me) in claims else 0
    return claims[min(honest + random.choice((0, 0, 1, 2)), len(claims) - 1)]
