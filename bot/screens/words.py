"""Small pieces that many screens share: names, dice, bids, lengths of time, rules."""

from collections.abc import Iterable, Sequence

from bot.rules import Accept, Bid, Call, Claim, Exact, Liar, Move, Reroll, Rerolled, Rules, Sum, View
from bot.table import Seat

from .language.text import Face, Name, Text, Time, joined, say


def name_of(seat: Seat) -> Name:
    return Name(seat.name, seat.person)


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


def move_words(move: Move | Rerolled, *, pictures: bool = True) -> Text:
    match move:
        case Bid(quantity, face, sole):
            bid = say("bid", n=quantity, face=Face(face)) if pictures else say(f"bid.{face}", n=quantity)
            return say("bid.sole", bid=bid) if sole else bid
        case Sum(total):
            return say("bid.sum", n=total)
        case Claim(hand):
            return say(f"hand.{hand}")
        case Liar():
            return say("button.liar")
        case Exact():
            return say("button.exact")
        case Accept():
            return say("button.accept")
        case Rerolled(count):
            return say("call.reroll", n=count) if count else say("call.keep")
        case Reroll(faces):
            return move_words(Rerolled(len(faces)))
    raise AssertionError("not a move that a player says")


def call_words(call: Call, names: Sequence[Name]) -> Text:
    assert isinstance(call.move, Bid | Sum | Claim | Liar | Exact | Accept | Rerolled)
    move = say("call.accept") if isinstance(call.move, Accept) else move_words(call.move)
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


def rule_lines(rules: Rules) -> list[Text]:
    """The active rules in plain words."""
    lines: list[Text] = [say(f"rule.{rules.game}", n=rules.chips or rules.dice)]
    if rules.game == "classic":
        lines += [say(f"rule.raise.{rules.raising}"), say(f"rule.wild.{rules.wild}")]
    elif rules.game == "duel":
        lines += [say("rule.duel.raise"), say("rule.sole"), say(f"rule.duel.wild.{rules.wild}")]
    elif rules.game == "perudo":
        lines += [say("rule.raise.quantity"), say("rule.aces")]
    else:
        lines.append(say("rule.poker.cup"))
    lines += [say(f"rule.{name}") for name, value in rules.options.items() if value is True]
    return [("• ", line) for line in lines]


def raise_rule(view: View) -> Text:
    if view.rules.game == "poker":
        return say("short.poker")
    if view.sum_finish:
        return say("short.sum")
    raising = "palifico" if view.palifico else "duel" if view.rules.game == "duel" else view.rules.raising
    return say(f"short.raise.{raising}")


def reminder(view: View) -> Text:
    """The rules that bear on the next move, in a line."""
    parts = [raise_rule(view)]
    if view.rules.game != "poker" and not view.sum_finish:
        parts.append(say("short.wild" if view.ones_wild else "short.plain"))
    if view.rules.game == "perudo" and not view.palifico:
        parts.append(say("short.aces"))
    return joined(parts, " · ")
