"""A tournament's board, from the sign-up to the champion."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.table import Entrant, Table, Tournament
from bot.table.tournament import FEWEST, MOST

from ..language.text import Name, Text, bold, joined, say
from ..screen import Button, Picture, Screen, Viewer, act
from ..words import ROW_MARKS, badge, countdown, duration, game_name
from .lobby import in_brief

_LISTED = 10  # on a line each; the rest run on


def _name(entrant: Entrant) -> Name:
    return Name(entrant.name, entrant.person)


def _names(entrants: Sequence[Entrant]) -> Text:
    return joined(map(_name, entrants))


def _title(table: Table) -> Text:
    return say("tournament.title", game=game_name(table.rules.game))


def _when(tournament: Tournament) -> Text:
    assert tournament.at
    local = datetime.fromtimestamp(tournament.at, ZoneInfo(tournament.zone))
    return (say(f"weekday.{local.weekday()}"), f" {local:%H:%M} ({tournament.zone})")


def _pool(table: Table, tournament: Tournament) -> list[Text]:
    if not (stake := table.rules.stake):
        return []
    pool = stake * sum(entrant.staked for entrant in tournament.entrants)
    terms = say("tournament.stake", n=stake, commission=table.setup.commission)
    return [(terms, " ", say("tournament.pool", n=pool)) if pool else terms]


def _standings(tournament: Tournament) -> list[Text]:
    def entry(place: int, entrant: Entrant) -> Text:
        return (place, ". ", _name(entrant), " ", entrant.points, " 💤" * entrant.sitting_out)

    entries = [entry(*each) for each in enumerate(tournament.standings, 1)]
    return [*entries[:_LISTED], *([joined(entries[_LISTED:], " · ")] if entries[_LISTED:] else [])]


def _sign_up(table: Table, tournament: Tournament, viewer: Viewer) -> tuple[list[Text], Text]:
    lines: list[Text] = [
        say("lobby.players", n=len(tournament.entrants), most=MOST),
        _names(tournament.entrants) or say("tournament.nobody"),
        "",
        say(
            "tournament.how",
            length=say("time.minutes", n=tournament.minutes),
            turn=duration(table.setup.turn_seconds),
        ),
        *in_brief(table.rules),
        say("tournament.by-dm" if tournament.by_dm else "tournament.in-threads"),
        *([say("tournament.weekly", when=_when(tournament))] if tournament.weekly else []),
    ]
    if tournament.at is None:
        starter = tournament.starter
        host = Name(starter.name, starter.id) if starter else say("name.forgotten")
        return lines, say("tournament.prompt.open", host=host, n=FEWEST)
    when = countdown(tournament.at, viewer.now)
    if table.reminded and tournament.entrants:
        return lines[:1] + lines[2:], say(
            "tournament.prompt.soon", when=when, names=_names(tournament.entrants)
        )
    return lines, say("tournament.prompt.at", time=_when(tournament), when=when)


def board(table: Table, viewer: Viewer) -> Screen:
    tournament = table.tournament
    assert tournament
    if not table.live:
        return _result(table, tournament)
    buttons = [
        Button(say("button.join"), act(table, "join"), style="success"),
        Button(say("button.leave"), act(table, "leave")),
    ]
    lines: list[Text]
    if tournament.stage == "sign-up":
        lines, prompt = _sign_up(table, tournament, viewer)
        buttons.append(Button(say("button.start"), act(table, "begin"), style="primary"))
    else:
        lines = _standings(tournament)
        prompt = say(f"tournament.prompt.{tournament.stage}", when=countdown(tournament.bell, viewer.now))
        if tournament.benched and tournament.stage != "final":
            prompt = (prompt, "\n", say("tournament.benched", names=_names(tournament.benched)))
    more = [Button(say("button.how"), act(table, "how"))]
    if tournament.by_dm and viewer.invite:
        more.append(Button(say("button.join-by-dm"), url=viewer.invite))
    pool = _pool(table, tournament)
    return Screen(
        [*lines, *(["", *pool] if pool else [])],
        title=_title(table),
        gist=pool,
        prompt=prompt,
        footer=say("tournament.key") if tournament.stage != "sign-up" else "",
        rows={"final": [], "bell": [buttons]}.get(tournament.stage, [buttons, more]),
        silent=False,
    )


def heats_over(table: Table) -> Screen:
    """What the board becomes when there is a champion."""
    assert table.tournament
    return Screen(_standings(table.tournament), title=say("tournament.heats-over"), tone="faded")


def _result(table: Table, tournament: Tournament) -> Screen:
    if not (podium := tournament.podium):
        by, reason = table.result.by, table.result.reason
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
            [why, *returned], title=_title(table), prompt=thanks if tournament.entrants else "", tone="faded"
        )
    lines: list[Text] = [
        (badge(each.place), " ", _name(each), ("  ", bold(each.prize), " 🪙") if each.prize else "")
        for each in podium
    ]
    # Everyone who sat at a table counts, since each of them paid any stake on sitting down.
    played = sum(
        each.staked if table.rules.stake else bool(each.met or each.heats) for each in tournament.entrants
    )
    lines += ["", say("tournament.summary", players=played, games=len(tournament.games))]
    if pool := table.rules.stake * sum(entrant.staked for entrant in tournament.entrants):
        lines.append(say("tournament.paid", n=pool, commission=pool - sum(each.prize for each in podium)))
    return Screen(
        lines,
        title=_title(table),
        prompt=say("tournament.champion", name=_name(podium[0])),
        tone="win",
        silent=False,
    )


def podium_picture(table: Table, *, drawn: bool) -> Screen:
    """With `drawn`, this is slow; call it off the event loop."""
    assert table.tournament
    podium = table.tournament.podium
    key = joined(
        ((ROW_MARKS[row], " ", each.place, " ", _name(each)) for row, each in enumerate(podium)), "  "
    )
    if not drawn:
        return Screen([key])
    from .. import pictures  # Pillow is slow to import

    png = pictures.podium([each.place for each in podium])
    return Screen([key], picture=Picture(png, (say("picture.podium"), " ", key), [key]))
