"""The fullest screens that can arise, in every language, against both platforms' limits."""

import html
import re
from random import Random

import pytest
from msgspec.structs import replace

from adapters.discord.draw import Painter
from adapters.discord.emojis import FACES, name_of
from adapters.telegram import draw as telegram
from bot import ai, rules
from bot.coordinator import ClockOffset
from bot.coordinator.tables import playing
from bot.features import COMMANDS
from bot.features.computers.screens import review_screen
from bot.features.help import screens as reference
from bot.features.privacy.screens import privacy_screen
from bot.features.scores.achievement_screens import ACHIEVEMENTS
from bot.features.scores.leaderboard_screens import leaderboard_screen
from bot.features.scores.model import Medal, Podium, ScoresPart
from bot.features.scores.result_screens import add_remarks
from bot.features.settings.screens import settings_screen
from bot.features.tournaments import board_screens as board
from bot.features.tournaments import heat_screens as heats
from bot.features.tournaments.model import Entrant, Tournament
from bot.rules import Record, facts, replay
from bot.screens import LANGUAGES, Menu, label, plain
from bot.screens.answers import welcome
from bot.screens.answers.private import bidding, turn_dm
from bot.screens.games import display_of
from bot.screens.screen import Remarks, Viewer
from bot.screens.table import pages
from bot.screens.table.closing_picture import closing_picture
from bot.screens.table.lobby_controls import lobby_panels
from bot.store import Draft
from bot.table import Arrangement, House, Named, Place, Score, Seat, Secrets, Setup, Showing, Table
from tests.clock import ManualClock

SKEW = ClockOffset(ManualClock())
PAINTER = Painter(SKEW, {face: f"<:{name_of(face)}:{10**19}>" for face in FACES}, {"liarsdice": 10**19})


def crowd(count, prefix):
    """Names that escaping doubles on Discord."""
    seats = []
    for number in range(count):
        seats.append(
            Seat(f"discord:{prefix}{number:018}", label("*" * 30, [seat.name for seat in seats]), "here")
        )
    return seats


def screens(name, options):
    kind, viewer = rules.GAMES[name], Viewer(0, 86400, "https://t.me/bot?start=dice", queue=True)
    chosen = rules.make_rules(name, options | {"stake": 1_000_000})
    seats, places = crowd(kind.most_players, 1), [Showing(Place(f"p{n}", "_" * 40)) for n in range(4)]
    table = Table(
        "0" * 64,
        "linked",
        seats,
        id="a" * 16,
        setup=Setup(chosen, 86400, 3, "*" * 60),
        touched=0,
        showings=places,
    )
    table.lobby.last_players, table.series.next_up = crowd(11, 2), crowd(kind.most_players - 1, 3)
    table.series.tally = {seat.person: Score(seat.name, 100, -99_000_000) for seat in crowd(24, 4)}
    for panel in (*lobby_panels(table).values(), None):
        table.panel = panel
        yield pages.current(table, viewer)

    draft, random, met = Draft(table, Secrets(b"seed")), Random(0), set()
    playing.begin(draft, 0)
    yield pages.past(table, None)
    while table.on_turn:
        view = table.view
        if (
            situation := (view.round > 2, view.palifico, *(type(call.move) for call in view.calls[-2:]))
        ) not in met:
            met.add(situation)
            table.play.votes, table.play.paused_until = {"stop": [], "redeal": []}, 100
            for seat in seats:
                seat.leaving = seat.unreached = True
            yield pages.current(table, viewer._replace(dm_link=None))
            for panel in [*display_of(chosen).panels(view).values()][::7]:
                yield pages.current(replace(table, panel=panel), viewer._replace(dm_link=None))
                yield bidding(table, draft.seen_by(view.turn), panel)
            yield turn_dm(
                table, draft.seen_by(table.view.turn), "_" * 40, "https://t.me/c/1/2", Viewer(0, 86400)
            )
            for seat in seats:
                seat.leaving = False
        rare = [
            move for move in rules.legal_moves(view)[-3:] if not isinstance(move, rules.Bid | rules.Claim)
        ]
        usual = ai.choose(draft.seen_by(view.turn), random, "easy")
        playing.play(draft, random.choice(rare) if rare and random.random() < 0.3 else usual, 0)
    kinds = {
        tuple(type(call.move) for call in ending.view.calls[-2:]): ending for _, ending in draft.endings[::-1]
    }
    yield from (pages.past(table, ending) for ending in kinds.values())

    rolls = [*map(rules.stream(b"seed"), range(draft.secrets.drawn))]
    moves = [move for _, move in draft.moves]
    again = replay(
        Record(game=name, options=chosen.options, players=[""] * len(seats), rolls=rolls, moves=moves)
    )
    table.result.facts, table.result.balances = facts(again), [999_999_999] * len(seats)
    scores = ScoresPart.of(table)
    scores.ratings = dict.fromkeys(range(len(seats)), (1000, 1234))
    scores.podium = Podium(202709, [Medal(1, Named(seats[0].person, seats[0].name), 240)] * 3)
    wordiest = {0: ["flawless", "detector", "honest", "machine"]}
    for scores.earned in (wordiest, dict.fromkeys(range(len(seats)), ACHIEVEMENTS)):
        add_remarks(table, None, remarks := Remarks())
        yield pages.current(table, viewer._replace(quiet=True, remarks=remarks))
    yield closing_picture(table, drawn=True)
    yield review_screen(name, ai.review(again, 0))
    yield reference.rules_screen(chosen, in_play=True)
    for topic in ("", *welcome.TOPICS):
        yield welcome.help_screen(COMMANDS.values(), topic, private=False)
    yield privacy_screen(90, 30, 365, "*" * 200)
    yield settings_screen(True, House(game=name, places={str(n): "_" * 40 for n in range(20)}), 60)
    yield leaderboard_screen(
        "discord:" + "9" * 19, "rating", 99_998, [(99_999, seats[0].name, 9999)] * 10, 10**6, (1, 1)
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {}) for name in ("classic", "poker", "duel")),
        ("poker", {"claims": "faces"}),
        ("perudo", {"paso": True, "blind": True, "late_exact": False}),
        ("bar", {"rounds": 50, "bonus": True}),
    ],
)
async def test_the_worst_case_fits(name, options):
    assert_they_fit(screens(name, options))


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
    tournament.at, tournament.weekly = 600, True
    for tournament.reminded in (False, True):
        yield replace(board.board(tournament, viewer), ping=everyone)
    for tournament.stage in ("heats", "bell", "final"):
        yield board.board(tournament, viewer)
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
        heats.seating(heat.table),
        heats.dismissed(heat.table, 0),
        heats.result(heat.table, viewer),
    )


async def test_and_so_does_a_tournament_of_64():
    assert_they_fit(boards())


def assert_they_fit(screens):
    for english in screens:
        for language in LANGUAGES:
            screen = english.in_language(language)
            message = PAINTER.message(screen)
            assert len(message["content"]) <= 2000
            for embed in message["embeds"]:
                assert len(embed.description) <= 4096
                assert len(embed.title or "") <= 256
                assert len(embed) <= 6000
            if screen.picture:
                assert len(plain(screen.picture.alt)) <= 1024

            text = html.unescape(re.sub("<.*?>", "", telegram.message(screen, "b" * 32, SKEW)["text"]))
            assert len(text.encode("utf-16-le")) // 2 <= (1024 if screen.picture else 4096)
            assert len(screen.rows) <= 5
            for row in screen.rows:
                assert len(row.choices) <= 25 if isinstance(row, Menu) else len(row) <= 5
                for button in row.choices if isinstance(row, Menu) else row:
                    assert 0 < len(plain(button.label)) <= 80
                    assert len(plain(button.note)) <= 100
                    assert len(button.data.encode()) <= 64
