"""Turn what someone typed into words that mean the same in every language. typed/en.po lists them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from io import StringIO
from typing import NamedTuple

from babel.messages.pofile import read_po

from bot.rules import GAMES

from .text import LANGUAGES, catalogue

PARTS = ("numbers", "faces", "calls", "hands", "filler", "talk")
UNKNOWN = "?"
# These marks say how a line was meant, and are no part of the move.
_MARKS = {"x", "of", "to", "bid", "have", "you", "talk", "maybe", "raise", "everyday", "whom"}
# This matches a letter of a script that puts spaces between its words.
LETTER = r"[^\W\d\u2e80-\U0010ffff]"


class Pips(int):
    """This number can only be a face, because it was typed as "fours", "4s" or a picture of a die."""


Word = str | int


class Said(NamedTuple):
    words: list[Word]
    # The marks come from `_MARKS`, plus "score" for numbers that are written like a score or a time.
    marks: set[str]


def fold(text: str) -> str:
    """Drop the case, accents and apostrophes that people leave out."""
    # A keycap emoji ends its number.
    text = re.sub(r"(?<=\w)['’‘`´](?=[^\W\d])", "", text.replace("\u20e3", " "))
    text = re.sub("[\u0300-\u036f\ufe0f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", text.casefold())


@cache
def _lists(language: str) -> dict[str, str]:
    file = files(__package__) / "locales" / "typed" / f"{language}.po"
    messages = read_po(StringIO(file.read_text("utf-8"))) if file.is_file() else ()
    return {str(message.id): str(message.string) for message in messages}


def entries(language: str, part: str) -> Iterator[tuple[str, str]]:
    """Yield the phrases in one of a language's lists, each with its meaning."""
    for entry in _lists(language).get(part, "").split(","):
        phrases, _, meaning = entry.partition("=")
        for phrase in filter(None, map(_spaced, fold(phrases).split("|"))):
            yield phrase, meaning.strip()


def game_called(name: str) -> str | None:
    return _games().get(_spaced(fold(name)).rstrip(",.!"))


def read_words(text: str) -> Said:
    text = _spelled_out(text)
    if re.search(r"(^|[\sx])[-−]\d|\d\.\d", text):  # "-3" and "2.5" are not ways to say "3" and "2 5".
        return Said([UNKNOWN], {"talk"})
    words: list[Word] = []
    marks, sure, before = set(), False, ""
    for meaning in _meanings(text):
        for word in meaning:
            if word == "s":  # This is the ending of "4s".
                if words and isinstance(words[-1], int):
                    words[-1] = Pips(words[-1])
            elif word == UNKNOWN and before == "whom" and words:  # A name may follow "3 4s, your turn".
                continue
            elif word == "nickname":
                if before == "you":  # "You fool" says nothing about anyone's move.
                    marks.discard("you")
                elif not words:  # Before the move, it may be a verb, as in "I love 4 fives".
                    words.append(UNKNOWN)
            elif word in _MARKS:
                # A leading "dice" is Spanish for "says".
                marks.add("talk" if word == "x" and not words else word)
            else:
                number = re.fullmatch(r"(\d{1,5})(s?)", word)
                if number and before == "to" and words and isinstance(words[-1], int):  # "3 to 1" is a score.
                    marks.add("score")
                words.append((Pips if number[2] else int)(number[1]) if number else word)
                sure |= "maybe" not in meaning and word not in ("a", "call", UNKNOWN)
            before = word
    if sure:
        marks.discard("maybe")
    # "Two, three dice" counts dice and names no face.
    if len(words) == 2 and before == "x" and type(words[0]) is int and "more" not in words:
        marks.add("score")
    if [*map(type, words)] == [int, int] and ("of" in marks or re.search(r"\w\s*[-–—]\s*\w", text)):
        marks.add("maybe")  # "3-2" and "2 of 3" are scores as often as bids.
    if " " in text.strip() and game_called(text):  # "Liar's dice" accuses nobody.
        marks.add("talk")
    return Said(words, marks | _punctuation(text))


def is_plain(text: str) -> bool:
    """Tell whether a line has only the game's own words, with no laugh, emoji or everyday phrase."""
    text = _spelled_out(text)
    if re.search(r"[^\w\s!¡.,;:。、×*🎲-]", text):
        return False
    words, marks = read_words(text)
    pattern = _plain_pattern(counts=any(isinstance(word, int) or word == "a" for word in words))
    return "everyday" not in marks and not any(unknown for *_, unknown in pattern.findall(_evened(text)))


def _spelled_out(text: str) -> str:
    """Fold a line, and put its pictures of dice and the sign of "+1" into words."""
    text = re.sub("[⚀-⚅]", lambda die: f" {ord(die[0]) - ord('⚀') + 1}s ", fold(text[:200]))
    text = re.sub(r":die([1-6]):|\[([1-6])]", r" \1\2s ", text)  # People copy these forms from a screen.
    return re.sub(r"^(\D*)[+➕](?= ?\d)", r"\1 plus ", text)


def _punctuation(text: str) -> set[str]:
    patterns = {
        "talk": r'[?¿❓❔🤔"“”«»「」@]',
        "score": r"\d\s*[/:'’+=<>]\s*\d|[%$€£+#]",
        "x": "[×*✖]",
    }
    return {mark for mark, pattern in patterns.items() if re.search(pattern, text)}


def _evened(text: str) -> str:
    # Every pause becomes the same sign, so that a catalogue can tell "no, dudo" from "no dudo".
    text = re.sub("[,.;。、]", "!", text)
    text = re.sub(r"([^\W\d\u2e80-\U0010ffff])\1{2,}", r"\1", text)  # This turns "liaaar" into "liar".
    return re.sub(r"[\s_-]+", " ", text)


def _meanings(text: str) -> Iterator[list[str]]:
    pattern, meanings = _vocabulary()
    for phrase, digits, _ in pattern.findall(_evened(text)):
        yield meanings[phrase].split() if phrase else [digits if 0 < len(digits) <= 5 else UNKNOWN]


def _spaced(phrase: str) -> str:
    return re.sub(r"[\s_-]+", " ", phrase).strip()


@cache
def _vocabulary() -> tuple[re.Pattern[str], dict[str, str]]:
    """Build one pattern and one table of meanings, so that every language's words work everywhere."""
    meanings = dict(entry for language in LANGUAGES for part in PARTS for entry in entries(language, part))
    return _pattern(meanings), meanings


@cache
def _plain_pattern(*, counts: bool) -> re.Pattern[str]:
    """Build the pattern of the game's own words. A line that `counts` something may use more of them."""
    parts = ["plain-calls", *(["plain-filler", "numbers", "faces", "hands"] if counts else [])]
    phrases = [phrase for language in LANGUAGES for part in parts for phrase, _ in entries(language, part)]
    if counts:
        phrases += [
            phrase for phrase, means in _vocabulary()[1].items() if {"bid", "more"} & {*means.split()}
        ]
    return _pattern(phrases)


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """Build a pattern whose three groups match a known phrase, a number and an unknown word."""
    longest_first = sorted(phrases, key=len, reverse=True)
    unspaced = "|".join(re.escape(phrase) for phrase in longest_first if phrase[0] >= "\u2e80")
    spaced = "|".join(re.escape(phrase) for phrase in longest_first if phrase[0] < "\u2e80")
    # Match only whole numbers and whole words, except in scripts that put no spaces between words.
    phrase = rf"(?:{spaced})(?:(?<=!)|(?!{LETTER}))|{unspaced or '(?!)'}"
    return re.compile(rf"({phrase})(?!(?<=\d)\d)|(\d+)|({LETTER}+|\w)")


@cache
def _games() -> dict[str, str]:
    """Map the games' titles and other names, in every language, to the games."""
    names = {game: game for game in GAMES}
    for language in LANGUAGES:
        titles = catalogue(language, brief=True)[0]
        names |= {_spaced(fold(titles.get(f"game.{game}", (game,))[0])): game for game in GAMES}
        names |= dict(entries(language, "games"))
    return names
