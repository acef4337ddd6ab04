"""The rules of the games. They turn one frozen state into the next, with no clock, I/O or randomness."""

from .dice import seal, stream
from .facts import Facts, Habits, Moment, facts
from .games.poker import hand_of
from .moves import (
    HANDS,
    Accept,
    Bid,
    Claim,
    Counter,
    Exact,
    Expel,
    Fold,
    Leave,
    Liar,
    Move,
    OpenCall,
    Pass,
    Redeal,
    Reroll,
    Rerolled,
    Show,
    Split,
    Sum,
    Timeout,
    kind_of,
    parse_move,
    spell,
)
from .options import GAMES, BadOption, Rules, Value, make_rules, table_rules
from .record import BadRecord, Record, Replay, read_record, replay, verify
from .referee import Refusal, apply, begin, legal_moves, open_calls
from .stakes import COMMISSION, payout
from .state import Call, Cup, Ending, Game, OpeningRoll, Reveal, SeatView, Step, View

__all__ = [
    "BadOption",
    "BadRecord",
    "Game",
    "Move",
    "Record",
    "Refusal",
    "Replay",
    "Rules",
    "SeatView",
    "Step",
    "View",
    "apply",
    "begin",
    "legal_moves",
    "make_rules",
    "parse_move",
    "read_record",
    "replay",
    "seal",
    "spell",
    "stream",
    "verify",
]
