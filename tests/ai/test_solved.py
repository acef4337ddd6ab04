import pytest

from bot.ai.arena.match import PLAYERS
from bot.ai.hard.solved import _load, strategy_name
from bot.ai.solve import one_die
from bot.rules import View, make_rules

from . import exploit

STANDARD = make_rules("classic", {"raise": "quantity", "wild": "always", "sum_finish": False})
FIRST_ROUND = make_rules("classic", {"wild": "first-round", "sum_finish": False})


@pytest.mark.parametrize(("name", "known"), [("b50", 0.69444), ("b20", 0.77778)])
def test_the_baselines_have_their_known_exploitability(name, known):
    assert exploit.one_die(PLAYERS[name], View(STANDARD, (1, 1), 0, 0)) == pytest.approx(known, abs=1e-5)


@pytest.mark.parametrize(
    "opening",
    [
        *one_die.openings(),
        View(FIRST_ROUND, (1, 1), 0, 0),
        View(FIRST_ROUND, (1, 1), 0, 0, round=5),
        View(FIRST_ROUND, (1, 1), 0, 0, round=5, ones_off=True),
    ],
    ids=strategy_name,
)
@pytest.mark.long
def test_hard_cannot_be_exploited_with_one_die_each(opening):
    assert -1e-9 < exploit.one_die(PLAYERS["hard"], opening) < 0.001


@pytest.mark.long
def test_open_spiel_agrees():
    pytest.importorskip("pyspiel")
    from . import spiel

    assert spiel.exploitability(PLAYERS["b50"]) == pytest.approx(0.69444, abs=1e-5)
    assert -1e-9 < spiel.exploitability(PLAYERS["hard"]) < 0.001


@pytest.mark.long
def test_hard_cannot_be_exploited_in_poker():
    exploitability, opener = exploit.poker(PLAYERS["hard"])
    assert -1e-9 < exploitability < 0.001
    assert opener == pytest.approx(0.138, abs=0.001)


def test_the_solver_makes_the_shipped_table():
    view = View(make_rules("perudo"), (1, 1), 0, 0, palifico=True)
    table, shipped = one_die.solve(view), _load("perudo-palifico")
    assert table.keys() == shipped.keys()
    assert all(table[key] == pytest.approx(shipped[key], abs=50) for key in table)
