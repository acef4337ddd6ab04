import asyncio
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from bot.coordinator import Tap, Typed
from bot.screens.screen import act
from tests import postgres

from .chaos import simulate
from .crowd import Crowd
from .escapes import try_escapes
from .stage import Stage
from .witness import buttons

KINDS = ("restarts", "jumps", "hung", "holds", "departures", "timeouts", "linked", "matched")


@pytest.mark.long
async def test_games_survive_random_faults(tmp_path):
    totals = Counter()
    for seed in (0, 1, 2, 7, 173):
        totals += await simulate(tmp_path / f"{seed}.db", seed)
    # Or the storm has stopped reaching what it is meant to test.
    assert all(totals[kind] >= 3 for kind in KINDS), totals
    assert totals["heats"] > totals["champions"] >= 1, totals
    assert totals["acknowledged"] > totals["games"] >= 75


@pytest.mark.long
async def test_a_slow_a_solo_and_a_quick_game_share_a_chat_through_random_faults(tmp_path):
    totals = Counter()
    for seed in (0, 1):
        totals += await simulate(tmp_path / f"{seed}.db", seed, attempts=0, people=Crowd)
    assert min(totals["crowded_taps"], totals["crowded_lines"]) >= 20 and totals["restarts"] >= 5, totals


@pytest.mark.long
async def test_nobody_who_acts_alone_escapes_a_loss(tmp_path):
    async with Stage(tmp_path / "escapes.db", seed=0) as stage:
        totals = await try_escapes(stage, attempts=120)
    assert totals["escapes_tried"] >= 60 and totals["hiders_beaten"] >= 3, totals


@postgres.needed
@pytest.mark.long
async def test_games_survive_random_faults_on_postgres():
    with postgres.fresh() as url:
        totals = await simulate(url, seed=0)
    assert totals["acknowledged"] > totals["games"] >= 25


CHATS, PEOPLE = st.integers(0, 2), st.integers(0, 3)


class Chips(RuleBasedStateMachine):
    """Four people at three tables. Chips must add up whatever they do."""

    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.stage = self.runner.run(Stage(Path(self.folder.name, "chips.db"), 0).__aenter__())

    def teardown(self):
        self.runner.run(self.stage.__aexit__())
        self.runner.close()
        self.folder.cleanup()

    def do(self, chat, person, what):
        stage = self.stage
        self.runner.run(stage.handle(stage.request(stage.people[person], stage.chats[chat], what)))
        self.runner.run(stage.wait(6))

    @rule(
        chat=CHATS,
        people=st.lists(PEOPLE, min_size=1, max_size=3, unique=True),
        game=st.sampled_from(["classic dice=1", "poker chips=1", "duel", "perudo dice=2"]),
        stake=st.sampled_from([1, 33, 400, 1000]),
        begin=st.booleans(),
    )
    def open_a_table(self, chat, people, game, stake, begin):
        self.do(chat, people[0], Typed(f"start {game} stake={stake} turn=15"))
        for person in people[1:]:
            self.do(chat, person, Typed("join"))
        if begin:
            self.do(chat, people[0], Typed("start"))

    @rule(chat=CHATS, host=PEOPLE, stake=st.sampled_from([7, 400, 1000]))
    def hold_a_tournament(self, chat, host, stake):
        self.do(chat, host, Typed(f"tournament duel minutes=1 stake={stake} turn=15"))
        for board in self.runner.run(self.stage.records("phase = 'tournament'"))[-1:]:
            for person, verb in (*((person, "join") for person in range(1, 5)), (host, "begin")):
                self.do(chat, person, Tap(f"{board.id}:0:{verb}:"))

    @rule()
    def play_the_heats(self):
        for draft in self.runner.run(self.stage.drafts("phase = 'playing'")):
            for move in ("2x2", "liar") if draft.table.arranged else ():
                table = self.runner.run(self.stage.store.load(draft.table.id)).table
                if seat := table.on_turn:
                    person = next(each for each in self.stage.people if each.id == seat.person)
                    request = self.stage.request(person, self.stage.dm(person), Tap(act(table, "move", move)))
                    self.runner.run(self.stage.handle(request))
                    self.runner.run(self.stage.wait(6))

    @rule(
        chat=CHATS,
        person=PEOPLE,
        line=st.sampled_from(["join", "leave", "stop", "start", "kick East1", "kick East2", "chips", "liar"]),
    )
    def type(self, chat, person, line):
        self.do(chat, person, Typed(line))

    @rule(chat=CHATS, person=PEOPLE)
    def tap_the_first_button(self, chat, person):
        """That is Join, a move or Rematch."""
        for screen in list(self.stage.messages[self.stage.chats[chat].address].values())[-1:]:
            for data in buttons(screen)[:1]:
                self.do(chat, person, Tap(data))

    @rule(seconds=st.sampled_from([35, 130]))
    def time_out(self, seconds):
        self.runner.run(self.stage.wait(seconds))

    @rule(downtime=st.sampled_from([0, 90_000]))
    def restart(self, downtime):
        self.runner.run(self.stage.crash(downtime))

    @invariant()
    def chips_add_up(self):
        self.stage.assert_chips_add_up()


TestChips = pytest.mark.long(Chips.TestCase)
TestChips.settings = settings(
    settings.get_profile("seeded"),
    max_examples=25,
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
)
