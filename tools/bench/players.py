"""`python -m tools.bench.players [PART ...]` measures the figures in docs/computer-players.md."""

import os
import sys
import time
from collections import defaultdict
from itertools import cycle, product
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from bot import ai
from bot.ai.arena.match import PLAYERS, interval, play
from bot.ai.hard.solved import strategy_name
from bot.ai.solve.one_die import openings
from bot.rules import GAMES, Liar, View, legal_moves, make_rules, table_rules
from tests.ai import exploit
from tests.ai.games import every_rule_set, followed, play_roughly, recorded

from . import readers, release

SEED = 1  # training and tuning used 900 and up
RELEASE = "b195900"
STRICT, DEFAULT = make_rules("classic"), table_rules("classic")
TARGETS = {
    "the default game": DEFAULT,
    "Pirate": table_rules("classic", GAMES["classic"].presets["pirate"]),
    "Perudo": table_rules("perudo"),
}
STANDARD = make_rules("classic", {"raise": "quantity", "wild": "always", "sum_finish": False})
RIVALS = {
    **PLAYERS,
    "reader": readers.reader,
    "trapper": readers.trapper,
    "old": lambda turn, random: release.hard_of(RELEASE)(turn, random),
}


def share(wins, games):
    low, high = interval(wins, games)
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%}) of {games:,}"


def match(names, games, rules=STANDARD):
    players = [RIVALS[name] for name in names.split()]
    wins = sum(play(rules, players, SEED, number) == 0 for number in range(games))
    print(f"{'standard' if rules is STANDARD else rules.game}: {names}: the first won {share(wins, games)}")


def response():
    for (rules, left), name in product(((STRICT, (2, 2)), (DEFAULT, (2, 1))), ("hard", "old")):
        won = exploit.rounds_won(RIVALS[name], View(rules, left, 0, 0))
        print(f"{rules.raising}, wild {rules.wild}, {left}: a best response wins {won:.1%} from {name}")


def released(games=1600):
    for name, rules in TARGETS.items():
        print(name)
        match("hard old", games, rules)
        match("hard old old old", games // 2, rules)


def reading(games=400):
    for name in ("reader", "trapper"):
        match(f"hard {name}", games)
        match(f"hard {name} {name} {name}", games // 2)


def levels():
    for game, preset, seats, games in (
        *((game, "book", 2, 200) for game in ("classic", "perudo", "bar")),
        *((game, preset, 2, 1000) for game, preset in (("duel", "plain"), ("poker", "book"))),
        *((game, "book", 4, 100) for game in ("classic", "bar")),
        ("perudo", "cacho", 4, 100),
    ):
        match("hard" + " normal" * (seats - 1), games, make_rules(game, GAMES[game].presets[preset]))


def calibration():
    """At every turn of a player who follows the hints: the coach's odds on Liar!, and whether it is right."""
    every = defaultdict(list)
    for rival in ("easy", "normal", "hard", "reader"):
        bands, random = defaultdict(list), Random(SEED + 1)
        for rules, seats, games in (
            *((rules, 2, 80) for rules in (DEFAULT, STANDARD, make_rules("perudo"))),
            *((rules, 4, 15) for rules in (DEFAULT, STANDARD)),
        ):
            for _ in range(games):
                for said, right in _challenges(rules, [followed] + [RIVALS[rival]] * (seats - 1), random):
                    for each in (bands, every):
                        each[min(int(said * 5), 4)].append((said, right))
        _print_bands(rival, bands)
    _print_bands("all four", every)


def elsewhere():
    """The same in the other games, against the three levels together."""
    random = Random(SEED)
    for game, games in (("duel", 600), ("bar", 40), ("poker", 300)):
        bands = defaultdict(list)
        for rival in ai.LEVELS * games:
            for said, right in _challenges(make_rules(game), [followed, PLAYERS[rival]], random):
                bands[min(int(said * 5), 4)].append((said, right))
        _print_bands(f"the levels in {game}", bands)


def _challenges(rules, players, random):
    turns = []
    recorded(rules, players, random, lambda game, turn: turns.append((game, turn)))
    for game, turn in turns:
        if turn.me.seat == 0 and Liar() in legal_moves(game.view):
            holds = ai.hint(turn.me, turn.notes, turn.handed).standing_odds
            found, bid = rules.variant.weigh(game, game.view.standing)
            if 0 < holds < 1:  # what is certain would flatter it
                yield 1 - holds, found < bid


def _print_bands(rival, bands):
    for _, pairs in sorted(bands.items()):
        said, right = map(sum, zip(*pairs, strict=True))
        print(f"against {rival}: said {said / len(pairs):.1%}, right {share(right, len(pairs))}")


def agreement():
    random, blamed = Random(SEED), 0
    for number in range(200):
        variant = [*GAMES.values()][number % len(GAMES)]
        rules = make_rules(variant.name, random.choice([*variant.presets.values()]))
        rivals = random.choices(ai.LEVELS, k=min(random.choice((1, 1, 2, 3)), variant.most_players - 1))
        blamed += bool(ai.review(recorded(rules, [followed, *map(PLAYERS.get, rivals)], random), 0).costly)
    print(f"With every hint followed, review blamed a move in {blamed} of 200 games")


def exploitability():
    for view in openings():
        print(f"{strategy_name(view)}: {exploit.one_die(PLAYERS['hard'], view):.6f}")
    print("poker: {:.6f}; the opener's value is {:.4f}".format(*exploit.poker(PLAYERS["hard"])))
    from tests.ai import spiel  # needs the openspiel extra

    print(f"quantity-always, by OpenSpiel: {spiel.exploitability(PLAYERS['hard']):.6f}")


def legality():
    random, rule_sets, decisions = Random(SEED), list(every_rule_set()), dict.fromkeys(GAMES, 0)
    for number, rules in enumerate(cycle(rule_sets)):
        if number >= len(rule_sets) and sum(decisions.values()) >= 100_000:
            break
        pairs = GAMES[rules.game].most_players == 2
        for _ in range(60 if pairs else 1):  # they are short, and have few options
            players = 2 if pairs else random.choice((2, 2, 3, 4, random.randint(5, 12)))
            decisions[rules.game] += play_roughly(rules, players, "hard", random)
    print(f"{sum(decisions.values()):,} decisions over {len(rule_sets)} rule sets, all legal: {decisions}")


def speed():
    """CPU time in whole games that start with twelve players, from empty caches if this part runs alone."""
    times = []

    def timed(turn, random):
        start = time.thread_time()
        move = PLAYERS["hard"](turn, random)
        if turn.me.seat == turn.me.view.turn:
            times.append(1000 * (time.thread_time() - start))
        return move

    for rules in (
        STANDARD,
        DEFAULT,
        STRICT,
        make_rules("classic", {"raise": "free"}),
        *map(make_rules, ("perudo", "bar")),
    ):
        for table, games in (([timed] * 12, 3), ([timed] + [PLAYERS["b20"]] * 11, 4)):
            times.clear()
            for number in range(games):
                play(rules, table, SEED, number)
            times.sort()
            print(
                f"{rules.game} {rules.raising}, {table.count(timed)} hard of 12: {len(times):,} decisions, "
                f"median {times[len(times) // 2]:.2f} ms, p99 {times[len(times) * 99 // 100]:.2f} ms, "
                f"longest {times[-1]:.0f} ms"
            )


PARTS = {
    part.__name__: part
    for part in (
        *(speed, response, released, reading, levels),
        *(calibration, elsewhere, agreement, exploitability, legality),
    )
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {' '.join(PARTS)}")
    sys.stdout.reconfigure(line_buffering=True)
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}")
        PARTS[name]()
