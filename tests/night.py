"""People who play whatever table they are given, and a count of their own from a tournament's export."""

import re
from collections import Counter

from bot import rules
from tests.world import find, moves_on, readable


def board_in(chat):
    return next(
        (seen for seen in chat.messages[::-1] if "Tournament ·" in seen.text and seen.text[0] != "🔔"), None
    )


def my_table(person, chat):
    """The newest message, anywhere they could be playing, if it asks them to move."""
    for place in (*getattr(chat, "threads", ()), chat, person.dm):
        for seen in place.messages[-2:][::-1]:
            if moves_on(seen) and re.search(rf"(?m)^@?{person.name}, ", readable(seen.text)):
                return seen
    return None


def a_move(table, random):
    moves = moves_on(table)
    return find(table, "liar" if "liar" in moves and random.random() < 0.7 else random.choice(moves[:6]))


def standings_from(export):
    """Points, wins and heats by name, from the records alone."""
    points, wins, heats = Counter(), Counter(), Counter()
    for game in export["games"]:
        rules.verify(record := rules.read_record(game))
        if game["final"]:
            continue
        names, fallen, left = record.players, [], []
        replay = rules.replay(record)
        view = replay.start.view
        awake, earlier = set(), Counter(points)
        for step in replay.steps:
            if not isinstance(step.call.move, rules.Expel):  # That is no move of their own.
                (awake.discard if step.call.timed_out else awake.add)(step.call.seat)
            for seat in set(view.still_in) - set(step.game.view.still_in):
                points[names[seat]] += len(fallen)
                walked = rules.kind_of(step.call.move) == "leave"
                assert walked <= (seat in game["left"]) <= (walked or seat not in awake)
                (left if seat in game["left"] else fallen).append(seat)
            view = step.game.view
        for seat in view.still_in:
            behind = [s for s in view.still_in if view.left[s] < view.left[seat] and game["ended"] == "bell"]
            won = len(behind) == len(view.still_in) - 1 and not (view.winner == seat and view.out[-1] in left)
            points[names[seat]] += len(fallen) + len(behind) + won
            wins[names[seat]] += won
        for seat, name in enumerate(names):
            contested = seat in fallen or points[name] > earlier[name] or game["ended"] in ("bell", "hidden")
            heats[name] += contested and seat not in left
    return {
        each["name"]: tuple(c[each["name"]] for c in (points, wins, heats)) for each in export["standings"]
    }


def assert_standings_follow(export):
    stated = {each["name"]: (each["points"], each["wins"], each["heats"]) for each in export["standings"]}
    assert stated == standings_from(export)
    ranks = [(-points, -wins, heats) for points, wins, heats in stated.values()]
    assert ranks == sorted(ranks)
