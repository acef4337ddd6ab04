"""Small pieces that many screens share: names, dice, bids, lengths of time, buttons."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from bot.rules import Accept, Bid, Call, Claim, Exact, Liar, Move, Reroll, Rerolled, Sum, kind_of, spell
from bot.table import Seat, Table

from .language.text import Face, Name, Text, Time, joined, say
from .screen import Button, Style, act

_STYLES: dict[Move, Style] = {Liar(): "danger", Accept(): "success"}
_KEYS: dict[Move, str] = {Liar(): "l", Accept(): "t", Exact(): "x"}


def name_of(seat: Seat) -> Name:
    return Name(f"{seat.name} {seat.badge}" if seat.badge else seat.name, seat.person)


def names_of(seats: Iterable[Seat]) -> Text:
    return joined(map(name_of, seats))


def dice(cup: Iterable[int]) -> Text:
    return joined(map(Face, cup), " ")


def badge(place: int) -> str:
    return "🥇🥈🥉"[place - 1] if place <= 3 else f"#{place}"


def signed(amount: int) -> Text:
    return ("−" if amount < 0 else "+", abs(amount))


def game_name(game: str) -> Text:
    return say(f"game.{game}")


def move_words(move: object, game: str = "") -> Text:
    """Put a move into words. With a `game`, a language may call the faces by that game's own names."""
    match move:
        case Bid(quantity, face, sole):
            bid = say(f"bid.{face}@{game}", n=quantity)
            return say("bid.sole", bid=bid) if sole else bid
        case Sum(total):
            return say("bid.sum", n=total)
        case Claim(hand, faces):
            return say(f"claim.{hand}", a=faces[0], b=faces[-1]) if faces else say(f"hand.{hand}")
        case Rerolled(count):
            return say("call.reroll", n=count) if count else say("call.keep")
        case Reroll(faces):
            return move_words(Rerolled(len(faces)))
    return say(f"button.{kind_of(move)}")


def call_words(call: Call, names: Sequence[Name], game: str) -> Text:
    move = say("call.accept") if isinstance(call.move, Accept) else move_words(call.move, game)
    return say("call.timed-out" if call.timed_out else "call", name=names[call.seat], move=move)


def duration(seconds: int) -> Text:
    if seconds % 3600 == 0:
        return say("time.hours", n=seconds // 3600)
    if seconds % 60 == 0 and seconds > 60:
        return say("time.minutes", n=seconds // 60)
    return say("time.seconds", n=seconds)


def countdown(at: float, now: float) -> Time:
    left = max(1, round(at - now))
    unit = 3600 if left > 7200 else 60 if left > 120 else 1
    return Time(at, say("time.in", time=duration(round(left / unit) * unit)))


def move_button(table: Table, move: Move) -> Button:
    offer = _offer(move, table.rules.game)
    return replace(offer, data=act(table, "move", offer.data))


@lru_cache(maxsize=2000)
def _offer(move: Move, game: str) -> Button:
    """Build a move's button, whose data holds only the move so far."""
    return Button(
        move_words(move, game), spell(move), style=_STYLES.get(move, "plain"), key=_KEYS.get(move, "")
    )


def short_seal(table: Table) -> Text:
    """Show the first 128 bits of the seal, which are enough to commit the bot to its dice."""
    return say("seal", seal=table.seal[:32])
