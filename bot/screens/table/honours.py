"""What a result may add: new achievements, and the podium of the season that has just closed."""

from bot.table import Table

from ..language.text import Text, say
from .achievements import earned_lines
from .seasons import medal_lines, month_name


def honours(table: Table, viewer: int | None = None) -> list[Text]:
    earned, podium = table.result.earned, table.result.podium
    if table.kind == "strangers":  # the other's could be matched with their `stats`
        earned = {seat: names for seat, names in earned.items() if seat == viewer}
    lines: list[Text] = ["", *earned_lines(table, earned)] if earned else []
    if podium and podium.medals:
        lines += ["", say("season.over", month=month_name(podium.month)), *medal_lines(podium)]
    return lines
