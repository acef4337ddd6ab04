from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features import COMMANDS
from bot.screens import plain
from bot.screens.language.typed import Unclear, check, read_line
from bot.table import Person

BOB = Person("test:2", "Bob")


@pytest.mark.parametrize(
    ("lines", "command", "arguments"),
    [
        ("|start|ＳＴＡＲＴ", "start", {}),
        (
            "start perudo dice=3|Perudo Dice = ３|start dice 3 perudo|start perudo, dice: 3|perudo --dice 3",
            "start",
            {"game": "perudo", "dice": 3},
        ),
        ("poker dice|start Poker Dice|póker de dados|покер на костях|扑克骰", "start", {"game": "poker"}),
        ("dudo dice=3|start game=dudo dice=3", "start", {"game": "perudo", "dice": 3}),
        ("cacho|start cachito|start game=cacho", "start", {"game": "perudo", "preset": "cacho"}),
        ("吹牛|大话骰|bar|start bar game", "start", {"game": "bar"}),
        ("liar's dice|start clásico", "start", {"game": "classic"}),
        ("dice=3|dice = 3", "start", {"dice": 3}),
        ("start wild=first-round|start wild first round|wild=First_Round", "start", {"wild": "first-round"}),
        ("start sum_finish=false|start sum-finish off|start sum finish: no", "start", {"sum_finish": False}),
        ("start exact perudo|perudo exact", "start", {"game": "perudo", "exact": True}),
        ("start turn=120|start turn=2m|start turn 2 minutes|start turn=120 s", "start", {"turn": 120}),
        ("start stake=1,000", "start", {"stake": 1000}),
        (
            'start forfeit=rolls the dice naked dice=2|start dice=2 forfeit="rolls the dice naked"',
            "start",
            {"forfeit": "rolls the dice naked", "dice": 2},
        ),
        ("duel 50 @bob|duel @bob 50|duel @bob stake 50", "duel", {"stake": 50, "opponent": "@bob"}),
        ("duel Bob Wild 50", "duel", {"stake": 50, "opponent": "Bob Wild"}),
        ("bid three fours|bid move: three fours|three fours", "bid", {"move": "three fours"}),
        ("9 9", "bid", {"move": "9 9"}),
        ("liar|Liar!|liar, you cheat", "liar", {}),
        ("dice|My dice", "dice", {}),
        ("help|help?|?", "help", {}),
        ("rules Poker|rules game=poker|rules poker dice", "rules", {"game": "poker"}),
        ("kick Bob Smith", "kick", {"player": "Bob Smith"}),
        ("settings dms off where only here", "settings", {"dms": False, "where": "only-here"}),
    ],
)
def test_lines(lines, command, arguments):
    for line in lines.split("|"):
        assert read_line(COMMANDS, line) == (COMMANDS[command], arguments), line


@pytest.mark.parametrize("line", ["duel 50", "duel @ 50", "duel 50 opponent=@"])
def test_a_mention_stands_for_the_person(line):
    assert read_line(COMMANDS, line, BOB)[1] == {"stake": 50, "opponent": BOB}


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("strat", "Did you mean start?"),
        ("start perduo", "Did you mean perudo?"),
        ("start dcie=3", "Did you mean dice?"),
        ("zzz", "help"),
        ("start zzz", "classic, poker, duel, perudo"),
        ("start dice=6", "from 1 to 5"),
        ("start dice=2.5", "from 1 to 5"),
        ("start stake=5m", "from 0 to 1,000,000"),
        ("duel -5", "from 0 to 1,000,000"),
        ("start turn=14", "from 15 to 86,400"),
        ("start wild", "off, first-round, until-bid, always"),
        ("start exact=maybe", "on or off"),
        ("start forfeit=" + "x" * 61, "at most 60"),
        ("bid", "3 4"),
        ("kick", "kick Ann"),
    ],
)
def test_an_unclear_line_gets_advice(line, advice):
    with pytest.raises(Unclear) as unclear:
        read_line(COMMANDS, line)
    assert advice in plain(unclear.value.text)


@pytest.mark.parametrize("values", [{"dice": True}, {"dice": BOB}, {"game": 3}, {"stake": -1}, {"x": 1}])
def test_arguments_from_a_platform_are_checked_too(values):
    with pytest.raises(Unclear):
        check(COMMANDS["start"], values)


_PIECES = [*COMMANDS, "dice", "forfeit", "opponent", "turn", "exact", "=", ":", "@", "-", "3", "²", "\ud800"]


@given(st.text() | st.lists(st.sampled_from([*_PIECES, *" " * 20])).map("".join))
def test_any_line_is_unclear_or_gives_checked_arguments(line):
    with suppress(Unclear):
        command, arguments = read_line(COMMANDS, line)
        assert arguments.keys() <= {argument.name for argument in command.arguments}
