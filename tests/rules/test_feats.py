import pytest

from bot.rules import Record, facts, replay
from bot.rules.facts import contestants
from bot.rules.feats import feats


def played(moves, *deals, game="classic", **options):
    """Two players, of whom the first opens. Each deal is both cups' dice in a row."""
    rolls = [6, 6, 1, 1, *(int(die) for deal in deals for die in deal if die != " "), *[1] * 10]
    again = replay(Record(game=game, options=options, players=["a", "b"], rolls=rolls, moves=moves.split()))
    assert again.illegal is None
    return again


def earned(again, seat):
    return feats(again, facts(again), seat, won=again.game.view.winner == seat)


def test_in_a_single_round():
    assert earned(played("2x2 liar", "22222 33334"), 0) == {"five"}
    assert earned(played("2x2 liar", "22222 33334"), 1) == set()
    assert earned(played("3x6 4x6", "22223 33334"), 0) == {"bluff"}
    assert earned(played("2x6 3x6", "22223 33334"), 0) == set()
    assert earned(played("3x6 liar", "22223 33334"), 0) == set()
    assert earned(played("4x2 exact", "22223 33334", game="perudo"), 1) == {"exact"}
    assert earned(played("3x2 exact", "22223 33334", game="perudo"), 1) == set()


def test_over_a_whole_game():
    deals = [f"22223 {'33334'[-left:]}" for left in (5, 4, 3, 2, 1)]
    assert earned(played("1x2 liar " + "1x1 1x2 liar " * 4, *deals), 0) == {"honest", "flawless"}
    doubting = played("1x2 1x6 liar " + "1x6 liar " * 4, *deals)
    assert (earned(doubting, 0), earned(doubting, 1)) == ({"detector", "flawless"}, set())


@pytest.mark.parametrize(
    ("moves", "seats"),
    [("1x2 liar", {0, 1}), ("1x2 timeout", set()), ("timeout liar", set()), ("1x2 1x3 redeal", set())],
)
def test_a_reveal_is_contested_only_by_two_moves_of_the_players_own(moves, seats):
    assert contestants(played(moves, "22223 33334")) == seats
