"""Drawing a screen as a panel, with a key for each button."""

from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.text import Text as RichText

from bot.screens import KEYS, Bold, Button, Code, Face, Menu, Screen, Size, Text, Usage, plain, spans

_KEYS = ["".join(letters) for size in (1, 2) for letters in product(ascii_lowercase, repeat=size)]
_KEYS = [key for key in _KEYS if key not in [*KEYS]]
_BORDERS = {"plain": "blue", "true": "green", "lie": "red", "win": "yellow", "faded": "dim"}
_BUTTONS = {"plain": "", "primary": "bold", "success": "bold green", "danger": "bold red"}
_FACES = {"plain": "bold", "counted": "bold yellow", "dim": "dim"}


def _rich(text: Text) -> RichText:
    # The text is built from pieces, so that rich never reads a name as markup.
    result, weight = RichText(), ""
    for span in spans(text):
        match span:
            case Bold(on):
                weight = "bold" if on else ""
            case Face(value, look):  # The brackets mark counted dice where there is no colour.
                result.append(f" {value} " if look == "dim" else f"[{value}]", _FACES[look])
            case Size(large):
                result.style = result.style if result else "bold" if large else "dim"
            case Usage():
                result.append(f"“{plain(span)}”", "cyan")
            case Code():
                result.append(plain(span), "cyan")
            case _:
                result.append(plain(span), weight)
    return result


def _rows(screen: Screen) -> list[Sequence[Button]]:
    rows: list[Sequence[Button]] = []
    for row in screen.rows:
        if isinstance(row, Menu):
            rows.append([Button(row.label, row.opens, key="m")] if row.opens else row.choices)
        elif buttons := [button for button in row if button.data]:
            rows.append(buttons)
    return rows


def show(console: Console, screen: Screen) -> dict[str, Button]:
    """Print a screen, and return its buttons by key."""
    parts: list[RenderableType] = [_rich(line) for line in screen.lines]
    if screen.footer:
        parts += ["", RichText(plain(screen.footer), "dim", overflow="fold")]
    if screen.title or screen.tone != "plain":
        title = _rich(screen.title) or None
        width = min(console.width, 80)
        parts = [
            Panel(
                Group(*parts),
                title=title,
                title_align="left",
                border_style=_BORDERS[screen.tone],
                width=width,
            )
        ]
    if screen.prompt:
        parts.append(_rich(screen.prompt))

    keys: dict[str, Button] = {}
    free = iter(_KEYS)
    for row in _rows(screen):
        cells = []
        for button in row:
            key = button.key or next(free)
            keys[key] = button
            cells.append(
                RichText.assemble((f"{key})", "cyan"), " ", _rich(button.label), style=_BUTTONS[button.style])
            )
        grid = Columns(cells, padding=(0, 3))
        # A row that does not fit is listed, since wrapping it leaves a ragged grid.
        parts += [grid] if sum(cell.cell_len + 3 for cell in cells) - 3 <= console.width else cells
    console.print(Group(*parts))
    return keys
