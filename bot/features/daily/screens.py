"""The puzzle's pages, its shared result, and a house's daily post."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from babel import Locale
from babel.dates import format_skeleton

from bot.coordinator.core.deadlines import DAY
from bot.features.scores.achievement_screens import achievement_words
from bot.rules import Bid, Liar
from bot.screens import Action, Button, Name, Screen, Text, joined, label, plain, say
from bot.screens.answers.house_panel import HousePanel
from bot.screens.games import display_of
from bot.screens.language.text import bold, large, small
from bot.screens.table.reveal import marked
from bot.screens.words import call_words, countdown, move_words
from bot.table import Named

from .model import POSITIONS, Position, Solver

_NAMED = 3  # The post names at most this many of those who tied for best.


class Reader(NamedTuple):
    name: str
    language: str


def daily_button() -> Button:
    return Button(say("button.daily"), str(Action("daily")))


def _title(day: int, language: str) -> Text:
    date = format_skeleton(
        "MMMd", datetime.fromtimestamp(day * DAY, UTC), UTC, locale=Locale.parse(language, sep="-")
    )
    return say("daily.title", date=date)


def _page_title(reader: Reader, day: int, number: int) -> Text:
    return small((_title(day, reader.language), f" · {number + 1}/{POSITIONS}"))


def _names(reader: Reader, position: Position) -> list[Name]:
    rivals = iter(plain(say("name.computers"), reader.language).split(", "))
    return [
        Name(reader.name if seat == position.me.seat else label(f"🤖 {next(rivals)}", [reader.name]))
        for seat in range(len(position.cups))
    ]


def question(reader: Reader, day: int, number: int, position: Position) -> Screen:
    me, names = position.me, _names(reader, position)
    view, display = me.view, display_of(me.view.rules)
    earlier = [call_words(call, names, "") for call in view.calls[:-1]]
    *bids, liar = [
        Button(move_words(move), str(Action("solve", f"{day} {number} {pick}")))
        for pick, move in enumerate(position.moves)
    ]
    return Screen(
        [
            small(say("daily.rules", n=sum(view.left))),
            say("rule.wild.always" if position.wild else "rule.wild.off"),
            say("daily.cups", cups=display.seats(view, dict(enumerate(names)))),
            display.cup(view, me.cup),
            *([joined(earlier, " → ")] if earlier else []),
            *display.standing(view, names),
        ],
        title=_page_title(reader, day, number),
        prompt=say("daily.ask"),
        rows=[bids, [Button(liar.label, liar.data, style="danger", key="l")]],
    )


def _about(key: str, position: Position, bid: Bid, names: Sequence[Name]) -> Text:
    me, held, backer = position.me, position.held(bid.face), position.backer(bid.face)
    return say(
        key,
        bid=move_words(bid),
        held=held if held == me.cup.count(bid.face) else say("daily.with-ones", n=held),
        n=bid.quantity - held,
        unseen=sum(me.view.left) - len(me.cup),
        name="" if backer is None else names[backer],
    )


def _why(position: Position, names: Sequence[Name], picked: Bid | Liar) -> list[Text]:
    """Say why the best move is best, and then what was wrong with any other that was picked."""
    lines = [_about(f"daily.why.{position.reason}", position, position.at_issue, names)]
    if picked != position.moves[position.best]:
        bid = picked if isinstance(picked, Bid) else position.bids[-1]
        is_covered = position.held(bid.face) >= bid.quantity
        fault = ("safe" if is_covered else "raise") if picked == bid else "own" if is_covered else "liar"
        lines.append(_about(f"daily.fault.{fault}", position, bid, names))
    return lines


def _lifted(position: Position, names: Sequence[Name]) -> list[Text]:
    view, bid = position.me.view, position.at_issue
    counted = [
        sorted((die for die in cup if view.counts(die, bid.face)), reverse=True) for cup in position.cups
    ]
    cups = zip(counted, position.cups, names, strict=True)
    found = sum(map(len, counted))
    return [
        *((marked(dice, cup), "  ", name) for dice, cup, name in cups),
        small(
            say("daily.true" if found >= bid.quantity else "daily.false", bid=move_words(bid), found=found)
        ),
    ]


def verdict(
    reader: Reader, day: int, number: int, position: Position, pick: int, earned: Sequence[str] = ()
) -> Screen:
    names, picked, best = _names(reader, position), position.moves[pick], position.moves[position.best]
    chances = zip(position.moves, position.safe, strict=True)
    odds = joined((say("daily.chance", move=move_words(move), n=chance) for move, chance in chances))
    onward = say("button.daily-result" if number + 1 == POSITIONS else "button.daily-next")
    return Screen(
        [
            large(say("daily.right" if picked == best else "daily.wrong", move=move_words(best))),
            *_why(position, names, picked),
            small(say("daily.chances", chances=odds)),
            "",
            *_lifted(position, names),
            *(("🏅 ", achievement_words(name)) for name in earned),
        ],
        title=_page_title(reader, day, number),
        rows=[[Button(onward, str(Action("daily", str(day))), style="primary", key="n")]],
        tone="true" if picked == best else "lie",
    )


def _marks(solver: Solver, puzzle: list[Position]) -> list[Text]:
    marks = solver.marks(puzzle)
    row = "".join("✅" if right else "❌" for right in marks)
    return [large(f"{row} {sum(marks)}/{POSITIONS}"), say("daily.streak", n=solver.streak.days)]


def result(reader: Reader, solver: Solver, puzzle: list[Position], now: float) -> Screen:
    comes = (solver.day + 1) * DAY
    share = Button(say("button.daily-share"), str(Action("brag", str(solver.day))), style="success")
    return Screen(
        [*_marks(solver, puzzle), *([say("daily.next", when=countdown(comes, now))] if comes > now else [])],
        title=_title(solver.day, reader.language),
        footer=say("daily.forgiven"),
        rows=[[share, *([] if comes > now else [daily_button()])]],
        tone="win",
    )


def card(
    reader: Reader, solver: Solver, puzzle: list[Position], *, private: bool, link: str | None
) -> Screen:
    """Show the marks and nothing of the positions."""
    play = (
        [Button(say("button.daily"), url=link)] if private and link else [] if private else [daily_button()]
    )
    return Screen(
        _marks(solver, puzzle),
        title=(_title(solver.day, reader.language), " · ", Name(reader.name)),
        footer=say("daily.forward") if private else "",
        rows=[*filter(None, [play])],
    )


def stats_lines(solver: Solver, today: int) -> list[Text]:
    share = round(100 * solver.right / (POSITIONS * solver.puzzles))
    return [
        say(
            "daily.stats",
            n=solver.puzzles,
            share=share,
            streak=solver.streak.on(today),
            best=solver.best_streak,
        )
    ]


def post(day: int, language: str, scores: Sequence[tuple[Named, int]], streak: int) -> Screen:
    best = [Name(person.name) for person, score in scores if score == scores[0][1]]
    names: Text = (joined(best[:_NAMED]), (" +", len(best) - _NAMED) if len(best) > _NAMED else "")
    lines: list[Text] = [say("daily.best", names=names, score=f"{scores[0][1]}/{POSITIONS}")] if best else []
    lines += [say("daily.house-streak", n=streak)] if streak else []
    return Screen(lines or [say("daily.about")], title=_title(day, language), rows=[[daily_button()]])


def switch(community: str, idle_days: int, *, is_on: bool) -> Screen:
    panel = HousePanel("dailypost", community)
    buttons = [panel.button(say("button.daily-here"), "post=on")]
    buttons += [panel.button(say("button.daily-off"), "post=off")] if is_on else []
    return Screen(
        [bold(say("daily.post-on" if is_on else "daily.post-off")), say("daily.post", n=idle_days)],
        rows=[
            *([button] for button in buttons),
            [HousePanel("settings", community).button(say("button.back"), "more")],
        ],
    )
