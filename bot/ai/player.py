"""The three levels of computer player."""

from functools import partial
from random import Random

from bot.rules import Cup, Move, SeatView, legal_moves

from .easy import easy
from .games import sense_of
from .games.sense import Chances, Odds
from .hard.judgement import Judgement
from .hard.notes import Notes
from .normal import normal
from .odds import bid_odds

LEVELS = ("easy", "normal", "hard")
_WEIGHED = 24  # If `hard` may make none of its own moves, it weighs this many of the lowest, and the calls.


def _odds(me: SeatView, level: str, random: Random, notes: Notes = ()) -> Odds:
    """Return the function by which a level sizes up a bid when it considers a pass or a split."""
    if level == "easy":
        mood = random.uniform(0.5, 2)
        return lambda bid: pow(bid_odds(me, bid), mood)
    return Judgement(me, notes).holds if level == "hard" else partial(bid_odds, me)


def _drawn(chances: Chances, random: Random) -> Move | None:
    """Draw a move at random. The result is None as often as the chances fall short of 1."""
    if not chances:
        return None
    return random.choices([*chances, None], [*chances.values(), max(0, 1 - sum(chances.values()))])[0]


def choose(
    me: SeatView,
    random: Random,
    level: str = "normal",
    notes: Notes = (),
    handed: Cup = (),
    among: list[Move] | None = None,
) -> Move:
    """Choose a legal move for the seat on turn, or one of those that it is limited to."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}")
    if level == "hard":
        judgement = Judgement(me, notes, handed)
        chances = judgement.chances
        if among:
            chances = {move: chance for move, chance in chances.items() if move in among}
            chances = chances or {max(among[:_WEIGHED] + among[-2:], key=judgement.worth): 1}
        return random.choices(list(chances), list(chances.values()))[0]
    sense, legal = sense_of(me.view), [*(among or legal_moves(me.view, me.cup))]
    call = _drawn(sense.calls(me, legal, _odds(me, level, random)), random)
    if call and call in legal:
        return call
    usual = sense.usual(me, legal) or legal
    return usual[0] if len(usual) == 1 else (easy if level == "easy" else normal)(me, usual, random)


def cut_in(me: SeatView, random: Random, level: str = "normal", notes: Notes = ()) -> Move | None:
    """Choose a call for a seat that is not on turn, or return None if it would rather wait."""
    return _drawn(sense_of(me.view).cut_in(me, _odds(me, level, random, notes)), random)
