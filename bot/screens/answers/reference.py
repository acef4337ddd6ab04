"""The rules, wallets and house rules."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.rules import Rules, make_rules
from bot.table import House

from ..games import display_of, rule_lines
from ..language.text import ENGLISH, LANGUAGES, Name, Text, bold, joined, plain, say
from ..language.typed import codes
from ..screen import Action, Button, Screen
from ..table.lobby_controls import value_words
from ..words import duration, game_name, signed
from .limits import limit_lines
from .private import dms_button


def rules_screen(rules: Rules, *, in_play: bool) -> Screen:
    game = rules.game
    return Screen(
        [
            say(f"rules.{game}"),
            *display_of(rules).reference(),
            "",
            *display_of(rules).examples(rules),
            "",
            bold(say("rules.here" if in_play else "rules.usual")),
            *rule_lines(rules),
            "",
            say(f"rules.{game}.rulings"),
            "",
            say("rules.others"),
        ],
        title=say("rules.title", game=game_name(game)),
    )


def wallet(balance: int, held: int, entries: Sequence[tuple[float, str, int, int]], floor: int) -> Screen:
    lines: list[Text] = [say("chips.balance", n=balance), *([say("chips.held", n=held)] if held else []), ""]
    for at, reason, amount, after in entries:
        day = datetime.fromtimestamp(at, UTC).date().isoformat()
        lines.append(say("chips.entry", day=day, amount=signed(amount), why=say(f"ledger.{reason}"), n=after))
    return Screen(lines, footer=say("chips.small-print", n=floor) if floor else say("chips.play-money"))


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


def privacy_screen(keep_days: int, trace_days: int, list_days: int, contact: str) -> Screen:
    lines: list[Text] = [
        say("privacy.kept", n=keep_days),
        say("privacy.seasons"),
        say("privacy.tournaments"),
        "",
        say("privacy.forget", n=trace_days),
    ]
    lines += ["", say("privacy.house")]
    lines += ["", say("privacy.backups", n=list_days)]
    if contact:
        lines += ["", say("privacy.contact", contact=Name(contact))]
    button = Button(say("button.forget"), str(Action("forget")), style="danger")
    return Screen(lines, title=say("privacy.title"), rows=[[button]])


def forget_screen(stage: str) -> Screen:
    sure = Button(say("button.forget-sure"), str(Action("forget", "yes")), style="danger")
    keep = Button(say("button.forget-not"), str(Action("forget", "no")))
    return Screen([say(f"forget.{stage}")], rows=[[keep, sure]] if stage == "ask" else [])
