"""Screens with some of their controls left out, for when a platform refuses those."""

from collections.abc import Collection

from msgspec.structs import replace

from .language.text import say, spans
from .screen import Action, Button, Menu, Rows, Screen, in_rows

MENUS, LINKS, BUTTONS = "drop-down menus", "link buttons", "buttons"


def without(screen: Screen, parts: Collection[str]) -> Screen:
    if MENUS in parts:
        screen = replace(screen, rows=_menus_as_buttons(screen))
    if LINKS in parts:
        rows = [
            row if isinstance(row, Menu) else [each for each in row if not each.url] for row in screen.rows
        ]
        screen = replace(screen, rows=[row for row in rows if row])
    if BUTTONS in parts and screen.rows:
        advice = [spans(say("no.buttons"), screen.language)] if _has_a_tables_buttons(screen) else []
        screen = replace(screen, lines=[*screen.lines, *advice], rows=())
    return screen


def _menus_as_buttons(screen: Screen) -> Rows:
    """A menu becomes the button that opens it, or else as many of its choices as there is room for."""
    rows: Rows = []
    for number, row in enumerate(screen.rows):
        if not isinstance(row, Menu):
            rows.append(row)
        elif row.opens:
            rows.append([Button(row.label, row.opens)])
        else:
            room = 5 - len(rows) - len(screen.rows[number + 1 :])
            rows += in_rows(row.choices, 5)[:room]
    return rows


def _has_a_tables_buttons(screen: Screen) -> bool:
    buttons = (each for row in screen.rows for each in (row.choices if isinstance(row, Menu) else row))
    return any((action := Action.parse(button.data)) and action.table for button in buttons)
