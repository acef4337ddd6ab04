"""A person's own settings, and the rules of the house, as a panel of buttons."""

from typing import NamedTuple

from bot.rules import GAMES, table_rules
from bot.screens.answers.house_panel import HousePanel
from bot.screens.answers.limits import limit_lines
from bot.screens.answers.private import dms_screen
from bot.screens.language.text import ENGLISH, LANGUAGES, Name, Text, joined, plain, say
from bot.screens.screen import Rows, Screen
from bot.screens.table.lobby_controls import TURNS, value_words
from bot.screens.words import duration, game_name
from bot.table import House

FLAGS = ("threads", "stakes", "forfeits", "links", "quiet")


class Asker(NamedTuple):
    dms: bool
    community: str = ""
    admin: bool = False
    threads: bool = False  # Threads can be opened where they ask.
    address: str = ""  # They ask here.
    limits: bool = False  # The bot has a panel of limits to lead to.
    daily: bool = False  # The bot has a daily puzzle.


def settings_screen(asker: Asker, house: House | None, turn_seconds: int, page: str = "") -> Screen:
    panel, own = HousePanel("settings", asker.community), dms_screen(asker.dms)
    rows: Rows = [*own.rows, [panel.button(say("button.my-language"), "my_language")]]
    if page == "my_language":
        return Screen([say("greeting.language")], rows=_languages(panel, page))
    if house is None:
        return Screen(own.lines, rows=rows)
    if asker.admin:
        rows = _page(panel, asker, house, page) or [*_first_page(panel, asker), *rows]
    return Screen([*_house_lines(house, turn_seconds), "", *own.lines], title=say("house.title"), rows=rows)


def _setting(name: str, value: int | str) -> Text:
    return say(f"setting.{name}", value=value_words(name, value))


def _switch(name: str, is_on: bool) -> Text:
    return say(f"house.{name}", value=value_words(name, is_on))


def _language(code: str) -> Name:
    return Name(plain(say("language"), code))


def _house_lines(house: House, turn_seconds: int) -> list[Text]:
    """Of the switches, list only those that someone has changed."""
    options, usual = table_rules(house.game, house.options).options, House()
    places = joined(Name(title) for title in house.places.values())
    return [
        say("house.game", game=game_name(house.game), turn=duration(house.turn_seconds or turn_seconds)),
        joined((_setting(name, value) for name, value in options.items()), " · "),
        say("house.language", language=_language(house.language or ENGLISH)),
        *([say("house.where", places=places)] if places else []),
        *([say("house.admins")] if house.admins_start else []),
        *(
            _switch(name, getattr(house, name))
            for name in FLAGS
            if getattr(house, name) != getattr(usual, name)
        ),
        *limit_lines(house),
    ]


def _first_page(panel: HousePanel, asker: Asker) -> Rows:
    limits = [HousePanel("limits", panel.community).button(say("button.limits"))] if asker.limits else []
    return [
        [panel.button(say("button.game"), "game"), panel.button(say("button.options"), "options")],
        [panel.button(say("button.turn"), "turn"), panel.button(say("button.chat-language"), "language")],
        [panel.button(say("button.more"), "more"), *limits],
    ]


def _languages(panel: HousePanel, setting: str) -> Rows:
    return panel.page(
        say("greeting.language"), {f"{setting}={code}": _language(code) for code in LANGUAGES}, 2
    )


def _page(panel: HousePanel, asker: Asker, house: House, page: str) -> Rows:
    rules, limits = table_rules(house.game, house.options), house.limits
    match page:
        case "language":
            return _languages(panel, page)
        case "game":
            games = {f"game={game}": game_name(game) for game in GAMES if limits.allows("game", game)}
            return panel.page(say("menu.games"), games, 2)
        case "turn":
            turns = {f"turn={turn}": duration(turn) for turn in (limits.cut("turn", each) for each in TURNS)}
            return panel.page(say("button.turn"), turns, 2)
        case "options":
            return panel.page(
                say("menu.rules"), {name: _setting(name, value) for name, value in rules.options.items()}
            )
        case "more":
            switches, back = panel.page(say("menu.rules"), _switches(asker, house))
            daily = HousePanel("dailypost", panel.community).button(say("button.daily-post"))
            return [switches, *([[daily]] if asker.daily else []), back]
    if (option := rules.variant.options.get(page)) is None:
        return []
    values = (value for value in option.usual or option.values if limits.allows(page, value))
    choices = {f"{page}={str(value).lower()}": value_words(page, value) for value in values}
    columns = 1 if isinstance(option.default, str) else 3
    return panel.page(say(f"setting.{page}", value="…"), choices, columns, back="options")


def _switches(asker: Asker, house: House) -> dict[str, Text]:
    flags = {
        name: getattr(house, name) for name in FLAGS if name != "threads" or asker.threads or house.threads
    }
    return {
        **{f"{name}={'off' if is_on else 'on'}": _switch(name, is_on) for name, is_on in flags.items()},
        f"who={'anyone' if house.admins_start else 'admins'}": _switch("only-admins", house.admins_start),
        **_where(asker, house),
    }


def _where(asker: Asker, house: House) -> dict[str, Text]:
    if not house.places:
        return {"where=only-here": say("house.only-here")}
    here = asker.address in house.places
    return {
        f"where={'not-here' if here else 'also-here'}": _switch("here", here),
        "where=anywhere": say("house.anywhere"),
    }
