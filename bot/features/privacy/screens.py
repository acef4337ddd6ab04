"""What is kept about a person, and Forget me."""

from bot.screens.language.text import Name, Text, say
from bot.screens.screen import Action, Button, Screen


def privacy_screen(keep_days: int, trace_days: int, list_days: int, contact: str) -> Screen:
    lines: list[Text] = [
        say("privacy.kept", n=keep_days),
        say("privacy.seasons"),
        say("privacy.tournaments"),
        say("privacy.side-calls"),
        say("privacy.alone"),
        "",
        say("privacy.forget", n=trace_days),
    ]
    lines += ["", say("privacy.house")]
    lines += ["", say("privacy.backups", n=list_days)]
    if contact:
        lines += ["", say("privacy.contact", contact=Name(contact))]
    button = Button(say("button.forget"), str(Action("forget")), style="danger")
    return Screen(lines, title=say("privacy.title"), rows=[[button]])


def forget_screen(stage: str) -> Screen:
    sure = Button(say("button.forget-sure"), str(Action("forget", "yes")), style="danger")
    keep = Button(say("button.forget-not"), str(Action("forget", "no")))
    return Screen([say(f"forget.{stage}")], rows=[[keep, sure]] if stage == "ask" else [])
