from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features import COMMANDS
from bot.screens.language.times import read_time, week_after
from bot.screens.language.typed import read_line
from tests.features import needs

ZONE = "Europe/Berlin"
NOW = datetime(2027, 3, 24, 18, 0, tzinfo=ZoneInfo(ZONE)).timestamp()  # a Wednesday, before the clocks go on


def shown(at):
    return at and f"{datetime.fromtimestamp(at, ZoneInfo(ZONE)):%a %d %H:%M}"


@pytest.mark.parametrize(
    ("texts", "moment"),
    [
        ("in 2h|in 2 hours|in 120m|In 1h 60min|20:00|8pm|8 PM|20.00|today 20:00|wed 20:00", "Wed 24 20:00"),
        ("17:30|tomorrow 17:30|thursday at 5:30pm", "Thu 25 17:30"),
        ("fri 20:00|Friday, 20:00|vie 20:00|пт 20:00|周五 20:00|周五20:00", "Fri 26 20:00"),
        ("wed 18:00", "Wed 31 18:00"),
        ("|soon|20|25:00|13pm|20:61|in 0m|in 9d|today 17:00|fry 20:00|in two hours", None),
    ],
)
def test_times(texts, moment):
    assert {shown(read_time(text, NOW, ZONE)) for text in texts.split("|")} == {moment}


def test_a_week_later_is_the_same_hour_when_the_clocks_have_changed():
    assert shown(week_after(NOW, NOW, ZONE)) == "Wed 31 18:00"
    assert week_after(NOW, NOW, ZONE) - NOW == 7 * 86400 - 3600


@needs("tournaments")
@pytest.mark.parametrize(
    ("lines", "arguments"),
    [
        ("at=fri 20:00 weekly|fri 20:00 weekly|weekly at fri 20:00", {"at": "fri 20:00", "weekly": True}),
        (
            "bar 20 in 2h stake=5|at=in 2h bar minutes=20 stake 5",
            {"game": "bar", "minutes": 20, "at": "in 2h", "stake": 5},
        ),
        ("in 20 minutes|at in 20 min", {"at": "in 20 min"}),
    ],
)
def test_typed_commands(lines, arguments):
    for line in lines.split("|"):
        assert read_line(COMMANDS, f"tournament {line}")[1] == arguments, line
