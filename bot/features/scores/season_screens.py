"""Seasons and their podiums."""

from bot.screens.language.text import Name, Text, say
from bot.screens.words import badge

from .model import Podium


def month_name(month: int) -> Text:
    return say("season.month", month=say(f"month.{month % 100}"), year=str(month // 100))


def medal_lines(podium: Podium) -> list[Text]:
    return [
        say("season.medal", medal=badge(medal.place), name=Name(medal.person.name), n=medal.points)
        for medal in podium.medals
    ]
