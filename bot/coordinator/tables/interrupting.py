"""Ways to interrupt a game: `pause`, `redeal`, `stop`, and posting the `table` again."""

from bot.rules import Redeal
from bot.screens import Name, say
from bot.store import Draft
from bot.table import Table

from ..core.context import Ask, Refused, done
from ..core.deadlines import PAUSE
from ..core.requests import Answer
from . import playing as game
from .seating import must_host


def _not_a_duel(table: Table) -> None:
    if table.rules.game == "duel":
        raise Refused(say("no.duel-runs"))


async def pause(ask: Ask, draft: Draft) -> Answer:
    table = draft.table
    seat = table.seats[ask.seat_in(table)]
    if table.solo:
        raise Refused(say("no.pause-solo"))
    _not_a_duel(table)
    if seat.paused:
        raise Refused(say("no.paused-once"))
    if table.paused_until > ask.now:
        raise Refused(say("no.paused-now"))
    # An earlier pause in this same turn still counts, so the two are kept as one.
    earlier = max(0, table.paused_until - max(table.paused_at, table.turn_at))
    seat.paused, table.paused_at, table.paused_until = True, ask.now - earlier, ask.now + PAUSE
    table.redraw()
    return done(say("done.paused"))


def _vote(ask: Ask, table: Table) -> bool:
    """Count the asker in, and say whether every human still in now agrees."""
    ask.seat_in(table)
    if ask.tap and (ask.tap.turn < table.page_turn or ask.verb not in table.votes):
        raise Refused(say("no.stale"))
    voters = table.votes.setdefault(ask.verb, [])
    if ask.person.id not in voters:
        voters.append(ask.person.id)
        table.redraw()
    return all(seat.person in voters for seat in table.humans_in)


async def redeal(ask: Ask, draft: Draft) -> Answer:
    ask.seat_in(draft.table)
    _not_a_duel(draft.table)
    if not _vote(ask, draft.table):
        return done(say("done.voted"))
    game.play(draft, Redeal(), ask.now)
    return done(say("done.redealt"))


async def stop(ask: Ask, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "lobby":
        if ask.tap:
            raise Refused(say("no.stale"))
        if not (table.seeking or (ask.admin and not table.linked)):
            must_host(ask, table)
        game.finish(draft, "stopped", ask.now)
        return done(say("done.stopped"))

    if not table.solo:
        _not_a_duel(table)
    # An admin may not undo their own loss, and an anonymous one could be any of the players.
    interested = table.at_stake and (ask.person.shared or table.seat_of(ask.person.id) is not None)
    if ask.admin and not interested and not table.linked:
        game.finish(draft, "forced", ask.now)
    elif all(seat.person != ask.person.id for seat in table.humans_in):
        if ask.admin:
            raise Refused(say("no.stop-linked" if table.linked else "no.stop-interested"))
        raise Refused(say("no.stop-bystander"))
    elif _vote(ask, table):
        game.finish(draft, "stopped", ask.now)
    else:
        return done(say("done.voted"))
    return done(say("done.stopped"))


async def repost(ask: Ask, draft: Draft) -> Answer:
    showing = draft.table.showing_at(ask.place.address)
    if showing is None:
        raise Refused(say("no.table-elsewhere", place=Name(draft.table.showings[0].place.title)))
    # Each new copy deletes the buttons that someone may be about to tap.
    gap = 60 if draft.table.seat_of(ask.person.id) is None else 10
    if ask.now < showing.asked_at + gap and ask.place.owner is None:
        raise Refused(say("no.just-posted"))
    showing.asked_at = ask.now
    showing.repost()
    if showing.refused_at is not None:  # someone may just have given the permission back
        showing.wait_until = 0
    return done(say("done.reposted"))
