"""Seats for computer players, and what they can teach: Hint and `review`."""

import asyncio

from bot import ai
from bot.rules import replay
from bot.screens import say
from bot.screens.answers.coach import hint_screen, review_screen
from bot.store import Draft

from ..core.context import Ask, Refused, done
from ..core.requests import Answer
from ..tables import playing as game
from ..tables.seating import add_computer, deal_in, keep_open, must_host, seat_computers
from .ratings import record_of


async def arrange(ask: Ask, draft: Draft) -> Answer:
    """The lobby's buttons. Each names the outcome, so that a double tap does what a single one does."""
    table = draft.table
    must_host(ask, table)
    if table.rules.stake:
        raise Refused(say("no.computer-staked"))
    seated = [seat for seat in table.seats if seat.computer]
    match ask.value.split():
        case [count] if table.solo and count.isdecimal():
            seat_computers(table, int(count))
        case [level] if table.solo and level in ai.LEVELS:
            for seat in seated:
                seat.computer = level
        case ["add", level, count] if level in ai.LEVELS and count == str(len(seated)):
            if len(table.seats) >= table.most_players:
                raise Refused(say("no.full", n=table.most_players))
            add_computer(table, level)
        case ["drop", person] if not table.solo and any(seat.person == person for seat in seated):
            table.seats = [seat for seat in table.seats if seat.person != person]
        case _:
            raise Refused(say("no.stale"))
    keep_open(table, ask.now)
    if table.rules.game == "duel" and len(table.seats) == 2 and not table.solo:
        await deal_in(ask.desk, draft)
    return done(say("done.rules"))


async def hint(ask: Ask, draft: Draft) -> Answer:
    table = draft.table
    me = game.seen_by(draft, ask.seat_in(table))
    if not table.solo or me.seat != me.view.turn:
        raise Refused(say("no.stale"))
    return Answer(hint_screen(me.view, ai.hint(me, table.notes, draft.secrets.handed)))


async def review(ask: Ask) -> Answer:
    desk = ask.desk
    draft = await desk.load(ask.tap.table if ask.tap else await desk.store.last_game_of(ask.person.id) or "")
    seat = draft.table.seat_of(ask.person.id) if draft and draft.table.phase == "over" else None
    if draft is None or seat is None:
        raise Refused(say("no.nothing-to-review"))
    record = await record_of(desk.store, draft)
    found = await asyncio.to_thread(lambda: ai.review(replay(record), seat))
    return Answer(review_screen(draft.table.rules.game, found))
