"""Whole games between computer players, for the arena and for measuring."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

from bot.rules import Cup, Ending, Move, Rules, SeatView, Show, Step, apply, begin, legal_moves, open_calls

from ..hard.notes import Notes, learn
from ..player import LEVELS, choose, cut_in
from . import rivals


class Turn(NamedTuple):
    """A turn holds everything that a player is given to choose a move."""

    me: SeatView
    notes: Notes
    handed: Cup
    past: tuple[Ending, ...] = ()  # The game's earlier rounds ended like this.


Player = Callable[[Turn, Random], Move | None]  # Out of turn, a player may return None.


def _level(level: str) -> Player:
    def player(turn: Turn, random: Random) -> Move | None:
        if turn.me.seat != turn.me.view.turn:
            return cut_in(turn.me, random, level, turn.notes)
        return choose(turn.me, random, level, turn.notes, turn.handed)

    return player


def _rival(style: Callable[[SeatView, Random], Move]) -> Player:
    def player(turn: Turn, random: Random) -> Move | None:
        """A rival never passes or splits, and it always answers a split by showing."""
        me, legal = turn.me, legal_moves(turn.me.view)
        if me.seat != me.view.turn:
            return None
        return Show() if Show() in legal else style(me, random)

    return player


PLAYERS: dict[str, Player] = {
    **{level: _level(level) for level in LEVELS},
    "b20": _rival(partial(rivals.baseline, threshold=0.2)),
    "b50": _rival(partial(rivals.baseline, threshold=0.5)),
    "newcomer": _rival(rivals.newcomer),
    "bluffer": _rival(rivals.bluffer),
    "copycat": _rival(rivals.copycat),
    "random": _rival(rivals.anything),
}


def play(rules: Rules, players: Sequence[Player], seed: int, number: int) -> int:
    """Play game `number` of a match and return the winning seat. The seats take turns to open."""
    rolls = Random(f"{seed} {number} dice")
    randoms = [Random(f"{seed} {number} {seat}") for seat in range(len(players))]
    size = rules.variant.opening_dice

    def dice(drawn: int) -> int:
        if drawn < size * len(players):  # The roll for the opener is rigged.
            return 6 if drawn // size == number % len(players) else 1
        return rolls.randint(1, 6)

    game, _ = begin(rules, len(players), dice)
    notes: Notes = ()
    handed: Cup = ()
    past: tuple[Ending, ...] = ()
    while (on_turn := game.view.turn) is not None:
        # Those who may cut in are asked first, clockwise.
        others = [(on_turn + ahead) % len(players) for ahead in range(1, len(players))]
        for seat in (*(seat for seat in others if open_calls(game.view, seat)), on_turn):
            if move := players[seat](Turn(game.seen_by(seat), notes, handed, past), randoms[seat]):
                break
        step = move and apply(game, move, dice, seat)
        if not isinstance(step, Step):
            raise ValueError(f"seat {seat} made an illegal move, {move}")
        game, handed = step.game, step.handed(handed)
        if step.ending:
            notes, past = learn(notes, step.ending), (*past, step.ending)
    return game.view.still_in[0]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share of wins."""
    z = 1.959964
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0.0), min(middle + half, 1.0)
