"""Players with habits, for the network to learn to spot and to punish. Their numbers are random."""

import numpy as np

from bot.ai.hard.network import look, softmax, trained
from bot.ai.hard.spots import BIDS, EXACT, LIAR
from tools.bench.release import ai_of

EARLIER = "b195900"
_ROW = np.arange(BIDS)[:, None, None]
STYLE = np.dtype(
    [
        (name, np.float32)
        for name in (
            "rigid",  # it always makes the safest bid, unless it bluffs
            "slack",  # or, if this is above 0, a high one among those that are so nearly as safe
            "leaps",  # it skips the lowest bids at a large table
            "safe",  # how much it likes a bid that is likely to hold
            "bold",  # and one that may not
            "held",  # and each of its own dice that counts
            "same",  # and the standing face
            "jump",  # how much it dislikes each die above the least
            "bluffs",  # how often it bids without a look at its cup
            "feints",  # how often its first bid is on a face that it lacks
            "trust",  # how many more dice it expects from each player who bid on a face
            "line",  # the odds below which it challenges
            "blur",  # of that line, in log odds
            "cornered",  # how far the lack of a safe bid moves the line
            "whim",  # how often it challenges regardless
            "tilt",  # for a warped network: towards faces that it holds
            "doubt",  # and towards challenging
            "heat",  # and how much worse a move it will still make
        )
    ]
)


def styles(shape, random):
    def between(low, high, often=1.0):
        return random.uniform(low, high, shape) * (random.random(shape) < often)

    style = np.zeros(shape, STYLE)
    rigid = random.random(shape) < 0.5
    style["rigid"], style["leaps"] = rigid, ~rigid & (random.random(shape) < 0.7)
    style["slack"] = between(0.02, 0.3, 0.25) * rigid
    style["safe"], style["bold"] = np.exp(between(-0.7, 2.8)), between(0, 1.5, 0.4)
    style["held"], style["same"] = between(-0.5, 2, 0.6), between(-1, 4, 0.35)
    style["jump"] = between(0, 2.5, 0.8)
    style["bluffs"] = between(0, 0.5, np.where(rigid, 0.2, 0.6))
    style["feints"] = between(0, 1, 0.2) * ~rigid
    style["trust"] = between(0.2, 1.2, 0.6) * ~rigid
    style["line"] = np.where(rigid, between(0.1, 0.4) + between(0, 0.25, 0.3), between(0.12, 0.55))
    style["blur"] = between(0, 0.6, 0.8) * ~rigid
    style["cornered"], style["whim"] = between(0, 2, 0.5) * ~rigid, between(0, 0.15, 0.15) * ~rigid
    style["tilt"], style["doubt"] = between(-0.1, 0.25, 0.7), between(-0.3, 0.2, 0.7)
    style["heat"] = between(0.02, 0.1)
    return style


def by_habit(style, choices, now, random):
    """The chance of each move for a player who goes by rules of thumb."""
    spots = choices.spots
    count, faces = len(spots.each), spots.face[:, 0]
    extra = style["trust"] * np.sqrt(now.marks[1:, 0].sum(0))[faces]
    whole, part = extra.astype(int), extra % 1

    def trusted(quantity):
        fair = choices.odds(quantity)
        read = (1 - part) * choices.odds(quantity - whole) + part * choices.odds(quantity - whole - 1)
        return np.where(extra > 0, 0.15 * fair + 0.85 * read, fair) * (fair > 0)

    odds, allowed = trusted(choices.quantity), choices.allowed[:BIDS]
    plain = style["same"] * spots.standing - style["jump"] * _ROW - 2 * (spots.sole != (spots.lane >= 6))
    scores = style["safe"] * np.log(odds + 1e-4) + style["bold"] * np.log(1.02 - odds) + plain
    scores += style["held"] * choices.held
    order = 12 * choices.quantity + np.argsort(spots.rules.variant.faces)[spots.face] + 6 * spots.sole
    safest = odds >= (odds * allowed).max((0, 1)) * (0.9999 - style["slack"])
    among = np.where(style["slack"] > 0, 0.2, -20) * order
    scores = np.where(style["rigid"] > 0, 1e5 * safest + among, scores)
    scores = np.where(random.random(count) < style["bluffs"], plain - _ROW, scores)
    feints = (random.random(count) < style["feints"]) & (now.bids < len(now.dice))
    scores = np.where(feints, plain - _ROW - 3 * choices.held, scores)

    holds = trusted(spots.quantity)[spots.lane, spots.each].clip(1e-6, 1 - 1e-6)
    margin = np.log(style["line"] / (1 - style["line"]) * (1 - holds) / holds)
    margin += style["cornered"] * (0.5 - (odds * allowed).max((0, 1))) * 2
    calls = (margin > style["blur"] * random.logistic(size=count)) | (random.random(count) < style["whim"])
    calls = (calls & (spots.quantity > 0)) | ~allowed.any((0, 1))
    chance = np.zeros(choices.fair.shape, np.float32)
    chance[:BIDS] = softmax(scores, allowed) * ~calls
    chance[LIAR] = spots.standing & calls
    return chance


def warped(style, choices, outlook):
    """The chance of each move for a greedy copy of the network, with a slant."""
    worth = outlook.worth
    worth[:BIDS] += style["tilt"] * (choices.held - choices.held.mean(0))
    worth[LIAR : EXACT + 1] += style["doubt"]
    return softmax(worth / style["heat"], choices.sensible)


def earlier(choices, now):
    """The chance of each move for the network of an earlier release."""
    network = ai_of(EARLIER, "hard.network")
    return network.look(network.trained(), choices, now)[0].chance


def shipped(choices, now):
    return look(trained(), choices, now)[0].chance
