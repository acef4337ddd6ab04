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
from bot.coordinator.core.hooks import PASTIMES
from bot.coordinator.tables import playing
from bot.features import COMMANDS, FEATURES, REGISTERED
from bot.features.computers.screens import review_screen
from bot.features.help import screens as reference
from bot.features.moderation.screens import limits_screen
from bot.features.privacy.screens import privacy_screen
from bot.features.settings.screens import Asker, settings_screen
from bot.rules import Record, facts, replay
from bot.screens import LANGUAGES, Action, Menu, label, plain
from bot.screens.answers import welcome
from bot.screens.answers.dice_dm import dice_dm, turn_dm
from bot.screens.answers.private import bidding
from bot.screens.games import display_of
from bot.screens.screen import Viewer
from bot.screens.table import pages
from bot.screens.table.closing_picture import closing_picture
from bot.screens.table.lobby_controls import lobby_panels
from bot.store import Draft
from bot.table import House, Place, Score, Seat, Secrets, Setup, Showing, Table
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
    yield pages.past(table, None, viewer._replace(replies=True))
    while table.on_turn:
        view = table.view
        if (
            situation := (view.round > 2, view.palifico, *(type(call.move) for call in view.calls[-2:]))
        ) not in met:
            met.add(situation)
            table.play.votes, table.play.paused_until = {"stop": [], "redeal": []}, 100
            for seat in seats:
                seat.leaving = seat.unreached = True
            yield pages.current(table, viewer._replace(quiet=True))
            for panel in [*display_of(chosen).panels(view).values()][::7]:
                yield pages.current(replace(table, panel=panel), viewer._replace(quiet=True))
                yield bidding(table, draft.seen_by(view.turn), panel)
            yield turn_dm(
                table, draft.seen_by(table.view.turn), "_" * 40, "https://t.me/c/1/2", Viewer(0, 86400)
            )
            yield dice_dm(table, draft.seen_by(table.view.turn), "_" * 40, "https://t.me/c/1/2")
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
    yield from (pages.past(table, ending, viewer) for ending in kinds.values())

    rolls = [*map(rules.stream(b"seed"), range(draft.secrets.drawn))]
    moves = [move for _, move in draft.moves]
    again = replay(
        Record(game=name, options=chosen.options, players=[""] * len(seats), rolls=rolls, moves=moves)
    )
    table.result.facts, table.result.balances = facts(again), [999_999_999] * len(seats)
    yield pages.current(table, viewer._replace(quiet=True))
    if "scores" in REGISTERED:
        from tests.features.scores.screens import longest_screens

        yield from longest_screens(table, viewer)
    yield closing_picture(table, drawn=True)
    yield review_screen(name, ai.review(again, 0))
    yield from (reference.rules_screen(chosen, in_play=True, whole=whole) for whole in (True, False))
    yield from (reference.how_screen(chosen), welcome.group_greeting(), welcome.first_lobby(admin=True))
    for topic in ("", *welcome.TOPICS):
        yield welcome.help_screen(
            COMMANDS.values(), topic, [each() for each in FEATURES[PASTIMES]], private=False
        )
    yield privacy_screen(90, 30, 365, "*" * 200)
    house, community = House(game=name, places={str(n): "_" * 40 for n in range(20)}), f"discord:{10**19}"
    for page in ("", "game", "turn", "language", "my_language", "options", "more", *kind.options):
        yield settings_screen(Asker(True, community, True, True, "", True), house, 60, page)
        yield limits_screen(house, 0, community, page)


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


def assert_they_fit(screens):
    for english in screens:
        for language in LANGUAGES:
            screen = english.in_language(language)
            message = PAINTER.message(screen)
            assert len(message["content"]) <= 2000
            for embed in message["embeds"]:
                assert len(embed.description) <= 4096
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
                    assert len(button.data.encode()) <= 64 and (button.url or Action.parse(button.data))
