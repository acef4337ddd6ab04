"""The three levels."""

from random import Random

from bot.rules import Cup, Move, SeatView, legal_moves
from bot.rules.games import Bar, Poker

from .easy import easy
from .games import sense_of
from .games.sense import Chances, Odds
from .hard import bar, poker
from .hard.notes import Notes, readable
from .hard.solved import solved, strategy_name
from .normal import normal
from .odds import bid_odds

LEVELS = ("easy", "normal", "hard")


def _plan(me: SeatView, notes: Notes, handed: Cup) -> Chances:
    variant = me.view.rules.variant
    if isinstance(variant, Bar):
        return bar.plan(me)
    if isinstance(variant, Poker) and not strategy_name(me.view):
        return poker.plan(me, handed)
    mix = solved(me, handed)
    if mix or not readable(me.view):
        return mix
    from .hard.reader import read  # it needs numpy, which is slow to load

    return read(me, notes, sense_of(me.view).usual(me, legal_moves(me.view)))


def _odds(me: SeatView, level: str, random: Random | None = None) -> Odds:
    """How a level sizes up a bid when it thinks of a pass or a split."""
    if level == "easy" and random:
        mood = random.uniform(0.5, 2)
        return lambda me, bid: pow(bid_odds(me, bid), mood)
    return bar.read_odds if level == "hard" and isinstance(me.view.rules.variant, Bar) else bid_odds


def hard(me: SeatView, notes: Notes, handed: Cup) -> Chances:
    """The moves that `hard` would make here, with their weights. Empty where it has no plan."""
    chances = sense_of(me.view).calls(me, legal_moves(me.view), _odds(me, "hard"))
    if (rest := 1 - sum(chances.values())) <= 0:
        return chances
    mix = _plan(me, notes, handed)
    share = rest / sum(mix.values()) if mix and chances else 1
    return mix and chances | {move: weight * share for move, weight in mix.items()}


def _drawn(chances: Chances, random: Random) -> Move | None:
    """None as often as the chances fall short of 1."""
    if not chances:
        return None
    return random.choices([*chances, None], [*chances.values(), max(0, 1 - sum(chances.values()))])[0]


def choose(me: SeatView, random: Random, level: str = "normal", notes: Notes = (), handed: Cup = ()) -> Move:
    """A legal move for the seat on turn."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}")
    if level == "hard" and (mix := hard(me, notes, handed)):
        return random.choices(list(mix), list(mix.values()))[0]
    legal = legal_moves(me.view, me.cup)
    if call := _drawn(sense_of(me.view).calls(me, legal, _odds(me, level, random)), random):
        return call
    return (easy if level == "easy" else normal)(me, sense_of(me.view).usual(me, legal), random)


def cut_in(me: SeatView, random: Random, level: str = "normal") -> Move | None:
    """A call from a seat that is not on turn, if it wants to make one."""
    return _drawn(sense_of(me.view).cut_in(me, _odds(me, level, random)), random)
