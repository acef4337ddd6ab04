"""The one source of legal moves, for the referee, buttons, autocomplete and computer players."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from .moves import HANDS, Accept, Bid, Claim, Exact, Liar, Move, Reroll, Sum
from .state import Cup, View

_FACES = (1, 2, 3, 4, 5, 6)
_DUEL_FACES = (2, 3, 4, 5, 6, 1)


def legal_moves(view: View, cup: Cup = ()) -> list[Move]:
    """What the player on turn may do: bids or claims rising, then the rest.

    Rerolls are listed for the `cup` given, so without one the list is public.
    """
    return list(_legal_moves(view, cup))


@lru_cache(maxsize=16)  # one screen asks several times
def _legal_moves(view: View, cup: Cup) -> Sequence[Move]:
    if view.turn is None:
        return []
    if view.rules.game == "poker":
        return _poker_moves(view, cup)
    standing = view.standing.move if view.standing else None
    moves: list[Move]
    if view.sum_finish:
        moves = [Sum(total) for total in range(standing.total + 1 if isinstance(standing, Sum) else 2, 13)]
    else:
        moves = [*_bids(view, range(1, sum(view.left) + 1))]
    if standing:
        moves.append(Liar())
        if view.rules.exact and not view.palifico:
            moves.append(Exact())
    return moves


def is_legal(view: View, cup: Cup, move: Move) -> bool:
    if isinstance(move, Reroll):  # its faces may come in any order
        return view.may_reroll and Counter(move.faces) <= Counter(cup)
    if isinstance(move, Bid) and view.rules.game != "poker" and not view.sum_finish:
        return move in _bids(view, [move.quantity])  # a full table has 360 bids, too many to list each move
    return move in legal_moves(view)


def timeout_move(view: View) -> Move:
    """What the clock plays, from public facts only."""
    moves = legal_moves(view)
    if Liar() in moves:
        return Liar()
    if view.rules.game == "poker" or view.sum_finish:
        return moves[0]
    return Bid(3, 1) if view.rules.game == "duel" else Bid(1, 2)


def _poker_moves(view: View, cup: Cup) -> list[Move]:
    standing = view.standing.move if view.standing else None
    higher = HANDS[HANDS.index(standing.hand) + 1 :] if isinstance(standing, Claim) else HANDS
    if view.calls and isinstance(view.calls[-1].move, Claim):
        return [Accept(), Liar()] if higher else [Liar()]
    moves: list[Move] = [Claim(hand) for hand in higher]
    if view.may_reroll:
        choices = {faces for size in range(len(cup) + 1) for faces in combinations(cup, size)}
        moves += [Reroll(faces) for faces in sorted(choices)]
    return moves


def _bids(view: View, quantities: Sequence[int]) -> list[Bid]:
    """The legal bids of those quantities."""
    call = view.standing
    standing = call.move if call and isinstance(call.move, Bid) else None
    duel = view.rules.game == "duel"
    faces = _DUEL_FACES if duel else _FACES
    allowed = {face: _quantities(view, standing, face) for face in faces}
    bids = [Bid(quantity, face) for quantity in quantities for face in faces if quantity in allowed[face]]
    if view.rules.raising == "free":
        made = {bid for bid in view.bids if bid.quantity in quantities}
        bids = [bid for bid in bids if bid not in made]
    if duel:
        lower = []
        if standing and standing.quantity in quantities and not view.sole_called:
            lower = [Bid(standing.quantity, face) for face in faces[: faces.index(standing.face)]]
        bids += [Bid(bid.quantity, bid.face, sole=True) for bid in lower + bids]
    return bids


def _quantities(view: View, standing: Bid | None, face: int) -> range:
    """How many of `face` may be bid."""
    game, raising = view.rules.game, view.rules.raising
    end = sum(view.left) + 1
    none = range(0)
    if standing is None:
        if game == "perudo" and face == 1 and not view.palifico:
            return none
        return range(2 if game == "duel" else 1, end)

    quantity = standing.quantity
    more = range(quantity + 1, end)
    if face == standing.face:
        return more
    if view.palifico:
        return none
    if game == "perudo" and face == 1:
        return range((quantity + 1) // 2, end)
    if game == "perudo" and standing.face == 1:
        return range(2 * quantity + 1, end)
    faces = _DUEL_FACES if game == "duel" else _FACES
    if faces.index(face) < faces.index(standing.face):
        return more if raising in ("quantity", "free") else none
    if raising == "strict":
        return range(quantity, quantity + 1)
    return range(quantity if raising == "quantity" else 1, end)
