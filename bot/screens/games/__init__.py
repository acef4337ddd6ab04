"""Each game has a module, which states only how its screens differ from `Display`."""

from bot.rules import Rules

from ..language.text import Text, say
from .bar import Bar
from .classic import Classic
from .display import Display
from .duel import Duel
from .perudo import Perudo
from .poker import Poker

DISPLAYS = {display.name: display for display in (Classic(), Poker(), Duel(), Perudo(), Bar())}


def display_of(rules: Rules) -> Display:
    return DISPLAYS[rules.game]


def title_of(rules: Rules) -> Text:
    return display_of(rules).called(rules)


def rule_lines(rules: Rules) -> list[Text]:
    """Describe the active rules in plain words."""
    display = display_of(rules)
    switches = [say(f"rule.{name}") for name in display.switches(rules)]
    return [("• ", line) for line in (display.in_a_line(rules), *display.rules(rules), *switches)]
