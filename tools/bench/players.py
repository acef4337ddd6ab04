"""`python -m tools.bench.players [PART ...]` measures the figures in docs/computer-players.md."""

import json
import sys
import time
from itertools import cycle
from random import Random

from bot import ai
from bot.ai.arena.match import PLAYERS, interval, play
from bot.ai.hard.solved import strategy_name
from bot.ai.solve.one_die import openings
from bot.rules import GAMES, View, make_rules
from tests.ai import exploit
from tests.ai.games import every_rule_set, play_roughly

SEED = 1  # tuning used 900 and up
COMMON = {"raise": "quantity", "wild": "always", "sum_finish": False}
STANDARD = make_rules("classic", COMMON)


def match(names, games, rules=STANDARD):
    players = [PLAYERS[name] for name in names.split()]
    wins = sum(play(rules, players, SEED, number) == 0 for number in range(games))
    low, high = interval(wins, games)
    where = "" if rules is STANDARD else f"{rules.game}: "
    print(f"{where}{names}: the first won {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games:,}")


def baselines():
    match("b20 b50", 2000)
    for name in ("b50", "b20"):
        print(f"{name}, one die each: {exploit.one_die(PLAYERS[name], View(STANDARD, (1, 1), 0, 0)):.5f}")


def targets():
    for opponents in (1, 3):
        for name in ("b50", "b20"):
            match("hard" + f" {name}" * opponents, 1000)


def unseen():
    for opponents in (1, 3):
        for name in ("bluffer", "copycat", "random"):
            match("hard" + f" {name}" * opponents, 400)


def levels():
    for game in GAMES:
        games = 4000 if game in ("poker", "duel") else 400
        for names in ("hard normal", "normal easy", "newcomer easy"):
            match(names, games, make_rules(game))


def tables():
    """The games and options in which a table of more than two makes the difference."""
    for game, preset in (("bar", "book"), ("poker", "book"), ("poker", "faces"), ("perudo", "cacho")):
        print(preset)
        for first, others in (("hard", "normal"), ("normal", "easy")):
            match(first + f" {others}" * 3, 400, make_rules(game, GAMES[game].presets[preset]))


def exploitability():
    for view in openings():
        print(f"{strategy_name(view)}: {exploit.one_die(PLAYERS['hard'], view):.6f}")
    print("poker: {:.6f}; the opener's value is {:.4f}".format(*exploit.poker(PLAYERS["hard"])))
    from tests.ai import spiel  # needs the openspiel extra

    print(f"quantity-always, by OpenSpiel: {spiel.exploitability(PLAYERS['hard']):.6f}")


def legality():
    for level in ai.LEVELS:
        random, rule_sets, decisions = Random(SEED), list(every_rule_set()), dict.fromkeys(GAMES, 0)
        for number, rules in enumerate(cycle(rule_sets)):
            if number >= len(rule_sets) and sum(decisions.values()) >= 100_000:
                break
            pairs = GAMES[rules.game].most_players == 2
            for _ in range(60 if pairs else 1):  # they are short, and have few options
                players = 2 if pairs else random.choice((2, 2, 3, 4, random.randint(5, 12)))
                decisions[rules.game] += play_roughly(rules, players, level, random)
        total = sum(decisions.values())
        print(f"{level}: {total:,} decisions over {len(rule_sets)} rule sets, all legal: {decisions}")


def speed():
    """CPU time in whole games that start with twelve players, from empty caches if this part runs alone."""
    times, sizes = [], []

    def timed(turn, random):
        start = time.thread_time()
        move = PLAYERS["hard"](turn, random)
        times.append(1000 * (time.thread_time() - start))
        sizes.append(len(json.dumps(turn.notes, separators=(",", ":"))))
        return move

    for rules in (STANDARD, make_rules("classic"), make_rules("perudo")):
        for table, games in (([timed] * 12, 4), ([timed] + [PLAYERS["b20"]] * 11, 8)):
            times.clear()
            for number in range(games):
                play(rules, table, SEED, number)
            times.sort()
            print(
                f"{rules.game} {rules.raising}, {table.count(timed)} hard of 12: {len(times):,} decisions, "
                f"median {times[len(times) // 2]:.2f} ms, p99 {times[len(times) * 99 // 100]:.2f} ms, "
                f"longest {times[-1]:.0f} ms"
            )
    print(f"notes: at most {max(sizes):,} bytes")


PARTS = {
    part.__name__: part
    for part in (speed, baselines, targets, unseen, levels, tables, exploitability, legality)
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    sys.stdout.reconfigure(line_buffering=True)
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}")
        PARTS[name]()
