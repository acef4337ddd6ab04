"""Leaderboards and a person's statistics."""

from collections.abc import Sequence

from bot.rules import Habits

from ..language.text import Name, Text, bold, say
from ..screen import Action, Button, Screen
from ..words import badge, game_name

PAGE = 10


def board_screen(
    community: str,
    by: str,
    page: int,
    rows: Sequence[tuple[int, str, int]],
    people: int,
    own: tuple[int, int] | None,
    *,
    public: bool = False,
) -> Screen:
    def button(label: Text, by: str, page: int) -> Button:
        return Button(label, str(Action("top", f"{by} {page} {community}")))

    lines: list[Text] = [(badge(place), " ", Name(name), "  ", bold(score)) for place, name, score in rows]
    lines = lines or [say("top.past-the-end" if people else "top.empty")]
    if not public:
        lines += [
            "",
            say("top.own", place=own[0], people=people, score=own[1]) if own else say("top.not-listed"),
        ]
    pages = max(1, -(-people // PAGE))
    turning = [button(say("button.previous"), by, min(page - 1, pages))] if page > 1 else []
    turning += [button(say("button.next"), by, page + 1)] if page < pages else []
    others = [
        button(say(f"top.by.{other}"), other, 1) for other in ("rating", "wins", "chips") if other != by
    ]
    return Screen(
        lines,
        title=say("top.title", by=say(f"top.by.{by}")),
        footer=say("top.page", page=page, pages=pages) if page <= pages > 1 else "",
        rows=[*filter(None, [turning]), others],
    )


def stats_screen(
    name: str | None,
    rating: int,
    streak: int,
    best_streak: int,
    habits: Habits,
    games: Sequence[tuple[str, int, int]],
    versus: tuple[int, int] | None,
) -> Screen:
    lines: list[Text] = [bold(Name(name))] if name else []
    if any(game != "computer" for game, _, _ in games):
        lines += [say("stats.rating", n=rating), say("stats.streak", n=streak, best=best_streak)]
    lines.append("")
    for game, played, wins in games:
        if game == "tournament":
            lines.append(say("stats.champion" if wins else "stats.tournaments", wins=wins, n=played))
            continue
        title = say("stats.computer") if game == "computer" else game_name(game)
        lines.append(say("stats.game", game=title, wins=wins, n=played))
    lines.append("")
    for key, some, every in (
        ("stats.bids", habits.false_bids, habits.bids),
        ("stats.calls", habits.right_calls, habits.calls),
    ):
        if every:
            lines.append(say(key, some=some, n=every, share=round(100 * some / every)))
    if versus and any(versus):
        lines.append(say("stats.versus", mine=versus[0], theirs=versus[1]))
    return Screen(lines, title=say("stats.title"))
