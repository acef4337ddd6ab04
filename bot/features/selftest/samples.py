"""Every kind of screen at its largest, from games that are played in memory by invented players."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from bot import rules
from bot.coordinator.core.core import Core
from bot.coordinator.core.hooks import SAMPLES, Sample
from bot.coordinator.tables import playing
from bot.coordinator.tables.replaying import record_from
from bot.features.help.screens import rules_screen
from bot.screens import Action, Button, Menu, Screen, label, plain
from bot.screens.answers.dice_dm import dice_dm, turn_dm
from bot.screens.answers.private import bidding
from bot.screens.games import display_of
from bot.screens.screen import Viewer
from bot.screens.table import pages
from bot.screens.table.closing_picture import closing_picture
from bot.screens.table.lobby_controls import lobby_panels
from bot.store import Draft
from bot.table import Place, Score, Seat, Secrets, Setup, Showing, Table

from .chat import VERB

_TITLE = "_" * 40
_BIDS = 12  # The first round has this many moves before its challenge.


def longest_answer(language: str) -> Screen:
    screens = (rules_screen(rules.make_rules(name), in_play=False, whole=True) for name in rules.GAMES)
    return max(screens, key=lambda screen: _size(screen, language))


def largest_samples(core: Core, link: str | None, language: str) -> list[Sample]:
    """Give the largest of each kind. This takes a second or two, so call it off the event loop."""
    now = core.clock.now()
    games = [_full_lobby(name, now) for name in rules.GAMES]
    samples = [sample for draft in games for sample in _play(draft, Viewer(now, now + 86400), link)]
    samples.append(Sample("a closing picture", closing_picture(games[0].table, drawn=True)))
    samples += [sample for listener in core.features[SAMPLES] for sample in listener(games[0].copy())]
    largest: dict[str, Sample] = {}
    for sample in samples:
        rival = largest.setdefault(sample.kind, sample)
        if _size(sample.screen, language) > _size(rival.screen, language):
            largest[sample.kind] = sample
    return [sample._replace(screen=_disarmed(sample.screen)) for sample in largest.values()]


def crowd(size: int, first: int = 1) -> list[Seat]:
    """Invent players whose names are as long as can be, and full of what a platform might read as markup."""
    return [Seat(f"sample:{n}", label(f"{n} <&> {'*' * 30}"), "sample:0") for n in range(first, first + size)]


def _full_lobby(game: str, now: float) -> Draft:
    most, places = rules.GAMES[game].most_players, [Showing(Place(f"sample:{n}", _TITLE)) for n in range(4)]
    setup = Setup(rules.make_rules(game, {"stake": 1_000_000}), 86400, 3, "*" * 60)
    table = Table("0" * 64, "linked", crowd(most), id="0" * 16, setup=setup, touched=now, showings=places)
    table.series.next_up = crowd(most - 1, first=100)
    table.series.tally = {seat.person: Score(seat.name, 100, -99_000_000) for seat in crowd(24, first=200)}
    return Draft(table, Secrets(b"sample"))


def _play(draft: Draft, viewer: Viewer, link: str | None) -> Iterator[Sample]:
    table, now = draft.table, viewer.now
    for panel in (None, *lobby_panels(table).values()):
        yield Sample("a lobby", pages.current(replace(table, panel=panel), viewer))
    playing.begin(draft, now)
    yield Sample("a game's start", pages.past(table, None, viewer._replace(replies=True)))
    while (view := table.view) and view.turn is not None:
        if view.round == 1:
            me = draft.seen_by(view.turn)
            yield Sample("a round", pages.current(table, viewer))
            yield Sample("dice by DM", dice_dm(table, me, _TITLE, link), private=True)
            yield Sample("a turn by DM", turn_dm(table, me, _TITLE, link, viewer), private=True)
            for panel in display_of(table.rules).panels(view).values():
                yield Sample("a menu of bids", bidding(table, me, panel), private=True)
        moves = rules.legal_moves(view)
        challenge = rules.Liar() in moves and len(view.calls) >= (_BIDS if view.round == 1 else 1)
        playing.play(draft, rules.Liar() if challenge else moves[0], now)
    yield Sample("a reveal", pages.past(table, draft.endings[0][1], viewer))
    table.result.facts = rules.facts(rules.replay(record_from(draft, [])))
    table.result.balances = [999_999_999] * len(table.seats)
    yield Sample("a result", pages.current(table, viewer))


def _buttons(screen: Screen) -> list[Button]:
    return [each for row in screen.rows for each in (row.choices if isinstance(row, Menu) else row)]


def _size(screen: Screen, language: str) -> int:
    words = plain((screen.title, *screen.lines, screen.prompt, screen.footer), language)
    return len(words) + 20 * len(_buttons(screen))


def _disarmed(screen: Screen) -> Screen:
    """Give each button data of the same length that does nothing, so that no tap reaches a real feature."""
    numbers = count()

    def data(real: str) -> str:
        return str(Action(VERB, f"x{next(numbers)}")).ljust(len(real), "x")

    def buttons(row: Sequence[Button]) -> list[Button]:
        return [each if each.url else replace(each, data=data(each.data)) for each in row]

    return replace(
        screen,
        rows=[
            replace(row, choices=buttons(row.choices), opens=row.opens and data(row.opens))
            if isinstance(row, Menu)
            else buttons(row)
            for row in screen.rows
        ],
    )
