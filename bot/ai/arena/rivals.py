"""Fixed styles to measure the levels against. Nobody meets them in a chat."""

from random import Random

from bot.rules import Accept, Bid, Claim, Liar, Move, SeatView, Sum, legal_moves

from ..normal import unmatched
from ..odds import move_odds, standing_odds, truth


def _raises(me: SeatView) -> list[Move]:
    return [move for move in legal_moves(me.view) if isinstance(move, Bid | Sum | Claim)]


def _answering(me: SeatView) -> bool:
    """Tell whether the seat must accept or challenge a poker claim."""
    return me.view.rules.variant.one_cup and not me.cup


def baseline(me: SeatView, random: Random, threshold: float) -> Move:
    """Challenge a bid whose odds are below the threshold, or else make the lowest of the likeliest bids."""
    holds = standing_odds(me)
    if holds is not None and holds < threshold:
        return Liar()
    if _answering(me):
        return legal_moves(me.view)[0]
    best = max(_raises(me), key=lambda move: move_odds(me, move) or 0, default=Liar())
    return unmatched(me.cup) if me.view.may_reroll and not move_odds(me, best) else best


def newcomer(me: SeatView, random: Random) -> Move:
    """Never bluff, and challenge any bid that is more than one die above the expected count."""
    view, raises = me.view, _raises(me)
    if view.rules.variant.one_cup:
        if _answering(me):
            claim = view.calls[-1].move
            modest = isinstance(claim, Claim) and claim.hand in ("high-die", "pair", "two-pair")
            return Accept() if modest else Liar()
        return truth(me) if truth(me) in raises else unmatched(me.cup) if view.may_reroll else raises[0]

    def spare(move: object) -> float:
        if isinstance(move, Sum):
            return sum(me.cup) + 3.5 - move.total
        assert isinstance(move, Bid)
        wild = view.rules.variant.wild_for(view, move)
        mine = view.rules.variant.count(view.rules, me.cup, move.face, wild)
        return mine + (sum(view.left) - len(me.cup)) * (1 + wild) / 6 - move.quantity

    if view.standing and (not raises or spare(view.standing.move) < -1):
        return Liar()
    return max(raises, key=spare)


def bluffer(me: SeatView, random: Random) -> Move:
    """Play like `baseline`, but two times in five pick a low raise without looking at the cup."""
    move = baseline(me, random, 0.3)
    if isinstance(move, Bid | Sum | Claim) and random.random() < 0.4:
        return random.choice(_raises(me)[: 2 if isinstance(move, Claim) else 6])
    return move


def copycat(me: SeatView, random: Random) -> Move:
    """Play like `baseline`, but raise by as little as possible on the face that was last bid."""
    move = baseline(me, random, 0.3)
    if not me.view.calls or not isinstance(move, Bid | Sum | Claim):
        return move
    raises = _raises(me)
    return next(
        (bid for bid in raises if isinstance(bid, Bid) and bid.face == me.view.bids[-1].face), raises[0]
    )


def anything(me: SeatView, random: Random) -> Move:
    """Challenge one time in four, or else make one of the first six other moves."""
    legal = legal_moves(me.view, me.cup)
    others = [move for move in legal if move != Liar()][:6]
    return Liar() if Liar() in legal and (not others or random.random() < 0.25) else random.choice(others)
