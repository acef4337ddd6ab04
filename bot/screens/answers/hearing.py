"""Tell a move from table talk. Playing a remark is much worse than asking for a move again."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.rules import Bid, Liar, Move, Reroll, Split, Sum, View, legal_moves

from ..games import display_of
from ..language.reading import added_to
from ..language.text import Text, Usage, say
from ..language.vocabulary import LETTER, UNKNOWN, Pips, Said, fold, is_plain, read_words
from .private import what_works

# Each seat has a list of what its player is called, such as a name and a handle.
Names = Sequence[Sequence[str]]


def meant(view: View, text: str) -> Move | None:
    """Read the text that follows the `bid` command, which is never taken for talk."""
    said = read_words(re.sub(r"<?@!?\w+>?", " ", text))
    words = said.words
    # A name may follow a bid, as in "4 fives Bob".
    if len(words) == 3 and isinstance(words[1], Pips) and words[2] == UNKNOWN:
        said = Said(words[:2], said.marks)
    return _read(view, said)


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


def is_only_a_move(view: View, text: str) -> bool:
    """Tell whether a line that was not addressed to the bot is a move, and could be nothing else."""
    if not (is_plain(text) and is_move(view, text)):
        return False
    said = read_words(text)
    if _added(view, said):  # "+1" is how people agree, and "one more" asks for another game.
        return "raise" in said.marks or len(said.words) > 2
    match _read(view, said):
        case Sum() as move:
            is_clear = "sum" in said.words or "bid" in said.marks
        case Bid() as move:
            is_clear = "a" not in said.words or "bid" in said.marks  # "A 5" may be a rating.
        case move:
            return _is_legal(view, move)  # With no bid to doubt, "liar!" is about the last round.
    return is_clear and all(call.move != move for call in view.calls)  # An echo of a bid is a remark.


def move_within(view: View, text: str, names: Names, *, on_turn: bool) -> str | None:
    """Return the part of a line that is a clear move, without the names of those whom it addresses."""
    if is_move(view, text):
        return text if on_turn or not _added(view, read_words(text)) else None
    rest, seats = _without_names(view, fold(text), names)
    if not is_move(view, rest):
        return None
    move, doubted = meant(view, rest), view.rules.variant.at_issue(view)
    if move == Liar() and doubted and seats - {doubted.seat}:  # It accuses someone of an earlier bid.
        return None
    # "4 fives, Bob" may repeat the bid that Bob has made, which is no longer legal.
    return rest if (on_turn or isinstance(move, Split)) and _is_legal(view, move) else None


def is_dashed_bid(view: View, text: str) -> bool:
    """Tell whether a line is like "3-4", which is a bid in a DM, although it may be a score in a group."""
    said = read_words(text)
    return [*map(type, said.words)] == [int, int] and is_plain(text) and isinstance(_heard(view, said), Bid)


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


def _added(view: View, said: Said) -> Said | None:
    standing = view.standing and view.standing.move
    words = added_to(standing, said) if isinstance(standing, Bid | Sum) else None
    return Said(words, said.marks) if words else None


def _read(view: View, said: Said) -> Move | None:
    return display_of(view.rules).read(view, _added(view, said) or said)


def _is_legal(view: View, move: Move | None) -> bool:
    if isinstance(move, Reroll):  # Which dice can be rerolled is a secret, so the referee checks that.
        return view.may_reroll
    if isinstance(move, Split):  # A typed split does not name its seat yet.
        return view.standing is not None
    return move in legal_moves(view)


def _without_names(view: View, text: str, names: Names) -> tuple[str, set[int]]:
    """Remove the names of those who are spoken to. Also return the seats that were named."""
    seats = {form: seat for seat, called in enumerate(names) for name in called for form in _forms(name)}
    known = "|".join(map(re.escape, sorted(seats, key=len, reverse=True))) or "(?!)"
    pattern = re.compile(rf"(?<!{LETTER})(?:@?({known})(?!{LETTER}|_)|@\w+)")
    rest = pattern.sub(" ", text)
    for found in pattern.finditer(text):
        before, after = (pattern.sub(" ", part) for part in (text[: found.start()], text[found.end() :]))
        if _is_spoken_of(view, before, after):
            return text, set()
    return rest, {seats[name] for name in pattern.findall(text) if name}


def _is_spoken_of(view: View, before: str, after: str) -> bool:
    """Tell whether the words around a name make it a report, as in "Bob bid 3 4s" or "3 Vieren von Bob"."""
    if before.strip() and "of" in read_words(before.split()[-1]).marks:
        return True
    said = read_words(after)
    if not re.match(r"\s*\w", after) or is_move(view, before) or "you" in said.marks:
        return False
    return not is_plain(before + after) or "more" in said.words or "bid" in read_words(after.split()[0]).marks


def _forms(name: str) -> list[str]:
    """List the ways to write a name, such as "Cata" for Catalina Rojas, except those that mean something."""
    words = re.findall(r"\w+", fold(name))
    first = words[0] if words else ""
    forms = [" ".join(words), *words, *(first[:length] for length in range(3, len(first)))]
    return [form for form in forms if UNKNOWN in read_words(form).words]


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
    move = None if _is_talk(view, said) else _read(view, said)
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
