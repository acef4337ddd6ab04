"""Leaderboards and a person's statistics."""

from collections.abc import Collection, Sequence

from bot.rules import Habits
from bot.screens.language.text import Name, Text, bold, joined, say
from bot.screens.screen import Action, Button, Screen
from bot.screens.words import badge, game_name, signed

from . import achievement_screens
from .model import Podium
from .season_screens import medal_lines, month_name

PAGE = 10
PODIUMS = "podiums"  # The podiums of past seasons are paged like a leaderboard.
MONTHS = 4  # A page of podiums shows this many months.


def _paged(
    community: str,
    by: str,
    page: int,
    pages: int,
    lines: Sequence[Text],
    title: Text = "",
    *,
    podiums: bool = False,
) -> Screen:
    def button(label: Text, by: str, page: int) -> Button:
        return Button(label, str(Action("top", f"{by} {page} {community}")))

    turning = [button(say("button.previous"), by, min(page - 1, pages))] if page > 1 else []
    turning += [button(say("button.next"), by, page + 1)] if page < pages else []
    turning += [button(say("top.by.podiums"), PODIUMS, 1)] if podiums else []
    others = [
        button(say(f"top.by.{other}"), other, 1)
        for other in ("season", "rating", "wins", "chips")
        if other != by
    ]
    paging = [say("top.page", page=page, pages=pages)] if page <= pages > 1 else []
    return Screen(
        lines,
        title=say("top.title", by=title or say(f"top.by.{by}")),
        footer=joined([*paging, say(f"top.about.{by}")], " · "),
        rows=[*filter(None, [turning]), others],
    )


def leaderboard_screen(
    community: str,
    by: str,
    page: int,
    rows: Sequence[tuple[int, str, int]],
    people: int,
    own: tuple[int, int] | None,
    *,
    public: bool = False,
    month: int | None = None,
    restarted: bool = False,
    podiums: bool = False,
    uncounted: int = 0,
) -> Screen:
    """Draw one page of a leaderboard.

    A season's leaderboard has a `month`, may have been `restarted`, and may link to earlier `podiums`. The
    chips leaderboard says how many of the asker's chips are `uncounted`.
    """

    def shown(score: int) -> Text:
        return signed(score) if by == "chips" else score

    lines: list[Text] = [
        (badge(place), " ", Name(name), "  ", bold(shown(score))) for place, name, score in rows
    ]
    lines = lines or [say("top.past-the-end" if people else "top.empty")]
    if restarted:
        lines += ["", say("season.restarted")]
    if not public:
        lines += [
            "",
            say("top.own", place=own[0], people=people, score=shown(own[1]))
            if own
            else say("top.not-listed"),
            *([say("top.uncounted", net=signed(uncounted))] if uncounted else []),
        ]
    title = month_name(month) if month else ""
    return _paged(community, by, page, max(1, -(-people // PAGE)), lines, title, podiums=podiums)


def podiums_screen(community: str, page: int, podiums: Sequence[Podium], months: int) -> Screen:
    lines: list[Text] = []
    for podium in podiums:
        lines += ["", bold(month_name(podium.month)), *medal_lines(podium)]
    lines = lines[1:] or [say("top.past-the-end" if months else "top.no-podiums")]
    return _paged(community, PODIUMS, page, max(1, -(-months // MONTHS)), lines)


def stats_screen(
    name: str | None,
    overall: tuple[int, int],
    here: tuple[int, int],
    streak: int,
    best_streak: int,
    habits: Habits,
    games: Sequence[tuple[str, int, int]],
    versus: tuple[int, int] | None,
    more: Sequence[Text],
    earned: Collection[str],
    alone: Sequence[str],
    provisional: int,
) -> Screen:
    """Draw a person's statistics. `overall` and `here` each hold a rating and its number of games."""

    def rating_line(rating: int, rated: int, settled: str, unsettled: str) -> Text:
        if rated < provisional:
            return say(unsettled, n=rating, some=rated, every=provisional)
        return say(settled, n=rating)

    lines: list[Text] = [bold(Name(name))] if name else []
    if plays_people := any(game != "computer" for game, _, _ in games):
        lines.append(rating_line(*overall, "stats.rating", "stats.provisional"))
        if here[1] and here != overall:  # Someone who plays in one house sees one rating.
            lines.append(rating_line(*here, "stats.rating-here", "stats.provisional-here"))
        lines.append(say("stats.streak", n=streak, best=best_streak))
    lines.append("")
    for game, played, wins in games:
        if game == "tournament":
            lines.append(say("stats.champion" if wins else "stats.tournaments", wins=wins, n=played))
            continue
        title = say("stats.computer") if game == "computer" else game_name(game)
        lines.append(say("stats.game", game=title, wins=wins, n=played))
    lines += [*more, *[""] * plays_people]
    for key, some, every in (
        ("stats.bids", habits.false_bids, habits.bids),
        ("stats.calls", habits.right_calls, habits.calls),
    ):
        if every:
            lines.append(say(key, some=some, n=every, share=round(100 * some / every)))
    if versus and any(versus):
        lines.append(say("stats.versus", mine=versus[0], theirs=versus[1]))
    return Screen(
        [*lines, *achievement_screens.listed(earned, alone, own=name is None, plays_people=plays_people)],
        title=say("stats.title"),
    )
