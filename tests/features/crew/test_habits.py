"""Each of the crew keeps to their habit, plays legally anywhere, and can be punished."""

from random import Random

import pytest

from bot.ai.arena.match import play
from bot.features.crew.members import CREW
from bot.rules import GAMES, make_rules

from .punishers import PUNISHERS, normal, playing_as

each_habit = pytest.mark.parametrize("member", CREW[:-1], ids=lambda member: member.name)


def test_eight_of_them_play_all_five_games_and_the_last_is_hard():
    assert (len(CREW), {member.game for member in CREW[:6]}) == (8, GAMES.keys())
    assert {member.game for member in CREW[:5]} != GAMES.keys()  # The sixth earns Old salt.
    assert (CREW[-1].level, CREW[-1].habit, CREW[-1].skill, CREW[-1].whims) == ("hard", None, 1, 0)


@pytest.mark.parametrize("game", GAMES)
def test_all_of_them_play_legally_under_any_rules(game):
    """`play` raises at an illegal move."""
    random, variant = Random(1), GAMES[game]
    for number in range(24):
        options = {name: random.choice(option.values[:4]) for name, option in variant.options.items()}
        seats = min(random.choice((2, 3, 4)), variant.most_players)
        members = [CREW[number % 8], *random.sample(CREW, seats - 1)]
        assert play(make_rules(game, options), [*map(playing_as, members)], 1, number) in range(seats)


@pytest.mark.long
@each_habit
def test_knowing_the_habit_loses_far_less(member):
    """tools/bench/alone.py measures this more finely."""
    lost = [
        sum(play(member.rules, [player, playing_as(member)], 3, number) for number in range(120))
        for player in (PUNISHERS[member.name], normal)
    ]
    assert lost[0] <= 2 / 3 * lost[1]
