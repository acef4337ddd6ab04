"""The game record: reading one, refereeing it again, and checking its dice."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from .dice import seal, stream
from .moves import parse_move
from .options import make_rules
from .referee import Refusal, apply, begin
from .stakes import COMMISSION, payout
from .state import Game, OpeningRoll, Step

FORMAT = 1


class BadRecord(ValueError):
    """The record itself is at fault, rather than one of its moves."""


class Record(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    options: dict[str, Any] = {}
    players: list[str]
    # These lists are loosely typed, because faults are reported in play order and spare rolls are ignored.
    rolls: list[Any]
    moves: list[Any]
    commission: Annotated[int, Meta(ge=0, le=100)] = COMMISSION
    hash: str | None = None
    secret: str | None = None


class Replay(Struct, frozen=True):
    """A replay is a record that has been refereed up to its first illegal move, or to its end."""

    record: Record
    opening: tuple[OpeningRoll, ...]
    start: Game
    steps: list[Step]
    illegal: int | None  # This is the index of the first illegal move, if there is one.

    @property
    def game(self) -> Game:
        return self.steps[-1].game if self.steps else self.start

    @property
    def payout(self) -> tuple[int, ...] | None:
        view = self.game.view
        if view.winner is None:
            return None
        return payout(view.rules.stake, len(view.left), view.winner, self.record.commission)


def read_record(data: object) -> Record:
    """Check the shape of decoded JSON. Raises BadRecord."""
    if not isinstance(data, dict):
        raise BadRecord("a record must be a JSON object")
    if "format" not in data:
        raise BadRecord(f'it has no "format"; if it is a game record, add "format": {FORMAT}')
    if type(data["format"]) is int and data["format"] > FORMAT:
        raise BadRecord(f'"format" must be {FORMAT}; a later format needs a later liarsdice')
    if data["format"] != FORMAT:
        raise BadRecord(f'"format" must be the number {FORMAT}, with no quotes')
    try:
        return msgspec.convert(data, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord(str(error)) from None


def replay(record: Record) -> Replay:
    """Referee a record again. Raises BadRecord."""

    def dice(number: int) -> int:
        if number >= len(record.rolls):
            raise BadRecord(f"too few rolls: the game needs more than {len(record.rolls)}")
        die = record.rolls[number]
        if type(die) is not int or not 1 <= die <= 6:
            raise BadRecord(f"roll {number} is not a die from 1 to 6")
        return die

    try:
        start, opening = begin(make_rules(record.game, record.options), len(record.players), dice)
    except ValueError as error:
        raise BadRecord(str(error)) from None
    game, steps = start, list[Step]()
    for index, text in enumerate(record.moves):
        move = parse_move(text) if isinstance(text, str) else None
        step = None if move is None else apply(game, move, dice)
        if step is None or isinstance(step, Refusal):
            return Replay(record, opening, start, steps, index)
        game = step.game
        steps.append(step)
    return Replay(record, opening, start, steps, None)


def verify(record: Record) -> None:
    """Check that the secret matches the hash and every roll, and that the game is legal. Raises BadRecord."""
    if record.secret is None or record.hash is None:
        raise BadRecord('it has no "secret" and "hash"; only exported records can be verified')
    try:
        secret = bytes.fromhex(record.secret)
    except ValueError:
        raise BadRecord("the secret is not hexadecimal") from None
    if seal(secret) != record.hash.lower():
        raise BadRecord("the secret does not match the hash")
    dice = stream(secret)
    for number, die in enumerate(record.rolls):
        if die != dice(number):
            raise BadRecord(f"roll {number} was changed: the secret gives a {dice(number)}")
    if (illegal := replay(record).illegal) is not None:
        raise BadRecord(f"move {illegal} is illegal")
