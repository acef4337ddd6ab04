"""Tell a move from table talk. Playing a remark is much worse than asking for a move again."""

import re
from itertools import pairwise

from bot.rules import Bid, Liar, Move, Reroll, Sum, View, legal_moves

from ..games import display_of
from ..language.text import Text, Usage, say
from ..language.vocabulary import UNKNOWN, Pips, Said, read_words
from .private import what_works


def meant(view: View, text: str) -> Move | None:
    """Read the text that follows the `bid` command, which is never taken for talk."""
    return display_of(view.rules).read(view, read_words(text))


def unreadable(view: View) -> Text:
    return (say("unclear.move"), " ", display_of(view.rules).example(view), " ", what_works(view))


def not_played(view: View, move: Move) -> Text:
    return say("unclear.talk", command=Usage("bid", display_of(view.rules).typed(view, move)))


def is_remark(view: View, text: str) -> bool:
    """Tell whether the text is a question, or is about someone else's move or the speaker's own cup."""
    return _is_remark(view, read_words(text))


def is_move(view: View, text: str) -> bool:
    """Tell whether a line of chat is beyond doubt a move, though perhaps not a legal one."""
    said = read_words(text)
    move = _heard(view, said)
    # "Reroll 2 dice" could mean two dice or the die that shows a 2.
    if isinstance(move, Reroll) and move.faces and "x" in said.marks:
        return False
    return move is not None and display_of(view.rules).is_sure(view, said)


def advice(view: View, text: str) -> Text | None:
    """Advise the player on turn about a line of chat that was not played. Return None if it was only talk."""
    said = read_words(text)
    if _is_talk(view, said):
        first = re.split("[,.!，。！]", text)[0]  # A move may come before talk, as in "4 5s, if you dare".
        doubtful = not said.marks & {"talk", "score"} and is_move(view, first)
        return unreadable(view) if doubtful else None
    if (move := _heard(view, said)) and "maybe" in said.marks:
        return not_played(view, move) if move in legal_moves(view) else None
    return unreadable(view) if move or _looks_like_a_move(view, said) else None


def _is_remark(view: View, said: Said) -> bool:
    # In a game with one cup, saying what you have is a claim.
    counts_own = any(isinstance(word, int) for word in said.words) and not view.rules.variant.one_cup
    return (
        "talk" in said.marks
        or "other" in said.words
        or ("you" in said.marks and "liar" not in said.words)  # "You liar" is the speaker's own move.
        or ("have" in said.marks and counts_own)
    )


def _is_talk(view: View, said: Said) -> bool:
    match said.words:
        case [Pips(), int()] if "x" not in said.marks and type(said.words[1]) is int:  # "三点五" means 3.5.
            return True
    return "score" in said.marks or _is_remark(view, said)


def _heard(view: View, said: Said) -> Move | None:
    """Read a move only if this game has it, because "exactly" and "7" are mostly just words."""
    display = display_of(view.rules)
    move = None if _is_talk(view, said) else display.read(view, said)
    if isinstance(move, Sum) and not 2 <= move.total <= 6 * sum(view.left):
        return None
    return move if isinstance(move, (Bid, Liar, display.bid_type(view), *display.calls)) else None


def _looks_like_a_move(view: View, said: Said) -> bool:
    words, marks = said
    known = [word for word in words if word != UNKNOWN]
    faces = [word for word in known if isinstance(word, Pips) or word == "card"]
    numbers = [word for word in known if isinstance(word, int)]
    if numbers and "bid" in marks:
        return True
    if any(type(a) is int and (isinstance(b, Pips) or b == "card") for a, b in pairwise(known)):
        return True
    if known == words:  # Every word is known, as in "fours", "3 7" or "a straight".
        unfinished = view.rules.variant.one_cup and {"straight", "reroll", "keep", "pair"} & set(words)
        return bool(faces or unfinished) or (len(words) == len(numbers) == 2 and "maybe" not in marks)
    move = _heard(view, Said(known, marks))
    if move is None or "maybe" in marks:
        return False
    if isinstance(move, Bid | Sum):  # "Ugh 3 4" looks like a bid, but "2 3 days" does not.
        return isinstance(move, Bid) and (bool(faces) or "x" in marks or UNKNOWN not in words[-2:])
    return words.count(UNKNOWN) <= (1 if words[0] == UNKNOWN else 3)
