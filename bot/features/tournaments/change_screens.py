"""The private pages on which a planned tournament is found and changed."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.rules import GAMES
from bot.rules.games.variant import STAKE
from bot.screens import Action, Button, Menu, Screen, Text, say
from bot.screens.screen import Rows
from bot.screens.table.lobby_controls import value_words
from bot.screens.words import game_name

from .board_screens import day_and_time, stake_lines, title_of_board, when
from .model import Tournament

_SHIFTS = (-120, -60, -30, 30, 60, 120, -1440, 1440)  # These are minutes on the wall clock.


def _button(tournament: Tournament, label: Text, value: str) -> Button:
    return Button(label, str(Action("change", value, tournament.id)))


def _summary(tournament: Tournament) -> list[Text]:
    key = "tournament.weekly" if tournament.weekly else "tournament.starts"
    return [*([say(key, when=when(tournament))] if tournament.at else []), *stake_lines(tournament)]


def _times(tournament: Tournament, now: float) -> dict[str, Text]:
    start = datetime.fromtimestamp(tournament.at or now // 1800 * 1800, ZoneInfo(tournament.zone))
    moments = sorted(int((start + timedelta(minutes=shift)).timestamp()) for shift in _SHIFTS)
    return {f"at={at}": day_and_time(at, tournament.zone) for at in moments if at > now}


def _choices(tournament: Tournament, page: str, now: float) -> dict[str, Text]:
    limits = tournament.setup.limits
    if page == "game":
        return {f"game={game}": game_name(game) for game in GAMES if limits.allows("game", game)}
    if page == "stake":
        stakes = (limits.cut("stake", int(stake)) for stake in STAKE.usual)
        return {f"stake={stake}": value_words("stake", stake) for stake in stakes}
    return _times(tournament, now) if page == "at" else {}


def panel(tournament: Tournament, page: str, now: float) -> Screen:
    pages = {"at": say("button.time"), "game": say("button.game")}
    pages |= {"stake": say("button.stake")} if tournament.setup.stakes_allowed else {}
    rows: Rows = [[_button(tournament, label, name) for name, label in pages.items()]]
    if page in pages:
        choices = [_button(tournament, *each[::-1]) for each in _choices(tournament, page, now).items()]
        rows = [Menu(pages[page], choices, 2), [_button(tournament, say("button.back"), "back")]]
    elif tournament.weekly and tournament.at:
        rows.append([_button(tournament, say("button.skip"), f"skip={int(tournament.at)}")])
    return Screen(
        _summary(tournament),
        title=title_of_board(tournament),
        footer=say("tournament.changes-weekly" if tournament.weekly else "tournament.changes"),
        rows=rows,
    )


def already(tournament: Tournament, link: str | None, *, may_change: bool, asks: bool) -> Screen:
    """Answer `tournament` where there is a weekly one. `asks` says whether it came with any terms."""
    change = _button(tournament, say("button.change"), "back")
    if asks:
        change = Button(
            say("button.change-it"), str(Action("typed", "change", tournament.id)), style="primary"
        )
    another = Button(say("button.another-tournament"), str(Action("typed", "another", tournament.id)))
    rows = [
        *([change] if may_change else []),
        *([Button(say("button.to-board"), url=link)] if link else []),
        another,
    ]
    return Screen(
        [say("tournament.already"), *_summary(tournament)],
        title=title_of_board(tournament),
        rows=[[button] for button in rows],
    )
