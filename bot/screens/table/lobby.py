"""The lobby, and what it becomes when the game starts or never does."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.rules import OpeningRoll, Rules, table_rules
from bot.table import GamesPanel, Place, Seat, Table

from ..games import display_of, rule_lines, title_of
from ..language.text import Code, Name, Text, bold, joined, say, small
from ..screen import Action, Button, Screen, Viewer, act
from ..words import countdown, duration, name_of, names_of, short_seal
from .lobby_controls import game_choices, lobby_controls, value_words
from .telling import tell_me_button


def stake_lines(table: Table) -> list[Text]:
    lines: list[Text] = []
    if table.rules.stake:
        lines.append(say("lobby.stake", n=table.rules.stake, commission=table.setup.commission))
    if table.setup.forfeit:
        lines.append(say("lobby.forfeit", forfeit=Name(table.setup.forfeit)))
    return lines


def _seat(table: Table, seat: Seat) -> Text:
    if seat.computer:
        return say("lobby.computer", name=name_of(seat), level=say(f"level.{seat.computer}"))
    return say("lobby.host", name=name_of(seat)) if seat is table.host else name_of(seat)


def _links(table: Table) -> list[Text]:
    if len(table.chats) < 2 or table.kind == "friends":
        return []
    return [say("lobby.linked", places=joined(Name(showing.place.title) for showing in table.chats))]


def lobby(table: Table, viewer: Viewer) -> Screen:
    seats = [_seat(table, seat) for seat in table.seats]
    lines: list[Text] = [
        say("lobby.players", n=len(seats), most=table.most_players),
        *([joined(seats) or say("lobby.nobody")] if seats or not table.non_playing_host else []),
        *([say("lobby.runner", name=name_of(table.non_playing_host))] if table.non_playing_host else []),
        *_links(table),
        "",
        *stake_lines(table),
    ]
    # Some platforms show a menu as a grid of buttons, which have no room for these notes.
    if table.panel == GamesPanel():
        lines += [(bold(choice.label), " · ", choice.note) for choice in game_choices(table, viewer)]
    else:
        lines += _summary(table, viewer)
    return Screen(
        [*lines, ""],
        title=say(f"lobby.title@{table.rules.game}", game=title_of(table.rules)),
        prompt=_prompt(table, viewer),
        rows=lobby_controls(table, viewer),
        silent=False,
    )


def in_brief(rules: Rules) -> list[Text]:
    """Describe the game in one line, followed by any rules that differ from the defaults."""
    display, usual = display_of(rules), table_rules(rules.game).options
    changed = [
        say(f"setting.{name}", value=value_words(name, value))
        for name, value in rules.options.items()
        # Other lines give the size and the stake.
        if value != usual[name] and name not in (display.size, "stake")
    ]
    return [display.in_a_line(rules), *changed]


def _summary(table: Table, viewer: Viewer) -> list[Text]:
    rules, display, seconds = table.rules, display_of(table.rules), table.setup.turn_seconds
    # The estimate supposes that people answer at once.
    key = "lobby.length-solo" if table.solo else "lobby.length" if seconds <= 300 else "lobby.turn"
    length = say("time.minutes", n=display.minutes(rules, max(2, len(table.seats))))
    invite: list[Text] = ["", say("lobby.invite", link=Code(viewer.invite))] if viewer.invite else []
    return [*in_brief(rules), small(say(key, turn=duration(seconds), length=length)), *invite]


def _prompt(table: Table, viewer: Viewer) -> Text:
    if table.solo:
        return say("lobby.prompt.solo")
    host = name_of(table.host) if table.host else ""
    seated = {seat.person for seat in table.seats}
    if table.nudged and viewer.deadline:
        return say("lobby.prompt.lapsing", host=host, when=countdown(viewer.deadline, viewer.now))
    if table.lobby.starting:
        return say("lobby.prompt.starting")
    if unreached := [seat for seat in table.unproven if seat.unreached]:
        return say("lobby.prompt.unreached", names=names_of(unreached), host=host)
    if waiting := [seat for seat in table.lobby.asked_again if seat.person not in seated]:
        return say("lobby.prompt.again", names=names_of(waiting))
    if table.lobby.dm_failed:
        return say("lobby.prompt.dm-failed", host=host)
    if table.lobby.invitation:
        invited = Name(table.lobby.invitation.name, table.lobby.invitation.person)
        return say("lobby.prompt.invited", host=host, name=invited)
    back = [seat for seat in table.lobby.last_players if seat.person in seated]
    already: Text = (" ", say("lobby.prompt.seated", names=names_of(back))) if back else ""
    waiting = [seat for seat in table.lobby.last_players if seat.person not in seated]
    if waiting and len(seated) < table.most_players:
        return (say("lobby.prompt.rematch", names=names_of(waiting)), already)
    if table.kind == "friends" and len(seated) == len(table.chats):
        return say("lobby.prompt.friends", host=host) if len(seated) > 1 else say("lobby.prompt.share")
    if table.rules.variant.runs_to_the_end and table.host and not table.starts_itself:
        return say("lobby.prompt.duel", host=host)
    if len(seated) == table.most_players:
        return (say("lobby.prompt.full", host=host), already)
    return (say("lobby.prompt.ready", host=host), already) if len(seated) > 1 else say("lobby.prompt.open")


def opener_line(rolls: Sequence[OpeningRoll], names: Sequence[Name]) -> Text:
    """The dice of that roll are left out, since newcomers take them for everyone's hands."""
    totals = [sum(cup) for cup in rolls[-1]]
    return say("opening.opener", name=names[totals.index(max(totals))])


def started(table: Table, viewer: Viewer) -> Screen:
    """This message stays, so it has all that is said only once."""
    lines = [*rule_lines(table.rules), *display_of(table.rules).reference(), *stake_lines(table), ""]
    lines.append(opener_line(table.play.opening, [*map(name_of, table.seats)]))
    if viewer.replies:
        lines.append(small(say(f"opening.replies@{table.rules.game}")))
    unreached = viewer.dm_link and any(seat.unreached for seat in table.humans_in)
    return Screen(
        lines,
        title=say("opening.title", game=title_of(table.rules)),
        footer=short_seal(table),
        rows=[[Button(say("button.open-dm"), url=viewer.dm_link)]] if unreached else [],
    )


def closed(table: Table) -> Screen:
    if table.kind == "strangers":
        again = Button(
            say("button.search-again"), str(Action("queue", str(table.rules.stake))), style="primary"
        )
        if table.result.reason == "called":
            stake = (
                say("waiting.choice", n=table.rules.stake) if table.rules.stake else say("waiting.friendly")
            )
            return Screen(
                [say("waiting.called"), stake],
                rows=[[replace(again, label=say("button.play"))]],
                silent=False,
            )
        why = say(
            f"waiting.{table.result.reason if table.result.reason in ('lapsed', 'short') else 'cancelled'}"
        )
        return Screen(
            [why], rows=[[again, Button(say("button.play-solo"), str(Action("start")))]], tone="faded"
        )
    by, reason = table.result.by, table.result.reason
    buttons = [Button(say("button.new-game"), act(table, "again"), style="primary")]
    if reason == "lapsed" and all(showing.place.community for showing in table.showings):
        buttons.append(tell_me_button())  # The button is for anyone who came too late.
    return Screen(
        [say("closed.forced-by", name=Name(by.name)) if by else say(f"closed.{reason}")],
        rows=[buttons],
        tone="faded",
    )


def unposted(place: Place, *, our_fault: bool) -> Screen:
    return Screen(
        [say("closed.our-fault" if our_fault else "closed.unposted", place=Name(place.title))], silent=False
    )
