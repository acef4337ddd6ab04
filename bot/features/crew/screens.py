"""The crew's names and lines, and the page that shows how far someone has got."""

from bot.screens.language.text import Text, bold, say, small
from bot.screens.screen import Action, Button, Menu, Rows, Screen, act
from bot.screens.words import game_name, name_of
from bot.table import Seat, Table

from .members import CREW, Member
from .store import Progress


def title_of_member(member: Member) -> Text:
    return (member.emoji, " ", say(f"crew.{member.name}"))


def _game(member: Member) -> Text:
    return say("preset.pirate") if "wild" in member.options else game_name(member.game)


def saying(seat: Seat, member: Member, line: str) -> Text:
    return say("crew.says", name=name_of(seat), line=say(f"crew.{member.name}.{line}"))


def clue(member: Member, losses: int) -> Text:
    """The first loss earns a nudge, and the second gives the habit away."""
    which = "crew.no-habit" if member.habit is None else f"crew.{member.name}.clue.{min(losses, 2)}"
    return ("🔎 ", say(which))


def crew_button() -> Button:
    return Button(say("button.crew"), str(Action("crew")))


def play_button(member: Member, label: Text) -> Button:
    return Button(label, str(Action("crew", member.name)), style="primary")


def next_button(member: Member) -> Button:
    return play_button(member, say("button.face", name=title_of_member(member)))


def hiring_menu(table: Table, *, opens: bool) -> Rows:
    """Offer those who have no seat yet. With `opens`, a platform that has no drop-downs shows one button."""
    choices = [
        Button(title_of_member(each), act(table, "hire", each.name), note=say(f"level.{each.level}"))
        for each in CREW
        if table.seat_of(each.id) is None
    ]
    return [Menu(say("menu.crew"), choices, 2, act(table, "hire") if opens else None)] if choices else []


def progress_line(progress: Progress) -> Text:
    beaten = "".join(member.emoji for member in CREW[: progress.beaten])
    return (say("crew.progress", some=progress.beaten, every=len(CREW)), f" {beaten}".rstrip())


def roster(progress: Progress) -> Screen:
    lines: list[Text] = [say("crew.about"), ""]
    for number, member in enumerate(CREW):
        line: Text = (title_of_member(member), " · ", _game(member))
        if member != progress.next:
            lines.append(("✅ " if number < progress.beaten else "🔒 ", line))
            continue
        lines.append(("👉 ", bold(line)))
        if losses := progress.losses.get(member.name):
            lines.append(small(clue(member, losses)))
    rows: Rows = [[next_button(progress.next)]] if progress.next else []
    if beaten := CREW[: progress.beaten]:
        again = [Button(title_of_member(each), str(Action("crew", each.name))) for each in beaten]
        rows.append(Menu(say("menu.crew-again"), again, 3))
    if progress.next is None:
        lines += ["", say("crew.done")]
    return Screen(lines, title=say("crew.title"), rows=rows)
