"""The fullest of the moderators' screens and of those that ping, against both platforms' limits."""

import html
import re

import pytest

from adapters.discord.platform import MENTIONS
from adapters.telegram import draw as telegram
from bot.features.moderation import screens as moderation
from bot.features.settings.screens import Asker, settings_screen
from bot.features.tell_me.screens import will_tell
from bot.features.tell_me.waiting import MOST
from bot.rules import GAMES, make_rules
from bot.screens import LANGUAGES, Menu, plain
from bot.screens.screen import Viewer
from bot.screens.table import pages
from bot.screens.table.telling import telling
from bot.table import HostPanel, House, Limits, Named, Place, Role, Setup, Showing, Table

from .test_worst_case import PAINTER, SKEW, crowd


def screens():
    role = Role(f"discord:{10**19}", "*" * 40, True)
    house = House(places={str(n): "_" * 40 for n in range(20)}, time_zone="America/North_Dakota/New_Salem")
    house.limits, house.role = Limits(tuple(GAMES), 86399, 1_000_000), role
    yield moderation.limits_screen(house, 0, "discord:1")
    yield settings_screen(Asker(True, "discord:1", admin=True), house, 60)
    yield moderation.bans_screen(["*" * 20] * 1000)
    yield will_tell(30)

    setup, places = (
        Setup(make_rules("classic", {"stake": 1_000_000}), 86400, 3, "*" * 60),
        [Showing(Place("p"))],
    )
    lobby = Table(
        "0" * 64,
        "chat",
        crowd(12, 1),
        crowd(1, 2)[0],
        id="a" * 16,
        panel=HostPanel(),
        setup=setup,
        touched=0,
        showings=places,
    )
    lobby.turn, lobby.lobby.last_players = 999_999_999, crowd(12, 3)
    waiting = [Named(seat.person, seat.name) for seat in crowd(min(MOST, MENTIONS), 4)]
    yield telling(pages.current(lobby, Viewer(0, 86400, house=True)), waiting, role)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_worst_case_fits(language):
    for screen in (each.in_language(language) for each in screens()):
        message = PAINTER.message(screen)
        assert len(message["content"]) <= 2000
        assert all(len(embed.description) <= 4096 for embed in message["embeds"])
        text = html.unescape(re.sub("<.*?>", "", telegram.message(screen, "b" * 32, SKEW)["text"]))
        assert len(text.encode("utf-16-le")) // 2 <= 4096
        assert len(screen.rows) <= 5
        for row in screen.rows:
            for button in row.choices if isinstance(row, Menu) else row:
                assert len(plain(button.label)) <= 80
                assert len(button.data.encode()) <= 64
