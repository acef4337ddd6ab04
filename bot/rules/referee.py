"""The referee: `begin` starts a game and `apply` plays a move. Each game's `Variant` decides the details."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .dice import Dice, throw
from .moves import Expel, Leave, Liar, Move, OpenCall, Redeal, Reroll, Rerolled, Timeout
from .options import Rules
from .state import Call, Cup, Ending, Game, OpeningRoll, Step, View


class Refusal(Struct, frozen=True):
    """A refusal says why a move was not played, and what the player on turn could do instead."""

    why: Literal["over", "not-your-turn", "illegal"]
    legal: tuple[Move, ...]


def legal_moves(view: View, cup: Cup = ()) -> list[Move]:
    """List the moves of the player on turn: the bids or claims in rising order, then the rest.

    Rerolls depend on `cup`. Without a cup, the list is safe to show to everyone.
    """
    return list(_legal_moves(view, cup))


@lru_cache(maxsize=16)  # One screen asks for the same moves several times.
def _legal_moves(view: View, cup: Cup) -> Sequence[Move]:
    return [] if view.turn is None else view.rules.variant.legal(view, cup)


def open_calls(view: View, seat: int) -> list[Move]:
    """List the calls that a player may make whether or not it is their turn."""
    return [] if view.turn is None or seat not in view.still_in else view.rules.variant.open_calls(view, seat)


def timeout_move(view: View) -> Move:
    """Choose the move that the clock plays, using only public facts."""
    return Liar() if Liar() in legal_moves(view) else view.rules.variant.timeout(view)


def begin(rules: Rules, players: int, dice: Dice) -> tuple[Game, tuple[OpeningRoll, ...]]:
    """Roll for the opener and deal the first round."""
    variant, most = rules.variant, rules.variant.most_players
    if not 2 <= players <= most:
        raise ValueError(f"{rules.game} is for {'2' if most == 2 else f'2 to {most}'} players, not {players}")
    tied, drawn, rolls = list(range(players)), 0, []
    while len(tied) > 1:
        cups, drawn = throw([variant.opening_dice * (seat in tied) for seat in range(players)], dice, drawn)
        rolls.append(cups)
        tied = [seat for seat in tied if sum(cups[seat]) == max(map(sum, cups))]
    view = variant.start(View(rules, (variant.holding(rules),) * players, tied[0], tied[0]))
    return variant.deal(view, tied[0], dice, drawn), tuple(rolls)


def apply(game: Game, move: Move, dice: Dice, seat: int | None = None) -> Step | Refusal:
    """Play a move for the player on turn, or for the seat that the move names.

    If `seat` is given, the move must be that seat's to make. Leaving and redealing skip this check.
    """
    view, variant = game.view, game.view.rules.variant
    if view.turn is None:
        return Refusal("over", ())
    if isinstance(move, Leave | Redeal):
        must_play_on = variant.runs_to_the_end and not isinstance(move, Expel)
        if must_play_on or (isinstance(move, Leave) and move.seat not in view.still_in):
            return Refusal("illegal", tuple(legal_moves(view)))
        return _deal_again(game, Call(move.seat if isinstance(move, Leave) else view.turn, move), dice)
    mover = move.seat if isinstance(move, OpenCall) else view.turn
    if seat not in (None, mover):
        return Refusal("not-your-turn", tuple(legal_moves(view)))

    timed_out = isinstance(move, Timeout)
    move = timeout_move(view) if timed_out else move
    if isinstance(move, Timeout) or not (
        variant.allows(view, game.cups[mover], move)
        if mover == view.turn
        else move in open_calls(view, mover)
    ):
        return Refusal("illegal", tuple(legal_moves(view)))
    call = Call(mover, Rerolled(len(move.faces)) if isinstance(move, Reroll) else move, timed_out)
    return variant.play(replace(game, view=replace(view, calls=(*view.calls, call))), call, move, dice)


def _deal_again(game: Game, call: Call, dice: Dice) -> Step:
    view = game.view
    if isinstance(call.move, Leave):
        view = replace(
            view.holding(call.seat, 0),
            out=(*view.out, call.seat),
            palifico=view.palifico and call.seat != view.opener,
        )
    ending = Ending(replace(game.view, calls=(*view.calls, call)), None, view.left)
    return Step(view.rules.variant.deal(view, view.opener, dice, game.drawn), call, ending)
