"""Read a move the way people say it, as far as that is the same in every game."""

import re
from collections.abc import Sequence

from bot.rules import HANDS, Accept, Bid, Claim, Counter, Exact, Fold, Liar, Move, Pass, Reroll, Split, Sum

from .vocabulary import Pips, Said, Word, read_words

_SAYINGS: dict[str, Move] = {
    "exact": Exact(),
    "accept": Accept(),
    "pass": Pass(),
    "split": Split(0),  # The seat is a placeholder, which the code that plays the move replaces.
    "fold": Fold(),
    "counter": Counter(),
    "keep": Reroll(),
    **{hand: Claim(hand) for hand in HANDS},
    "1 pair": Claim("pair"),
    "2 pair": Claim("two-pair"),
    "2 kind": Claim("pair"),
    "3 kind": Claim("three-kind"),
    "4 kind": Claim("four-kind"),
    "5 kind": Claim("five-kind"),
}


def read_move(text: str) -> Move | None:
    """Read a move when there is no round to go by. Return None if it is unclear."""
    return move_in(read_words(text).words)


def names_no_dice(text: str) -> bool:
    """Tell whether the text asks for a reroll without naming any dice."""
    return bare(read_words(text).words) == ["reroll"]


def added_to(standing: Bid | Sum, said: Said) -> list[Word] | None:
    """Restate "one more" or "raise two" as the bid that it makes. Return None for any other words."""
    kind = [word for word in said.words if word in ("sole", "fei")]
    words = [1 if word == "a" else word for word in said.words if word not in ("more", *kind)]
    if not words or type(count := words[0]) is not int:
        return None
    faces = words[1:]
    if "more" in said.words:
        most = 2 if faces else 3  # "Five more" is likelier to count minutes.
    elif "raise" in said.marks and "to" not in said.marks:
        most = 1 if faces else 2  # "Raise 2 fours" and "raise 7" name the whole bid.
    else:
        return None
    if not 1 <= count <= most:
        return None
    if isinstance(standing, Sum):
        return None if faces else ["sum", standing.total + count, *kind]
    return [standing.quantity + count, Pips(standing.face), *kind] if faces in ([], [standing.face]) else None


def bare(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word not in ("a", "call")]


def move_in(words: Sequence[Word]) -> Move | None:
    """Read the move that the words make. A lone number is a sum."""
    rest = bare(words)
    if set(rest) <= {"liar", "challenge", "show"}:
        return Liar() if rest or "call" in words else None
    if all(isinstance(word, str) for word in rest):
        rest = [*dict.fromkeys(rest)]  # People repeat themselves, as in "spot on, exact".
    if move := _SAYINGS.get(" ".join(map(str, rest))):
        return move
    match rest:
        # This matches "reroll two fives".
        case ["reroll", int(count), Pips() as face] if not isinstance(count, Pips):
            return Reroll((int(face),) * count) if 1 <= count <= 5 and 1 <= face <= 6 else None
        case ["reroll", *dice] if re.fullmatch("[1-6]{0,5}", faces := "".join(map(str, dice))):
            return None if len(set(map(type, dice))) > 1 else Reroll(tuple(map(int, faces)))
        case ["sum", int(total)]:
            return Sum(int(total))
        case [int(total)] if "a" not in words:
            return None if isinstance(total, Pips) else Sum(total)
    return _bid([word for word in words if word not in ("call", "sole")], sole="sole" in words)


def _bid(words: list[Word], *, sole: bool) -> Bid | None:
    if words[:1] == ["a"]:
        words = [1, *words[1:]] if len(words) == 2 else words[1:]
    match words:
        # The face may come first, as in "⚃ x 3".
        case [Pips() as face, int(quantity)] if not isinstance(quantity, Pips):
            words = [quantity, face]
        case [20 | 30 | 40 | 50 as tens, int(units), face_word] if 1 <= units <= 9:
            words = [tens + units, face_word]
        case ["pair", face_word] | [1, "pair", face_word]:
            words = [2, face_word]
    match words:
        case [int(quantity), int(pips)] if 1 <= pips <= 6 and not isinstance(quantity, Pips):
            return Bid(quantity, int(pips), sole)
    return None
