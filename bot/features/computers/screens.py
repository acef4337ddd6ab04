"""Hints and reviews."""

from bot.ai import Decision, Hint, Review
from bot.rules import Bid, Claim, Fold, Liar, Move, Pass, Reroll, Sum, View
from bot.screens.language.text import Text, bold, say
from bot.screens.screen import Screen
from bot.screens.words import dice, game_name, move_words

LONG_SHOT = 1 / 3  # Advice with lower odds than this looks like a mistake unless it admits to them.


def _per_cent(odds: float) -> int:
    """Round odds to a percentage, which is 0 or 100 only if the outcome is certain."""
    return round(odds * 100) if odds in (0, 1) else min(99, max(1, round(odds * 100)))


def _with_odds(game: str, move: Move, odds: float | None) -> Text:
    if odds is None:
        return bold(move_words(move, game))
    key = "coach.holds" if isinstance(move, Bid | Sum | Claim | Pass) else "coach.right"
    return say(key, move=move_words(move, game), odds=_per_cent(odds))


def _reroll(move: Reroll) -> Text:
    return say("coach.reroll", dice=dice(move.faces)) if move.faces else say("coach.keep")


def hint_screen(view: View, hint: Hint) -> Screen:
    game, lines = view.rules.game, list[Text]()
    if (said := view.rules.variant.at_issue(view)) and hint.standing_odds is not None:
        holds = _per_cent(hint.standing_odds)
        passed = said.move == Pass()
        lines.append(
            say("coach.pass", odds=holds)
            if passed
            else say("coach.standing", bid=move_words(said.move, game), odds=holds)
        )
    if isinstance(hint.move, Reroll):
        lines.append(_reroll(hint.move))
    else:
        bluff = isinstance(hint.move, Bid | Sum | Claim) and (hint.odds or 0) < 0.5
        # A player knows whether their own claim holds, and a fold cuts a loss even if it is not "right".
        odds = None if isinstance(hint.move, Fold) or (bluff and isinstance(hint.move, Claim)) else hint.odds
        key = "coach.try-long-shot" if odds is not None and odds < LONG_SHOT else "coach.try"
        lines.append(say("coach.try-bluff" if bluff else key, move=_with_odds(game, hint.move, odds)))
        if bluff and hint.standing_odds is not None and hint.standing_odds < 1:  # Offer the honest move too.
            lines.append(say("coach.or-call", move=_with_odds(game, Liar(), 1 - hint.standing_odds)))
    return Screen(lines)


def _decision(game: str, decision: Decision) -> list[Text]:
    where = (
        say("coach.round", n=decision.round, dice=dice(decision.cup))
        if decision.cup
        else say("round.title", n=decision.round)
    )
    move = _with_odds(game, decision.move, decision.odds)
    said = (
        say("coach.answered", bid=move_words(decision.standing, game), move=move)
        if decision.standing
        else say("coach.opened", move=move)
    )
    lines: list[Text] = [where, (said, " ", say("coach.lost")) if decision.lost else said]
    return [*lines, _better(game, decision, decision.instead)] if decision.instead else lines


def _better(game: str, decision: Decision, move: Move) -> Text:
    """Suggest a better move, and explain it in words where the odds alone would mislead."""
    if isinstance(move, Reroll):
        return say("coach.instead-reroll", dice=dice(move.faces)) if move.faces else _reroll(move)
    key, odds = "coach.instead", decision.instead_odds
    if odds is not None and odds < decision.odds and isinstance(move, Bid | Sum | Claim):
        key = "coach.instead-riskier"
    elif odds is not None and odds < LONG_SHOT:
        key = "coach.instead-long-shot"
    return say(key, move=_with_odds(game, move, odds))


def review_screen(game: str, review: Review) -> Screen:
    blocks: list[list[Text]] = [_decision(game, decision) for decision in review.costly] or [
        [say("coach.clean")]
    ]
    blocks[0].insert(0, say("coach.costly"))
    others = {"coach.unlucky": review.unlucky, "coach.bluff": review.bluff, "coach.call": review.call}
    for key, decision in others.items():
        if decision:
            blocks.append([say(key), *_decision(game, decision)])
    return Screen(
        [line for block in blocks for line in ("", *block)][1:],
        title=say("coach.title", game=game_name(game)),
        footer=say("coach.small-print"),
    )
