"""The longest screens of a tournament fit both platforms."""

from itertools import product

from msgspec.structs import replace

from adapters.discord.platform import MENTIONS
from bot import rules
from bot.coordinator.tables import playing
from bot.features.tell_me.waiting import MOST
from bot.features.tournaments import board_screens as board
from bot.features.tournaments import change_screens
from bot.features.tournaments import heat_screens as heats
from bot.features.tournaments.model import Entrant, HeatWon, Regular, Tournament
from bot.screens.screen import Viewer
from bot.screens.table.telling import telling
from bot.store import Draft
from bot.table import Arrangement, Named, Place, Role, Secrets, Setup, Showing, Table
from tests.screens.test_worst_case import assert_they_fit, crowd


def boards():
    entrants = [
        Entrant(seat.person, seat.name, points=999, sitting_out=True, staked=True) for seat in crowd(64, 1)
    ]
    host, home = Named("discord:1", entrants[0].name), Place("p", "_" * 40)
    setup = Setup(rules.make_rules("bar", {"stake": 1_000_000}), 300, 3)
    tournament = Tournament(180, host, id="a" * 16, setup=setup, touched=0, showings=[Showing(home)])
    tournament.zone, tournament.entrants = "America/Argentina/ComodRivadavia", entrants
    everyone, viewer = (
        tuple(each.person for each in entrants),
        Viewer(0, invite="https://t.me/bot?start=enter"),
    )
    yield board.board(tournament, viewer)
    waiting = [Named(seat.person, seat.name) for seat in crowd(min(MOST, MENTIONS), 4)]
    yield telling(board.board(tournament, viewer), waiting, Role(f"discord:{10**19}", "*" * 40, True))
    lobby = Table("0" * 64, "chat", crowd(12, 1), id="c" * 16, setup=setup, touched=0, turn=999_999_999)
    yield board.which_to_end(lobby, [replace(tournament, at=86400)] * 3, 0)
    tournament.at, tournament.weekly = 600, True
    for tournament.reminded in (False, True):
        yield replace(board.board(tournament, viewer), ping=everyone)
    tournament.name, tournament.called_at, tournament.reminded = "*" * 40, 1, False
    tournament.champions = waiting[:5]
    tournament.regulars = [Regular(seat.person, seat.name, ignored=1) for seat in crowd(64, 7)]
    called = replace(board.board(tournament, viewer), ping=tuple(each.person for each in tournament.regulars))
    yield telling(called, [], Role(f"discord:{10**19}", "*" * 40, True))
    yield change_screens.already(tournament, "https://t.me/c/1/1", may_change=True, asks=True)
    yield from (change_screens.panel(tournament, page, 0) for page in ("", "at", "game", "stake"))

    tournament.games = [f"{number:016x}" for number in range(999)]
    links = dict.fromkeys(tournament.games, f"https://discord.com/channels/{10**19}/{10**19}")
    tournament.results = [HeatWon(999, each) for each in waiting[:3]]
    for number, entrant in enumerate(entrants):
        entrant.table, entrant.heats = tournament.games[-1 - number // 5], 1
        entrant.benched, entrant.absent, entrant.sitting_out = number % 2 == 0, number % 2 == 1, number > 3
    for tournament.stage, count in product(("heats", "bell", "final"), (28, 64)):
        yield board.board(replace(tournament, entrants=entrants[:count]), viewer, links)
    tournament.stage, tournament.is_last = "sign-up", True
    tournament.end_reason = "few"
    yield board.board(replace(tournament, entrants=entrants[:3]), viewer)
    for place, entrant in enumerate(entrants[:4], 1):
        entrant.place, entrant.prize = place, 31_040_000
    yield board.heats_over(tournament)
    yield from (board.podium_picture(tournament, drawn=True), board.board(tournament, viewer))

    heat = Draft(Table("0" * 64, "arranged", crowd(5, 1), id="b" * 16, setup=setup, touched=0), Secrets(b""))
    heat.table.arranged = Arrangement("a" * 16, home, 999)
    playing.begin(heat, 0)
    heat.end("bell", 0)
    yield from (
        heats.seating(heat.table, viewer),
        heats.dismissed(heat.table, 0),
        heats.result(heat.table, viewer),
    )


async def test_a_tournament_of_64_fits():
    assert_they_fit(boards())
