"""The rules of a game."""

from bot.rules import Rules
from bot.screens.games import display_of, rule_lines
from bot.screens.language.text import bold, say
from bot.screens.screen import Screen
from bot.screens.words import game_name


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
