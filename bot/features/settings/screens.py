"""A person's own settings, and the rules of the house."""

from bot.rules import make_rules
from bot.screens.answers.limits import limit_lines
from bot.screens.answers.private import dms_button
from bot.screens.language.text import ENGLISH, LANGUAGES, Name, Text, bold, joined, plain, say
from bot.screens.language.typed import codes
from bot.screens.screen import Screen
from bot.screens.table.lobby_controls import value_words
from bot.screens.words import duration, game_name
from bot.table import House


def dms_screen(wanted: bool) -> Screen:
    return Screen([say("dms.on" if wanted else "dms.off")], rows=[[dms_button(wanted=not wanted)]])


def settings_screen(dms: bool, house: House | None, turn_seconds: int) -> Screen:
    own = dms_screen(dms)
    own = Screen([*own.lines, say("house.my-language", codes=codes(LANGUAGES))], rows=own.rows)
    if house is None:
        return own
    options = [
        say(f"setting.{name}", value=value_words(name, value))
        for name, value in make_rules(house.game, house.options).options.items()
    ]
    places = joined(Name(title) for title in house.places.values())
    flags = {
        name: value_words(name, getattr(house, name))
        for name in ("threads", "stakes", "forfeits", "links", "quiet")
    }
    lines: list[Text] = [
        say("house.game", game=game_name(house.game), turn=duration(house.turn_seconds or turn_seconds)),
        joined(options, " · "),
        say("house.where", places=places) if places else say("house.anywhere"),
        say("house.admins" if house.admins_start else "house.anyone"),
        say("house.flags", **flags),
        say("house.language", language=Name(plain(say("language"), house.language or ENGLISH))),
        *limit_lines(house),
    ]
    return Screen([*own.lines, "", bold(say("house.title")), *lines, "", say("house.how")], rows=own.rows)
