"""Opening a table with `start` or `duel`."""

from contextlib import suppress

from bot.screens import Button, Screen, plain, say
from bot.screens.language.names import label
from bot.screens.language.typed import Arguments
from bot.store import Draft
from bot.table import House, Invitation, Person, Table

from ..core.context import Ask, Refused, done
from ..core.platform import Later, Unreachable
from ..core.requests import Answer
from ..features import chips, matching
from . import playing as game
from .new import blank_table, house_allowing
from .seating import add_computer, begin, deal_in, new_seat
from .setting_up import change_terms, set_terms


async def new_table(ask: Ask) -> tuple[Draft, House]:
    """An unsaved lobby with the asker as its host, if the house lets them open one here."""
    house = await house_allowing(ask)
    draft = blank_table(ask, ask.place, house)
    table = draft.table
    table.seats = [] if ask.person.shared else [await new_seat(ask, [])]
    if ask.place.owner:
        table.solo, table.stakes_allowed = True, False
    return draft, house


async def start(ask: Ask) -> Answer:
    desk = ask.desk
    if ask.verb == "duel" and ask.place.owner and desk.settings.queue:
        return await matching.enter(ask)
    arguments = {**ask.arguments, "game": "duel"} if ask.verb == "duel" else ask.arguments
    async with desk.lock(ask.place.address):
        if live := await desk.store.live_at(ask.place.address):
            async with desk.edit(live) as draft:
                if draft and draft.table.live:
                    draft.request = None if ask.tap else ask.request.id
                    return await _start_again(ask, draft, arguments)

        draft, house = await new_table(ask)
        table = draft.table
        set_terms(table, arguments, house, fresh=True)
        _invite(ask, table)
        if table.seats:
            await chips.must_afford(ask, table.rules.stake)
        answer = done(say("done.opened"))
        if house.threads and ask.place.parent is None:
            answer = await _move_to_thread(ask, table) or answer
        if table.invitation and table.invitation.person:
            table.showings[0].call = (table.invitation.person,)
        await desk.commit(draft)
        return answer


async def practise(ask: Ask) -> Answer:
    """A short game against an easy computer, with a tip at each turn of its first round."""
    if not ask.place.owner:
        raise Refused(say("no.stale"))
    async with ask.desk.lock(ask.place.address):
        async with ask.desk.edit(await ask.desk.store.live_at(ask.place.address) or "") as lobby:
            if lobby and not (lobby.table.solo and lobby.table.phase == "lobby"):
                raise Refused(say("no.dm-busy"))
            if lobby:
                game.finish(lobby, "stopped", ask.now)
        draft, house = await new_table(ask)
        add_computer(draft.table, "easy")
        set_terms(draft.table, {"dice": 3, "raise": "quantity"}, house, fresh=True)
        draft.table.guided = True
        await deal_in(ask.desk, draft)
        await ask.desk.commit(draft)
    return done(say("done.started"))


async def _start_again(ask: Ask, draft: Draft, arguments: Arguments) -> Answer:
    """From a lobby's host, `start` changes the terms or begins the game. Anyone else is shown the table."""
    table = draft.table
    if table.phase == "lobby" and table.host and table.host.person == ask.person.id and not ask.tap:
        if arguments:
            answer = await change_terms(ask, table, arguments)
            _invite(ask, table)
            return answer
        if len(table.seats) > 1:
            return await begin(ask, draft)
    showing = table.showing_at(ask.place.address)
    assert showing
    if ask.place.owner:
        showing.repost()
        return done(say("done.reposted"))
    link = ask.desk.platform(ask.place.address).link(ask.place.address, showing.message)
    rows = [[Button(say("button.to-table"), url=link)]] if link else []
    return Answer(Screen([say(f"no.busy-{table.phase}")], rows=rows))


def _invite(ask: Ask, table: Table) -> None:
    opponent = ask.arguments.get("opponent")
    if opponent is None:
        return
    if table.solo or not table.seats:
        raise Refused(say("no.duel-in-dm" if table.solo else "no.shared"))
    if isinstance(opponent, Person):
        if opponent.shared:
            raise Refused(say("no.duel-bot"))
        invitation = Invitation(label(opponent.name), opponent.id)
    elif (handle := str(opponent)).startswith("@") and handle[1:].isidentifier() and len(handle) <= 33:
        invitation = Invitation(handle, handle=handle[1:])
    else:
        raise Refused(say("no.duel-whom"))
    if invitation.is_for(ask.person):
        raise Refused(say("no.duel-self"))
    table.invitation = invitation


async def _move_to_thread(ask: Ask, table: Table) -> Answer | None:
    """None if no thread can be had, and then the game is played where it was asked for."""
    platform = ask.desk.platform(ask.place.address)
    with suppress(Later, Unreachable):
        if thread := await platform.open_thread(
            ask.place, plain(say("thread.title"), table.showings[0].language)
        ):
            table.showings[0].place = thread
            for seat in table.seats:
                seat.place = thread.address
            link = Button(say("button.to-table"), url=platform.link(thread.address))
            return Answer(Screen([say("done.thread")], rows=[[link]]))
    return None
