"""A tournament's board, from the sign-up to the champion."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.screens.games import title_of
from bot.screens.language.text import Name, Text, Usage, bold, joined, large, plain, say
from bot.screens.screen import Button, Picture, Screen, Viewer, act
from bot.screens.table.closing_picture import listed
from bot.screens.table.lobby import in_brief
from bot.screens.words import badge, countdown, duration, game_name
from bot.table import Table

from .model import FEWEST, MOST, Entrant, Tournament

_LISTED = 10  # This many entrants get a line each, and the rest share one.


def _name(entrant: Entrant) -> Name:
    return Name(entrant.name, entrant.person)


def _names(entrants: Sequence[Entrant]) -> Text:
    return joined(map(_name, entrants))


def _title(tournament: Tournament) -> Text:
    return say("tournament.title", game=title_of(tournament.rules))


def _when(tournament: Tournament) -> Text:
    assert tournament.at
    local = datetime.fromtimestamp(tournament.at, ZoneInfo(tournament.zone))
    return (say(f"weekday.{local.weekday()}"), f" {local:%H:%M} ({tournament.zone})")


def _pool(tournament: Tournament) -> list[Text]:
    if not (stake := tournament.rules.stake):
        return []
    pool = stake * sum(entrant.staked for entrant in tournament.entrants)
    terms = say("tournament.stake", n=stake, commission=tournament.setup.commission)
    return [(terms, " ", say("tournament.pool", n=pool)) if pool else terms]


def _standings(tournament: Tournament) -> list[Text]:
    def entry(place: int, entrant: Entrant) -> Text:
        return (place, ". ", _name(entrant), " ", entrant.points, " 💤" * entrant.sitting_out)

    entries = [entry(*each) for each in enumerate(tournament.standings, 1)]
    return [*entries[:_LISTED], *([joined(entries[_LISTED:], " · ")] if entries[_LISTED:] else [])]


def _sign_up(tournament: Tournament, viewer: Viewer) -> tuple[list[Text], Text]:
    lines: list[Text] = [
        say("lobby.players", n=len(tournament.entrants), most=MOST),
        _names(tournament.entrants) or say("tournament.nobody"),
        "",
        say(
            "tournament.how",
            length=say("time.minutes", n=tournament.minutes),
            turn=duration(tournament.setup.turn_seconds),
        ),
        *in_brief(tournament.rules),
        say("tournament.by-dm")
        if tournament.by_dm
        else (say("tournament.in-threads"), " ", say("lobby.dms")),
        *([say("tournament.weekly", when=_when(tournament))] if tournament.weekly else []),
    ]
    if tournament.at is None:
        starter = tournament.starter
        host = Name(starter.name, starter.id) if starter else say("name.forgotten")
        return lines, say("tournament.prompt.open", host=host, n=FEWEST)
    when = countdown(tournament.at, viewer.now)
    if tournament.reminded and tournament.entrants:
        return lines[:1] + lines[2:], say(
            "tournament.prompt.soon", when=when, names=_names(tournament.entrants)
        )
    return lines, say("tournament.prompt.at", time=_when(tournament), when=when)


def board(tournament: Tournament, viewer: Viewer) -> Screen:
    if not tournament.live:
        return _result(tournament)
    buttons = [
        Button(say("button.join"), act(tournament, "join"), style="success"),
        Button(say("button.leave"), act(tournament, "leave")),
    ]
    lines: list[Text]
    if tournament.stage == "sign-up":
        lines, prompt = _sign_up(tournament, viewer)
        buttons.append(Button(say("button.start"), act(tournament, "begin"), style="primary"))
    else:
        lines = _standings(tournament)
        prompt = say(f"tournament.prompt.{tournament.stage}", when=countdown(tournament.bell, viewer.now))
        if tournament.benched and tournament.stage != "final":
            prompt = (prompt, "\n", say("tournament.benched", names=_names(tournament.benched)))
    more = [Button(say("button.how"), act(tournament, "how"))]
    pool = _pool(tournament)
    return Screen(
        [*lines, *(["", *pool] if pool else []), ""],
        title=_title(tournament),
        prompt=prompt,
        footer=say("tournament.key") if tournament.stage != "sign-up" else "",
        rows={"final": [], "bell": [buttons]}.get(tournament.stage, [buttons, more]),
        silent=False,
    )


def heats_over(tournament: Tournament) -> Screen:
    """Draw the last standings, which replace the board once there is a champion."""
    return Screen(_standings(tournament), title=say("tournament.heats-over"), tone="faded")


def _result(tournament: Tournament) -> Screen:
    if not (podium := tournament.podium):
        by, reason = tournament.ended_by, tournament.reason
        why = (
            say("tournament.off.forced-by", name=Name(by.name))
            if by
            else say(f"tournament.off.{reason}", n=FEWEST)
        )
        returned = [say("result.returned")] if any(entrant.staked for entrant in tournament.entrants) else []
        thanks = (
            say("tournament.thanks", names=_names(tournament.entrants)) if reason in ("few", "lapsed") else ""
        )
        return Screen(
            [why, *returned],
            title=_title(tournament),
            prompt=thanks if tournament.entrants else "",
            tone="faded",
        )
    lines: list[Text] = [
        (badge(each.place), " ", _name(each), ("  ", bold(each.prize), " 🪙") if each.prize else "")
        for each in podium
    ]
    # Everyone who sat at a table counts, since each of them paid any stake on sitting down.
    played = sum(
        each.staked if tournament.rules.stake else bool(each.met or each.heats)
        for each in tournament.entrants
    )
    lines += ["", say("tournament.summary", players=played, games=len(tournament.games))]
    if pool := tournament.rules.stake * sum(entrant.staked for entrant in tournament.entrants):
        lines.append(say("tournament.paid", n=pool, commission=pool - sum(each.prize for each in podium)))
    return Screen(
        lines,
        title=_title(tournament),
        prompt=large(say("tournament.champion", name=_name(podium[0]))),
        tone="win",
        silent=False,
    )


def podium_picture(tournament: Tournament, drawn: bool) -> Screen:
    """Show the podium. With `drawn` it paints a picture, which is slow, so call it off the event loop."""
    from bot.screens.pictures import Player, can_draw, podium  # Pillow is slow to import.

    language, title = tournament.showings[0].language, tournament.showings[0].place.title
    players = [Player(each.place, plain(_name(each), language)) for each in tournament.podium]
    if not drawn:
        return Screen([listed(players)])
    unnamed = listed(player for player in players if not can_draw(player.name))
    alt = (say("picture.podium"), " · ", listed(players))
    return Screen([*filter(None, [unnamed])], picture=Picture(podium(players, title), alt, [listed(players)]))


def which_to_end(table: Table | None, boards: Sequence[Tournament], now: float) -> Screen:
    lines: list[Text] = [say("end.which")]
    if table:
        lines.append((Usage("end", "table"), " · ", game_name(table.rules.game)))
    for number, board in enumerate(boards, 1):
        at = board.at if board.stage == "sign-up" else None
        title = say("tournament.title", game=game_name(board.rules.game))
        command = Usage("end", f"tournament number={number}" if len(boards) > 1 else "tournament")
        lines.append((command, " · ", title, (" · ", countdown(at, now)) if at else ""))
    return Screen(lines)
