"""Players who know one habit each, and otherwise play as `normal`. They share no code with the habits."""

from bot import ai
from bot.ai.arena.match import PLAYERS
from bot.ai.odds import bid_odds, throws
from bot.rules import HANDS, Accept, Bid, Claim, Liar, Split, legal_moves

normal = PLAYERS["normal"]


def playing_as(member):
    def player(turn, random):
        if turn.me.seat != turn.me.view.turn:
            return ai.cut_in(turn.me, random, member.level, turn.notes)
        level, among = member.style(turn.me, random)
        return ai.choose(turn.me, random, level, turn.notes, turn.handed, among)

    return player


def _bids(me):
    return [move for move in legal_moves(me.view) if isinstance(move, Bid)]


def _held(view, cup, face):
    return sum(view.counts(die, face) for die in cup)


def _theirs(me):
    """Each of the rival's bids this round, with the moves that came before it."""
    calls = me.view.calls
    return [
        (call.move, calls[:at])
        for at, call in enumerate(calls)
        if call.seat != me.seat and isinstance(call.move, Bid)
    ]


def _knowing(turn, random, fits):
    """Play by the odds over only those of the rival's cups that fit."""
    me, view = turn.me, turn.me.view
    cups = {cup: ways for cup, ways in throws(view.left[1 - me.seat]).items() if fits(cup)}
    if not cups:
        return normal(turn, random)

    def holds(bid):
        needed = bid.quantity - _held(view, me.cup, bid.face)
        true = sum(ways for cup, ways in cups.items() if _held(view, cup, bid.face) >= needed)
        return true / sum(cups.values())

    odds = {bid: holds(bid) for bid in _bids(me)[:24]}
    safest = max(odds.values(), default=0)
    if 1 - holds(view.bids[-1]) > min(safest, 0.7) or not odds:
        return Liar()
    return [bid for bid, chance in odds.items() if chance >= 0.9 * safest][-1]


def pip(turn, random):
    faces = {bid.face for bid, _ in _theirs(turn.me)}
    if not faces:
        return normal(turn, random)
    return _knowing(turn, random, lambda cup: {*map(cup.count, faces)} == {max(map(cup.count, cup))})


def moss(turn, random):
    """Bid all the sixes that Moss will believe, and then doubt whatever he raises to."""
    me, half = turn.me, sum(turn.me.view.left) // 2
    if Bid(half, 6) in _bids(me) and half > 1:
        return Bid(half, 6)
    return normal(turn, random)


def ruffles(turn, random):
    legal = legal_moves(turn.me.view)
    if Accept() not in legal:
        return normal(turn, random)
    ranks = [
        -1,
        *(HANDS.index(call.move.hand) for call in turn.me.view.calls if isinstance(call.move, Claim)),
    ]
    return Liar() if ranks[-1] > ranks[-2] + 1 else Accept()


def sly(turn, random):
    if not (theirs := _theirs(turn.me)):
        return normal(turn, random)
    return _knowing(turn, random, lambda cup: theirs[0][0].face not in cup)


def inky(turn, random):
    """Split every bid that one's own cup does not make true."""
    me = turn.me
    may_split = me.seat == me.view.turn and Split(me.seat) in legal_moves(me.view)
    return Split(me.seat) if may_split and bid_odds(me, me.view.bids[-1]) < 1 else normal(turn, random)


def tally(turn, random):
    me = turn.me
    if not (theirs := _theirs(me)) or theirs[0][0].quantity > me.view.left[1 - me.seat] + 1:
        return normal(turn, random)
    bid = theirs[0][0]
    return _knowing(turn, random, lambda cup: _held(me.view, cup, bid.face) == bid.quantity - 1)


def snap(turn, random):
    """Jump to a bid that is likely to hold, and otherwise take care not to jump."""
    me = turn.me
    if not me.view.bids:
        return min(_bids(me), key=lambda bid: (bid.quantity, bid.face)) if _bids(me) else normal(turn, random)
    jumps = [bid for bid in _bids(me) if bid.quantity > me.view.bids[-1].quantity + 1]
    if jumps and bid_odds(me, best := max(jumps, key=lambda bid: bid_odds(me, bid))) > 0.6:
        return best
    move = normal(turn, random)
    return (
        ai.choose(me, random, among=[m for m in legal_moves(me.view) if m not in jumps])
        if move in jumps
        else move
    )


PUNISHERS = {player.__name__: player for player in (pip, moss, ruffles, sly, inky, tally, snap)}
