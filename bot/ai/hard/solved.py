"""Looking up the equilibrium strategies that `python -m bot.ai.solve` writes."""

import gzip
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files

import msgspec

from bot.rules import Accept, Cup, Move, Reroll, Rerolled, SeatView, View, parse_move, spell
from bot.rules.games import Classic, Perudo, Poker
from bot.rules.games.perudo import too_late_for_exact
from bot.rules.games.poker import with_faces

# A strategy maps each situation that it can reach to its spelled moves and their weights.
Strategy = dict[str, dict[str, int]]


def _classic(view: View) -> str | None:
    rules = view.rules
    if view.sum_finish:
        return "sum"
    # Free bids go round in circles, which makes the tree too large to solve.
    if sum(view.left) > 2 or rules.raising == "free":
        return None
    wild = rules.wild
    if wild == "first-round":
        wild = "until-bid" if view.round == 1 else "off" if view.ones_off else "always"
    return f"{rules.raising}-{wild}"


def _perudo(view: View) -> str | None:
    if sum(view.left) > 2:
        return None
    exact = view.rules.exact and not too_late_for_exact(view)
    return "perudo" + ("-palifico" if view.palifico else "-exact" if exact else "")


_SOLVED: Mapping[type, Callable[[View], str | None]] = {
    Classic: _classic,
    Perudo: _perudo,
    Poker: lambda view: None if len(view.still_in) > 2 or with_faces(view.rules) else "poker",
}


def strategy_name(view: View) -> str | None:
    """Name the solved strategy that covers this round, if there is one."""
    name = _SOLVED.get(type(view.rules.variant))
    return name(view) if name else None


def _labels(cup: Cup) -> list[int]:
    """List the faces, with 2 to 5 reordered commonest first. No poker hand tells those four apart."""
    return [1, *sorted((2, 3, 4, 5), key=lambda face: -cup.count(face)), 6]


def pattern(cup: Cup) -> Cup:
    """Return the one cup that stands for all cups that play alike in poker. This reduces 252 cups to 44."""
    labels = _labels(cup)
    return tuple(sorted(labels.index(die) + 1 for die in cup))


def situation(cup: Cup, said: list[str], handed: Cup = ()) -> str:
    """Build the key under which a strategy stores a situation."""
    return "|".join(["".join(map(str, handed)), ",".join(said), "".join(map(str, cup))])


def _situation(me: SeatView, handed: Cup) -> str:
    moves = [call.move for call in me.view.calls if call.move != Rerolled(0)]
    said = [f"threw {move.count}" if isinstance(move, Rerolled) else spell(move) for move in moves]
    if not me.view.rules.variant.one_cup:
        return situation(me.cup, said)
    if Accept() not in moves:
        return situation(pattern(me.cup), said)
    # An accept shows the cup to both players, so nothing before the accepted claim matters.
    accepted = len(moves) - moves[::-1].index(Accept()) - 2
    return situation(pattern(me.cup), said[accepted:], pattern(me.cup if me.view.may_reroll else handed))


@cache
def _load(name: str) -> Strategy:
    packed = files(__package__).joinpath("data", f"{name}.json.gz").read_bytes()
    return msgspec.json.decode(gzip.decompress(packed), type=Strategy)


def solved(me: SeatView, handed: Cup) -> dict[Move, float]:
    """Look up the strategy's moves and their weights.

    The result is empty if the game is not solved, or if the seat has strayed from the strategy.
    """
    name = strategy_name(me.view)
    entry = _load(name).get(_situation(me, handed), {}) if name else {}
    mix: dict[Move, float] = {}
    for text, weight in entry.items():
        move = parse_move(text)
        assert move is not None
        if isinstance(move, Reroll):
            if not me.view.may_reroll:  # The reroll was already spent on no dice.
                return {}
            move = Reroll(tuple(sorted(_labels(me.cup)[face - 1] for face in move.faces)))
        mix[move] = weight
    return mix
