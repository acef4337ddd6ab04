from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features import COMMANDS
from bot.screens.language.times import next_slot, read_time, slot_of
from bot.screens.language.typed import Unclear, read_line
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
        ("wed 18:00|next wednesday 6pm", "Wed 31 18:00"),
        (
            "tonight at 8|at 20|8 p.m.|today at 8pm|8pm today|8 o'clock this evening|in 2 Stunden|um 20 Uhr"
            "|heute Abend um 8|en 2 horas|hoy a las 20:00|a las 8 de la noche|dans 2 heures|ce soir à 20h"
            "|daqui a 2 horas|hoje às 20h|через 2 часа|сегодня в 20:00|в 8 вечера|两小时后|2小時後|今晚八点"
            "|今天晚上8點|２０：００",
            "Wed 24 20:00",
        ),
        (
            "tomorrow at 8pm|8pm tomorrow|tomorrow 8 PM|tmrw 20:00|tomorrow evening at 8|morgen um 20 Uhr"
            "|morgen 20.00 Uhr|mañana a las 8 de la tarde|mañana 20h|demain à 20h00|demain soir 8h"
            "|amanhã às 20h|amanhã às 8 da noite|завтра в 20:00|завтра в 8 часов вечера|明天20:00|明晚八点"
            "|明天晚上8點",
            "Thu 25 20:00",
        ),
        (
            "on Friday at 8pm|this fri 8pm|fri 20|day after tomorrow 8pm|am Freitag um 20 Uhr|Fr. 20:00"
            "|übermorgen 20 Uhr|el viernes a las 20:00|pasado mañana a las 20|vendredi à 20h|ven. 20h"
            "|sexta às 20h|na sexta-feira 20:00|в пятницу в 20:00|послезавтра в 20|星期五晚上八点|週五 20:00"
            "|后天20点",
            "Fri 26 20:00",
        ),
        (
            "tomorrow 8:30am|morgen früh 8:30|mañana a las 8:30 de la mañana|demain matin 8h30"
            "|завтра в 8:30 утра|明天上午八点半|明天8点30分",
            "Thu 25 08:30",
        ),
        ("noon|tomorrow at noon|12pm|demain midi|завтра в 12 дня|明天中午12点", "Thu 25 12:00"),
        ("midnight|tonight at midnight|12am|0:00|今晚12点", "Thu 25 00:00"),
        ("in half an hour|in 30 Minuten|dans une demi-heure|через полчаса|半小时后|in 0.5h", "Wed 24 18:30"),
        ("in an hour|in einer Stunde|en una hora|через час|一个小时后", "Wed 24 19:00"),
        ("in 1h30|in 1,5 Stunden|in 1 hour and 30 minutes", "Wed 24 19:30"),
        (
            "at 8|fri 8|tomorrow|tonight at 1|today tomorrow 8pm|8am 9pm|in|in tomorrow|friday 13am|24:00",
            None,
        ),
        ("|soon|20|25:00|20:61|in 0m|in 9d|today 17:00|fry 20:00|in two hours", None),
    ],
)
def test_times(texts, moment):
    assert {shown(read_time(text, NOW, ZONE)) for text in texts.split("|")} == {moment}


def test_a_week_later_is_the_same_hour_when_the_clocks_have_changed():
    later = next_slot(slot_of(NOW, ZONE), NOW, ZONE)
    assert (shown(later), later - NOW) == ("Wed 31 18:00", 7 * 86400 - 3600)


def test_an_hour_that_the_clocks_skip_comes_back_the_week_after():
    slot = 6 * 1440 + 150
    skipped = next_slot(slot, NOW, ZONE)
    assert [shown(skipped), shown(next_slot(slot, skipped, ZONE))] == ["Sun 28 03:30", "Sun 04 02:30"]


@needs("tournaments")
@pytest.mark.parametrize(
    ("lines", "arguments"),
    [
        ("at=fri 20:00 weekly|fri 20:00 weekly|weekly at fri 20:00", {"at": "fri 20:00", "weekly": True}),
        (
            "bar 20 in 2h stake=5|at=in 2h bar minutes=20 stake 5",
            {"game": "bar", "minutes": 20, "at": "in 2h", "stake": 5},
        ),
        ("in 20 minutes|at in 20 minutes", {"at": "in 20 minutes"}),
        ("tomorrow at 8pm|at=tomorrow at 8pm|tomorrow at 8 pm", {"at": "tomorrow at 8pm"}),
        ("tomorrow perudo at 8pm|perudo tomorrow at 8pm", {"game": "perudo", "at": "tomorrow at 8pm"}),
        ("weekly am Freitag um 20 Uhr", {"weekly": True, "at": "am Freitag um 20Uhr"}),
        ("weekly on friday 8pm|friday 8pm weekly on", {"weekly": True, "at": "friday 8pm"}),
        ("20 в пятницу в 20:00|в пятницу в 20:00 minutes 20", {"minutes": 20, "at": "в пятницу в 20:00"}),
        ("明天晚上八点 name=Dice at 8", {"at": "明天晚上八点", "name": "Dice at 8"}),
        ("stake=1.000|stake=1,000|stake=1 000|stake=1\u202f000|stake=1k|stake 1'000", {"stake": 1000}),
        ("stake=1 050|stake=1.05k|stake=1,05 K", {"stake": 1050}),
    ],
)
def test_typed_commands(lines, arguments):
    for line in lines.split("|"):
        assert read_line(COMMANDS, f"tournament {line}")[1] == arguments, line


@needs("duels")
@pytest.mark.parametrize("line", ["duel 1k", "duel 1.000", "duel 1 000", "duel stake=1 000", "duel 1千"])
def test_a_duels_stake_is_read_as_people_write_it(line):
    assert read_line(COMMANDS, line)[1] == {"stake": 1000}


@needs("tournaments")
@pytest.mark.parametrize(
    "words",
    [
        "stake=1.5",
        "stake=1,00",
        "stake=5 120",
        "stake=1.000,000",
        "stake=0.500",
        "1 050",
        "stake=1.0005k",
        "turn=1.500h",
    ],
)
def test_a_number_that_could_be_misread_is_refused(words):
    with pytest.raises(Unclear):
        read_line(COMMANDS, f"tournament {words}")
