"""Lays out the buttons. Telegram gives a row's buttons equal widths, and cuts off what does not fit."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any
from unicodedata import east_asian_width
from urllib.parse import quote

from bot.screens import Button, Menu, Screen, Text

Key = dict[str, str]
# These are estimates, in pixels, for a group on a phone that is 390 wide.
_ROW, _MARGINS = 308, 14
_LETTERS = {
    **dict.fromkeys(" ijlíì.,:'’!¡", 3.9),
    **dict.fromkeys("frtI-()", 5.3),
    **dict.fromkeys("mwMWжмфшщыюЖМШЩЮ…", 12.2),
    "\ufe0f": 0,
    "\u20e3": 11,
}


@lru_cache(maxsize=2000)
def _width(label: str) -> float:
    return sum(
        _LETTERS.get(letter, 17 if east_asian_width(letter) == "W" else 9.8 if letter.isupper() else 8.4)
        for letter in label
    )


def _columns(keys: Sequence[Key]) -> int:
    """Returns how many of these can stand side by side."""
    return max(1, int(_ROW / (max(_width(key["text"]) for key in keys) + _MARGINS)))


def _grid(keys: list[Key], most: int) -> list[list[Key]]:
    columns = min(most, _columns(keys))
    return [keys[at : at + columns] for at in range(0, len(keys), columns)]


def _joined_to(row: list[Key], key: Key) -> bool:
    """Puts the key second in the row, if there is room."""
    if fits := len(row) < min(3, _columns([*row, key])):
        row.insert(1, key)
    return fits


def keyboard(screen: Screen, plain: Callable[[Text], str]) -> dict[str, Any] | None:
    def key(button: Button) -> Key:
        target = {"url": button.url} if button.url else {"callback_data": button.data}
        if button.shares:
            link = f"https://t.me/share/url?url={quote(button.url or '', safe='')}"
            target = {"url": link} if button.url else {"switch_inline_query": ""}
        style = {} if button.style == "plain" else {"style": button.style}
        return {"text": plain(button.label), **target, **style}

    rows: list[list[Key]] = []
    for row in screen.rows:
        if not isinstance(row, Menu):
            rows += _grid([*map(key, row)], len(row))
        elif not row.opens:
            rows += _grid([*map(key, row.choices)], row.columns)
        elif not (row.short and rows and _joined_to(rows[0], key(Button(row.short, row.opens)))):
            rows.append([key(Button(row.label, row.opens))])
    return {"inline_keyboard": rows} if rows else None
