"""The longest screens that the scores can make."""

from bot.features.scores.achievement_screens import ACHIEVEMENTS
from bot.features.scores.leaderboard_screens import leaderboard_screen
from bot.features.scores.model import Medal, Podium, ScoresPart
from bot.features.scores.result_screens import add_remarks
from bot.screens.screen import Remarks
from bot.screens.table import pages
from bot.table import Named


def longest_screens(table, viewer):
    seats = table.seats
    scores = ScoresPart.of(table)
    scores.ratings = dict.fromkeys(range(len(seats)), (1000, 1234))
    scores.podium = Podium(202709, [Medal(1, Named(seats[0].person, seats[0].name), 240)] * 3)
    wordiest = {0: ["flawless", "detector", "honest", "machine"]}
    for scores.earned in (wordiest, dict.fromkeys(range(len(seats)), ACHIEVEMENTS)):
        add_remarks(table, None, remarks := Remarks())
        yield pages.current(table, viewer._replace(quiet=True, remarks=remarks))
    yield leaderboard_screen(
        "discord:" + "9" * 19, "rating", 99_998, [(99_999, seats[0].name, 9999)] * 10, 10**6, (1, 1)
    )
