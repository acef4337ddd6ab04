"""Games over every option, with interruptions."""

from itertools import product

from bot import ai
from bot.ai.arena.match import Turn
from bot.rules import GAMES, Leave, Record, Redeal, Step, Timeout, apply, begin, make_rules, replay, spell


def every_rule_set():
    for game, kind in GAMES.items():
        options = {name: option.values for name, option in kind.options.items() if name != "stake"}
        options |= {name: (1, 3, 9) for name in ("chips", "rounds") if name in options}
        for values in product(*options.values()):
            yield make_rules(game, dict(zip(options, values, strict=True)))


def play_roughly(rules, players, level, random, watch=lambda turn: None):
    """Play a game at one level, between timeouts, leavers and other levels' moves. Count its decisions."""

    def dice(_):
        return random.randint(1, 6)

    game, notes, handed, decisions = begin(rules, players, dice)[0], (), (), 0
    while (seat := game.view.turn) is not None:
        me, luck = game.seen_by(seat), random.random()
        watch(Turn(me, notes, handed))
        if luck < 0.01 and rules.game != "duel":
            move = random.choice([Redeal(), Leave(random.choice(game.view.still_in))])
        elif luck < 0.03:
            move = Timeout()
        elif luck < 0.5 and (call := ai.cut_in(game.seen_by(game.view.after(seat)), random, level)):
            move = call
        elif luck < 0.1:
            move = ai.choose(me, random, "easy")
        else:
            move = ai.choose(me, random, level, notes, handed)
            decisions += 1
        step = apply(game, move, dice)
        assert isinstance(step, Step), (level, move, me.view)
        game, handed = step.game, step.handed(handed)
        if step.ending:
            notes, handed = ai.learn(notes, step.ending) if level == "hard" else (), ()
    return decisions


def followed(turn, _):
    """A player who does whatever the hint says."""
    return ai.hint(turn.me, turn.notes, turn.handed).move


def recorded(rules, players, random, watch=lambda game, turn: None):
    """Play a game in which nobody cuts in, and give it as `review` gets it."""
    rolls, moves = [], []

    def dice(_):
        rolls.append(random.randint(1, 6))
        return rolls[-1]

    game, notes, handed, past = begin(rules, len(players), dice)[0], (), (), ()
    while (seat := game.view.turn) is not None:
        turn = Turn(game.seen_by(seat), notes, handed, past)
        watch(game, turn)
        move = players[seat](turn, random)
        step = apply(game, move, dice)
        moves.append(spell(move))
        game, handed = step.game, step.handed(handed)
        if step.ending:
            notes, past = ai.learn(notes, step.ending), (*past, step.ending)
    names = [f"Player {seat}" for seat in range(len(players))]
    played = replay(Record(game=rules.game, options=rules.options, players=names, rolls=rolls, moves=moves))
    assert played.game == game
    return played
