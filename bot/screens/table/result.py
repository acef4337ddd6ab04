"""The end of a game."""

from bot.rules import payout
from bot.table import Table

from ..games import display_of
from ..language.text import Code, Name, Text, bold, joined, large, say, small
from ..screen import Button, Screen, Viewer, act
from ..words import badge, countdown, name_of, names_of, short_seal, signed
from .removals import removals
from .reveal import recap


def result(table: Table, viewer: Viewer) -> Screen:
    assert table.view
    winner, by = table.view.winner, table.result.by
    rows = [viewer.remarks.next_game or Button(say("button.rematch"), act(table, "again"), style="primary")]
    footer = short_seal(table) if viewer.quiet else ""  # No earlier message stays in a quiet chat.
    check = Button(say("button.proof"), act(table, "proof"))
    queue: list[Text] = (
        ["", say("round.queue", names=names_of(table.series.next_up))] if table.series.next_up else []
    )
    if winner is None:
        lines = [
            say("result.forced-by", name=Name(by.name)) if by else say(f"result.{table.result.reason}"),
            *_stakes_when_off(table),
            *(remark(name_of(table.seats[seat])) for seat, remark in viewer.remarks.by_seat.items()),
        ]
        return Screen(
            [*lines, *queue], title=say("result.off"), footer=footer, rows=[[*rows, check]], tone="faded"
        )
    return Screen(
        [
            *_last_round(table, viewer),
            large(say("result.winner", name=name_of(table.seats[winner]))),
            *_standings(table, winner, viewer),
            *viewer.remarks.honours,
            *_tally(table),
            *queue,
            *_offer(table, viewer),
        ],
        footer=footer,
        rows=[
            rows,
            [Button(say("button.review"), act(table, "review")), check],
            *filter(None, [viewer.pastimes]),
        ],
        tone="win",
        silent=False,
    )


def _stakes_when_off(table: Table) -> list[Text]:
    if not table.rules.stake:
        return []
    if table.result.reason != "hidden":
        return [say("result.returned")]
    nets = zip(table.seats, table.nets_if_hidden, strict=True)
    return [("🪙 ", joined((name_of(seat), " ", signed(net)) for seat, net in nets))]


def proof(table: Table) -> Screen:
    lines: list[Text] = [
        say("result.proof", seal=Code(table.seal), secret=Code(table.result.secret or "")),
        "",
        say("result.check"),
    ]
    return Screen(lines, title=say("button.proof"))


def _offer(table: Table, viewer: Viewer) -> list[Text]:
    """Show that a stranger has offered a rematch."""
    offer = table.series.offer
    if offer is None or (seat := table.seat_of(offer.person)) is None:
        return []
    return ["", say("result.offer", name=name_of(table.seats[seat]), when=countdown(offer.until, viewer.now))]


def _last_round(table: Table, viewer: Viewer) -> list[Text]:
    last = table.play.last if viewer.quiet else None  # In quiet mode, the reveal is about to be deleted.
    return [*([recap(last, [*map(name_of, table.seats)])] if last else []), *removals(table)]


def _standings(table: Table, winner: int, viewer: Viewer) -> list[Text]:
    assert table.view
    names = [name_of(seat) for seat in table.seats]
    stake, view, display = table.rules.stake, table.view, display_of(table.rules)
    nets = payout(stake, len(names), winner, table.setup.commission)
    lines: list[Text] = []
    for seat, place in view.places.items():
        if seat == winner and not (stake or display.score(view, seat) or seat in viewer.remarks.by_seat):
            continue  # The heading has said all that there is to say.
        line: Text = (badge(place), " ", names[seat], display.score(view, seat))
        # A stranger could be recognised by their balance.
        if stake and table.kind == "strangers" and seat != viewer.seat:
            line = (line, "  ", bold(signed(nets[seat])))
        elif stake:
            line = say("result.chips", line=line, net=signed(nets[seat]), n=table.result.balances[seat])
        lines.append(viewer.remarks.by_seat[seat](line) if seat in viewer.remarks.by_seat else line)
    lines += map(small, display.tiebreak(view, names[winner]))
    if stake:
        lines.append(small(say("result.stake", n=stake, commission=-sum(nets), rate=table.setup.commission)))
    lines += viewer.remarks.under_the_places
    if table.setup.forfeit:
        losers = joined(names[seat] for seat in view.rules.variant.losers(view))
        lines += ["", say("result.forfeit", name=losers, forfeit=Name(table.setup.forfeit))]
    return lines


def _tally(table: Table) -> list[Text]:
    scores = sorted(table.series.tally.values(), key=lambda score: (-score.wins, -score.chips))
    games = sum(score.wins for score in scores)
    if games < 2:
        return []
    staked = any(score.chips for score in scores)
    entries = [
        say(
            "tally.chips" if staked else "tally.wins",
            name=Name(score.name),
            n=score.wins,
            net=signed(score.chips),
        )
        for score in scores[:12]
    ]
    return ["", say("tally", n=games), joined(entries, " · ")]
