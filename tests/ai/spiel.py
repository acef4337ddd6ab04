"""OpenSpiel's best response to a player with one die each, `raise` quantity and `wild` always.

Its wild face is the highest and ours the lowest, so no renaming turns one game into the other. Its tree
is used as it is, and a challenge is scored by its referee with ones and sixes changing places.
"""

from functools import cache

import pyspiel
from open_spiel.python.algorithms.best_response import BestResponsePolicy

from bot.rules import Bid, Call, Liar, View, make_rules

from .exploit import mix

GAME = pyspiel.load_game("liars_dice", {"numdice": 1, "bidding_rule": "reset-face"})
RULES = make_rules("classic", {"dice": 1, "raise": "quantity", "wild": "always", "sum_finish": False})
MOVES = [*(Bid(quantity, face) for quantity in (1, 2) for face in range(1, 7)), Liar()]
EXCHANGED = (5, 1, 2, 3, 4, 0)


@cache
def _bidder_gets(first, second, bid):
    state = GAME.new_initial_state()
    for action in (EXCHANGED[first], EXCHANGED[second], bid - bid % 6 + EXCHANGED[bid % 6], 12):
        state.apply_action(action)
    return state.returns()[0]


class _Policy:
    def __init__(self, player):
        @cache
        def chances(die, bids):
            calls = tuple(Call(number % 2, MOVES[bid]) for number, bid in enumerate(bids))
            view = View(RULES, (1, 1), 0, len(bids) % 2, calls=calls)
            return {MOVES.index(move): chance for move, chance in mix(player, view, (die + 1,)).items()}

        self.chances = chances

    def action_probabilities(self, state, player_id=None):
        history = state.history()
        return self.chances(history[state.current_player()], tuple(history[2:]))


class _State:
    """OpenSpiel's state with our wild face, and without the branches that the player never takes."""

    def __init__(self, state, policy, responder):
        self.state, self.policy, self.responder = state, policy, responder

    def __getattr__(self, name):
        return getattr(self.state, name)

    def child(self, action):
        return _State(self.state.child(action), self.policy, self.responder)

    def legal_actions(self, *_):
        if self.state.current_player() == 1 - self.responder:
            return list(self.policy.action_probabilities(self.state))
        return self.state.legal_actions()

    def player_return(self, seat):
        first, second, *bids, _ = self.state.history()
        return _bidder_gets(first, second, bids[-1]) * (1 if seat != len(bids) % 2 else -1)


def exploitability(player):
    policy = _Policy(player)
    roots = [_State(GAME.new_initial_state(), policy, seat) for seat in (0, 1)]
    return sum(BestResponsePolicy(GAME, root.responder, policy, root).value(root) for root in roots) / 2
