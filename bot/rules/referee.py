"""Every change to a game: `begin` makes one and `apply` plays a move."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .dice import Dice
from .legal import is_legal, legal_moves, timeout_move
from .moves import HANDS, Accept, Bid, Claim, Exact, Leave, Liar, Move, Redeal, Reroll, Rerolled, Sum, Timeout
from .options import GAMES, Rules
from .poker import hand_of
from .state import Call, Cup, Ending, Game, OpeningRoll, Reveal, View


class Step(Struct, frozen=True):
    """A move that was played."""

    game: Game
    call: Call
    ending: Ending | None = None


class Refusal(Struct, frozen=True):
    """A move that was not: why, and what the player on turn could do instead."""

    why: Literal["over", "not-your-turn", "illegal"]
    legal: tuple[Move, ...]


def begin(rules: Rules, players: int, dice: Dice) -> tuple[Game, tuple[OpeningRoll, ...]]:
    """Roll for the opener and deal the first round."""
    if not 2 <= players <= GAMES[rules.game].most_players:
        most = GAMES[rules.game].most_players
        raise ValueError(f"{rules.game} is for {'2' if most == 2 else f'2 to {most}'} players, not {players}")
    poker = rules.game == "poker"
    tied, drawn, rolls = list(range(players)), 0, []
    while len(tied) > 1:
        sizes = [(5 if poker else 2) if seat in tied else 0 for seat in range(players)]
        cups, drawn = _throw(sizes, dice, drawn)
        rolls.append(cups)
        tied = [seat for seat in tied if sum(cups[seat]) == max(map(sum, cups))]
    left = (rules.chips if poker else rules.dice,) * players
    return _deal(View(rules, left, tied[0], tied[0]), tied[0], dice, drawn), tuple(rolls)


def apply(game: Game, move: Move, dice: Dice, seat: int | None = None) -> Step | Refusal:
    """Play a move for the player on turn. If `seat` is given, it must be theirs."""
    view = game.view
    if view.turn is None:
        return Refusal("over", ())
    if isinstance(move, Leave | Redeal):
        if view.rules.game == "duel" or (isinstance(move, Leave) and move.seat not in view.still_in):
            return Refusal("illegal", tuple(legal_moves(view)))
        return _deal_again(game, Call(move.seat if isinstance(move, Leave) else view.turn, move), dice)
    if seat not in (None, view.turn):
        return Refusal("not-your-turn", tuple(legal_moves(view)))

    timed_out = isinstance(move, Timeout)
    move = timeout_move(view) if timed_out else move
    if isinstance(move, Timeout) or not is_legal(view, game.cups[view.turn], move):
        return Refusal("illegal", tuple(legal_moves(view)))
    call = Call(view.turn, Rerolled(len(move.faces)) if isinstance(move, Reroll) else move, timed_out)
    view = replace(view, calls=(*view.calls, call))
    game = replace(game, view=view)
    match move:
        case Liar() | Exact():
            return _challenge(game, call, dice)
        case Accept():
            return Step(replace(game, cups=game.cups[::-1]), call)
        case Reroll(faces):
            return Step(_reroll(game, call.seat, faces, dice), call)
        case Bid(face=1) if view.rules.wild == "first-round" and view.round == 1:
            view = replace(view, ones_off=True)
    return Step(replace(game, view=replace(view, turn=view.after(call.seat))), call)


def _throw(sizes: list[int], dice: Dice, drawn: int) -> tuple[tuple[Cup, ...], int]:
    cups = []
    for size in sizes:
        cups.append(tuple(sorted(dice(number) for number in range(drawn, drawn + size))))
        drawn += size
    return tuple(cups), drawn


def _deal(view: View, opener: int, dice: Dice, drawn: int) -> Game:
    """Start a round, or end the game if one player remains."""
    seats = range(len(view.left))
    if len(view.still_in) == 1:
        return Game(replace(view, turn=None, calls=()), tuple(() for _ in seats), drawn)
    if opener in view.out:
        opener = view.after(opener)
    sizes = [5 * (seat == opener) for seat in seats] if view.rules.game == "poker" else list(view.left)
    cups, drawn = _throw(sizes, dice, drawn)
    return Game(replace(view, opener=opener, turn=opener, calls=()), cups, drawn)


def _with(left: tuple[int, ...], seat: int, count: int) -> tuple[int, ...]:
    return (*left[:seat], count, *left[seat + 1 :])


def _deal_again(game: Game, call: Call, dice: Dice) -> Step:
    view = game.view
    if isinstance(call.move, Leave):
        view = replace(
            view,
            left=_with(view.left, call.seat, 0),
            out=(*view.out, call.seat),
            palifico=view.palifico and call.seat != view.opener,
        )
    ending = Ending(replace(game.view, calls=(*view.calls, call)), None, view.left)
    return Step(_deal(view, view.opener, dice, game.drawn), call, ending)


def _reroll(game: Game, seat: int, faces: Cup, dice: Dice) -> Game:
    kept = list(game.cups[seat])
    for face in faces:
        kept.remove(face)
    (thrown,), drawn = _throw([len(faces)], dice, game.drawn)
    cup = tuple(sorted([*kept, *thrown]))
    return Game(game.view, (cup, ()) if seat == 0 else ((), cup), drawn)


def weigh(game: Game, standing: Call) -> tuple[int, int]:
    """What the cups hold and what was bid, on one scale."""
    table = [die for cup in game.cups for die in cup]
    match standing.move:
        case Bid(quantity, face):
            return sum(game.view.counts(die, face) for die in table), quantity
        case Sum(total):
            return sum(table), total
        case Claim(hand):
            return HANDS.index(hand_of(table)), HANDS.index(hand)
    raise AssertionError("only a bid or a claim can stand")


def _challenge(game: Game, call: Call, dice: Dice) -> Step:
    view, rules = game.view, game.view.rules
    assert view.standing
    found, bid = weigh(game, view.standing)
    loser: int | None
    if isinstance(call.move, Exact):
        loser = None if found == bid else call.seat
    else:
        loser = call.seat if found >= bid else view.standing.seat

    after = replace(view, round=view.round + 1, palifico=False)
    if loser is None:
        after = replace(after, left=_with(view.left, call.seat, min(view.left[call.seat] + 1, rules.dice)))
    elif rules.game == "duel":
        after = replace(after, out=(loser,))
    else:
        after = replace(after, left=_with(view.left, loser, view.left[loser] - 1))
        if after.left[loser] == 0:
            after = replace(after, out=(*view.out, loser))
        elif after.left[loser] == 1 and rules.palifico and loser not in view.had_palifico:
            after = replace(after, palifico=True, had_palifico=(*view.had_palifico, loser))
    ending = Ending(view, Reveal(game.cups, found, loser), after.left)
    return Step(_deal(after, call.seat if loser is None else loser, dice, game.drawn), call, ending)
