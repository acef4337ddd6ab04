"""One module a game, stating only how its screens differ from `Display`."""

from bot.rules import Rules

from ..language.text import Text, say
from .classic import Classic
from .display import Display
from .duel import Duel
from .perudo import Perudo
from .poker import Poker

_DISPLAYS = {display.name: display for display in (Classic(), Poker(), Duel(), Perudo())}


def display_of(rules: Rules) -> Display:
    return _DISPLAYS[rules.game]


def rule_lines(rules: Rules) -> list[Text]:
    """The active rules in plain words."""
    lines = [
        say(f"rule.{rules.game}", n=rules.variant.holding(rules)),
        *display_of(rules).rules(rules),
        *(say(f"rule.{name}") for name, value in rules.options.items() if value is True),
    ]
    return [("• ", line) for line in lines]
