"""A tournament's board, from the sign-up to the champion."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.screens.games import title_of
from bot.screens.language.text import Link, Name, Text, Usage, bold, joined, large, plain, say, small
from bot.screens.screen import Action, Button, Picture, Rows, Screen, Viewer, act
from bot.screens.table.closing_picture import listed
from bot.screens.table.lobby import in_brief
from bot.screens.words import badge, countdown, duration, game_name
from bot.table import Table

from .model import FEWEST, MOST, Entrant, Regular, Tournament

_LISTED = 10  # This many entrants get a line each, and the rest share one.
_TABLES = 8
# The standings and tables get this many characters, and one table's line may take this many.
_ROOM, _TABLE_LINE = 3500, 320


def _name(entrant: Entrant) -> Name:
    return Name(entrant.name, entrant.person)


def _names(entrants: Sequence[Entrant]) -> Text:
    return joined(map(_name, entrants))


def title_of_board(tournament: Tournament) -> Text:
    usual = say("tournament.title", game=title_of(tournament.rules))
    return (Name(tournament.name), " ", usual) if tournament.name else usual


def day_and_time(at: float, zone: str) -> Text:
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return (say(f"weekday.{local.weekday()}"), f" {local:%H:%M}")


def when(tournament: Tournament) -> Text:
    assert tournament.at
    return (day_and_time(tournament.at, tournament.zone), f" ({tournament.zone})")


def stake_lines(tournament: Tournament) -> list[Text]:
    if not (stake := tournament.rules.stake):
        return []
    pool = stake * sum(entrant.staked for entrant in tournament.entrants)
    terms = say("tournament.stake", n=stake, commission=tournament.setup.commission)
    return [(terms, " ", say("tournament.pool", n=pool)) if pool else terms]


def _standings(tournament: Tournament) -> list[Text]:
    def entry(place: int, entrant: Entrant) -> Text:
        return (place, ". ", _name(entrant), " ", entrant.points, " 💤" * entrant.sitting_out)

    standings = tournament.standings
    entries = [entry(*each) for each in enumerate(standings, 1)]
    if (
        tournament.stage in ("heats", "bell")
        and tournament.live
        and len(finalists := tournament.finalists) > 1
    ):
        entries.insert(standings.index(finalists[-1]) + 1, say("tournament.cut"))
    return [*entries[:_LISTED], *([joined(entries[_LISTED:], " · ")] if entries[_LISTED:] else [])]


def _tables(tournament: Tournament, links: Mapping[str, str]) -> list[Text]:
    """List who is at which table, the leaders' first. Many long names leave room for only a few."""
    seated: dict[str, list[Entrant]] = {}
    for entrant in tournament.standings:
        if entrant.table:
            seated.setdefault(entrant.table, []).append(entrant)
    room = _ROOM - sum(2 * len(each.name) + 12 for each in tournament.entrants)
    most = min(_TABLES, max(0, room // _TABLE_LINE))
    lines: list[Text] = []
    for heat, players in [*seated.items()][:most]:
        is_final = tournament.stage == "final"
        title = say("heat.final") if is_final else say("heat.title", n=tournament.games.index(heat) + 1)
        lines.append(("🎲 ", Link(links[heat], title) if heat in links else title, ": ", _names(players)))
    return [
        *lines,
        *([small(say("tournament.more-tables", n=len(seated) - most))] if len(seated) > most else []),
    ]


def _results(tournament: Tournament) -> list[Text]:
    won = [
        say("tournament.won", name=Name(each.person.name), number=each.number) for each in tournament.results
    ]
    return [small(say("tournament.latest", results=joined(won, " · ")))] if won else []


def _sign_up_lines(tournament: Tournament) -> list[Text]:
    champions = joined(Name(each.name) for each in tournament.champions)
    # The entrants are not listed if the prompt names them, or has too many other names.
    is_crowded = len(tournament.entrants) + len(_called(tournament)) > MOST
    entrants = (
        []
        if _is_reminding(tournament) or is_crowded
        else [_names(tournament.entrants) or say("tournament.nobody")]
    )
    return [
        say("lobby.players", n=len(tournament.entrants), most=MOST),
        *entrants,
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
        *([say("tournament.weekly", when=when(tournament))] if tournament.weekly else []),
        *([say("tournament.champions", names=champions)] if champions else []),
    ]


def _is_reminding(tournament: Tournament) -> bool:
    return bool(tournament.at and tournament.reminded and tournament.entrants)


def _called(tournament: Tournament) -> list[Regular]:
    return tournament.awaited if tournament.called_at else []


def _sign_up_prompt(tournament: Tournament, now: float) -> Text:
    """Everyone who may be pinged is named here, and nobody twice."""
    lines: list[Text] = []
    named = {each.person for each in tournament.entrants} if _is_reminding(tournament) else set()
    if (news := tournament.news) and not (news.kind == "skipped" and tournament.called_at):
        back = {each.person for each in tournament.entrants} if news.kind != "changed" else set()
        if told := [Name(each.name, each.id) for each in news.people if each.id not in named | back]:
            lines.append(say(f"tournament.news.{news.kind}", names=joined(told)))
            named |= {each.id for each in news.people}
    if called := [Name(each.name, each.person) for each in _called(tournament) if each.person not in named]:
        lines.append(say("tournament.call", names=joined(called)))
    if tournament.at is None:
        starter = tournament.starter
        host = Name(starter.name, starter.id) if starter else say("name.forgotten")
        lines.append(say("tournament.prompt.open", host=host, n=FEWEST))
    elif _is_reminding(tournament):
        names = _names(tournament.entrants)
        lines.append(say("tournament.prompt.soon", when=countdown(tournament.at, now), names=names))
    else:
        lines.append(say("tournament.prompt.at", time=when(tournament), when=countdown(tournament.at, now)))
    return joined(lines, "\n")


def _running_prompt(tournament: Tournament, now: float) -> Text:
    lines = [say(f"tournament.prompt.{tournament.stage}", when=countdown(tournament.bell, now))]
    for key, entrants in (
        ("tournament.benched", tournament.benched),
        ("tournament.absent", tournament.absent),
    ):
        if entrants and tournament.stage != "final":
            lines.append(say(key, names=_names(entrants)))
    return joined(lines, "\n")


def _controls(tournament: Tournament) -> Rows:
    join = act(tournament, "join")
    first = [
        Button(say("button.join"), join, style="success"),
        Button(say("button.leave"), act(tournament, "leave")),
    ]
    how = Button(say("button.how"), act(tournament, "how"))
    if tournament.stage != "sign-up":
        return (
            [first, [how]] if tournament.stage == "heats" else [first] if tournament.stage == "bell" else []
        )
    start = Button(say("button.start"), act(tournament, "begin"), style="primary")
    answers = [
        Button(say("button.in"), act(tournament, "join", "in"), style="success"),
        Button(say("button.calls-off"), str(Action("calls", "off", tournament.series))),
    ]
    change = Button(say("button.change"), act(tournament, "change"))
    return [*([answers] if _called(tournament) else []), [*first, start], [how, change]]


def board(tournament: Tournament, viewer: Viewer, links: Mapping[str, str] = {}) -> Screen:
    """`links` lead to the heats that can be watched, by their ids."""
    if not tournament.live:
        return _result(tournament)
    if tournament.stage == "sign-up":
        blocks, prompt = [_sign_up_lines(tournament)], _sign_up_prompt(tournament, viewer.now)
    else:
        blocks = [_standings(tournament), _tables(tournament, links) + _results(tournament)]
        prompt = _running_prompt(tournament, viewer.now)
    return Screen(
        [line for block in (*blocks, stake_lines(tournament)) if block for line in (*block, "")],
        title=title_of_board(tournament),
        prompt=prompt,
        footer=say("tournament.key") if tournament.stage != "sign-up" else "",
        rows=_controls(tournament),
        silent=False,
    )


def heats_over(tournament: Tournament) -> Screen:
    """Draw the last standings, which replace the board once there is a champion."""
    return Screen(_standings(tournament), title=say("tournament.heats-over"), tone="faded")


def _last_week(tournament: Tournament) -> list[Text]:
    return [say("tournament.last-week")] if tournament.is_last else []


def _result(tournament: Tournament) -> Screen:
    if not (podium := tournament.podium):
        is_ours = tournament.reason == "lapsed" and tournament.at  # Nobody else has to start a planned one.
        by, reason = tournament.ended_by, "missed" if is_ours else tournament.reason
        why = (
            say("tournament.off.forced-by", name=Name(by.name))
            if by
            else say(f"tournament.off.{reason}", n=FEWEST)
        )
        returned = [say("result.returned")] if any(entrant.staked for entrant in tournament.entrants) else []
        thanks = (
            say("tournament.thanks", names=_names(tournament.entrants))
            if tournament.stage == "sign-up"
            else ""
        )
        return Screen(
            [why, *returned, *_last_week(tournament)],
            title=title_of_board(tournament),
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
        [*lines, *_last_week(tournament)],
        title=title_of_board(tournament),
        prompt=large(say("tournament.champion", name=_name(podium[0]))),
        tone="win",
        silent=False,
    )


def podium_picture(tournament: Tournament, drawn: bool) -> Screen:
    """Show the podium. With `drawn` it paints a picture, which is slow, so call it off the event loop."""
    from bot.screens.pictures import Player, can_draw, podium  # Pillow is slow to import.

    language, title = tournament.home.language, tournament.name or tournament.home.place.title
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
