"""What the scores add to a result: ratings, new achievements, and the podium of a season that has closed."""

from functools import partial

from bot.screens.language.text import Text, joined, say, small
from bot.screens.screen import Remarks
from bot.screens.words import name_of, signed
from bot.table import Table

from .achievement_screens import earned_lines
from .model import ScoresPart
from .season_screens import medal_lines, month_name


def add_remarks(table: Table, viewer: int | None, remarks: Remarks) -> None:
    """Add the scores to a result. Strangers see only their own, or `stats` could reveal who they played."""
    scores = ScoresPart.read(table)
    shown = [viewer] if table.kind == "strangers" else range(len(table.seats))
    for seat, (before, after) in scores.ratings.items():
        if seat == viewer or (seat in shown and seat not in scores.provisional):
            remarks.by_seat[seat] = partial(_with_rating, before, after)
    unrated = [name_of(seat) for number, seat in enumerate(table.seats) if number not in scores.ratings]
    if not scores.ratings and not any(seat.computer for seat in table.seats):
        remarks.under_the_places += [small(say("result.capped" if scores.capped else "result.unrated"))]
    elif scores.ratings and unrated:
        remarks.under_the_places += [small(say("result.unrated-some", names=joined(unrated)))]
    if earned := {seat: names for seat, names in scores.earned.items() if seat in shown}:
        remarks.honours += ["", *earned_lines(table, earned)]
    if (podium := scores.podium) and podium.medals:
        remarks.honours += ["", say("season.over", month=month_name(podium.month)), *medal_lines(podium)]


def _with_rating(before: int, after: int, line: Text) -> Text:
    return say("result.rating", line=line, n=after, change=signed(after - before))
