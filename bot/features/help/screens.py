"""The rules of a game."""

from bot.rules import Rules
from bot.screens.games import DISPLAYS, display_of, rule_lines, title_of
from bot.screens.language.text import Text, bold, say, small
from bot.screens.screen import Action, Button, Rows, Screen, in_rows
from bot.screens.words import game_name

WHOLE = "whole "  # This begins the value of the button that adds the example and the rulings.


def how_screen(rules: Rules) -> Screen:
    terms = display_of(rules).terms(rules)
    return Screen([say(f"how.{rules.game}"), *([""] if terms else []), *(("• ", term) for term in terms)])


def rules_screen(rules: Rules, *, in_play: bool, preset: str = "", whole: bool = False) -> Screen:
    game, display = rules.game, display_of(rules)
    lines: list[Text] = [say(f"rules.{game}"), *display.reference(), ""]
    lines += [bold(say("rules.here" if in_play else "rules.usual")), *rule_lines(rules)]
    if "book" in display.featured and rules.raising != "strict":
        lines.append(small(say("rules.book")))
    rows: Rows = [*in_rows(_other_games(rules), 3)]
    if whole:
        lines += ["", *display.examples(rules), "", say(f"rules.{game}.rulings")]
    else:
        rows.insert(
            0, [Button(say("button.example"), str(Action("rules", f"{WHOLE}{game} {preset}".strip())))]
        )
    return Screen(lines, title=say("rules.title", game=title_of(rules)), rows=rows)


def _other_games(rules: Rules) -> list[Button]:
    names: dict[str, Text] = {game: game_name(game) for game in DISPLAYS}
    names["perudo cacho"] = say("preset.cacho")
    return [
        Button(name, str(Action("rules", value))) for value, name in names.items() if name != title_of(rules)
    ]
