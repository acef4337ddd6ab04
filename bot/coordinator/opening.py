"""Opening a table: `start`, `duel` and Rematch."""

import secrets
from contextlib import suppress

from msgspec.structs import replace

from bot.rules import make_rules, seal
from bot.screens import Button, Name, Screen, plain, say
from bot.screens.names import label, tidy
from bot.screens.text import joined
from bot.screens.typed import Arguments
from bot.store import Draft
from bot.table import House, Invitation, Person, Seat, Secrets, Showing, Table

from . import chips
from .ask import Ask, Refused, done
from .platform import Later, Unreachable
from .requests import Answer
from .seating import begin, join, new_seat, seat_computers
from .terms import change_terms, set_terms


async def _new_table(ask: Ask) -> tuple[Draft, House]:
    """An unsaved lobby with the asker as its host, if the house lets them open one here."""
    desk, place = ask.desk, ask.place
    house = await desk.store.house(place.community)
    if house.places and not {place.address, place.parent} & house.places.keys():
        raise Refused(say("no.not-here", places=joined(map(Name, [*house.places.values()][:5]))))
    if house.admins_start and not await ask.request.is_admin():
        raise Refused(say("no.admins-start"))
    if ask.request.lacks:
        raise Refused(say("no.permission", permissions=ask.request.lacks))
    secret, solo = desk.new_secret(), place.owner is not None
    table = Table(
        id=secrets.token_hex(8),
        rules=make_rules(house.game),
        turn_seconds=house.turn_seconds or desk.settings.turn_seconds,
        commission=desk.settings.commission,
        seal=seal(secret),
        showings=[Showing(replace(place, title=tidy(place.title, 40)))],
        touched=ask.now,
        seats=[] if ask.person.shared else [new_seat(ask, [])],
        solo=solo,
        quiet=house.quiet,
        stakes_allowed=desk.settings.stakes and house.stakes and not solo,
    )
    return Draft(table, Secrets(secret), request=None if ask.tap else ask.request.id), house


async def start(ask: Ask) -> Answer:
    desk = ask.desk
    arguments = {**ask.arguments, "game": "duel"} if ask.verb == "duel" else ask.arguments
    async with desk.lock(ask.place.address):
        if live := await desk.store.live_at(ask.place.address):
            async with desk.edit(live) as draft:
                if draft and draft.table.live:
                    draft.request = None if ask.tap else ask.request.id
                    return await _start_again(ask, draft, arguments)

        draft, house = await _new_table(ask)
        table = draft.table
        set_terms(table, arguments, house, fresh=True)
        _invite(ask, table)
        if table.seats:
            await chips.must_afford(ask, table.rules.stake)
        answer = done(say("done.opened"))
        if house.threads and ask.place.parent is None:
            answer = await _move_to_thread(ask, table) or answer
        if table.invitation and table.invitation.person:
            table.showings[0].ping = (table.invitation.person,)
        await desk.commit(draft)
        return answer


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
    if table.solo:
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
        if thread := await platform.open_thread(ask.place, plain(say("thread.title"))):
            table.showings = [Showing(thread)]
            for seat in table.seats:
                seat.place = thread.address
            link = Button(say("button.to-table"), url=platform.link(thread.address))
            return Answer(Screen([say("done.thread")], rows=[[link]]))
    return None


async def rematch(ask: Ask) -> Answer:
    assert ask.tap
    desk = ask.desk
    async with desk.lock(ask.place.address), desk.lock(ask.tap.table):
        old = await desk.store.load(ask.tap.table)
        if old is None or old.table.live or not old.table.showing_at(ask.place.address):
            raise Refused(say("no.over"))
        if old.table.showings[0].place.owner is None and ask.place.owner:
            raise Refused(say("no.rematch-there"))
        live = await desk.store.live_at(ask.place.address)
        if live is None:
            return await _open_rematch(ask, old)
        if live != old.table.rematch:
            raise Refused(say("no.busy-other"))
        async with desk.edit(live) as draft:  # someone else tapped first
            if draft is None or draft.table.phase != "lobby":
                raise Refused(say("no.busy-playing"))
            # The terms are those of the last game only while the lobby is on its first turn.
            ask.tap = ask.tap._replace(turn=0)
            return await join(ask, draft)


async def _open_rematch(ask: Ask, old: Draft) -> Answer:
    last = old.table
    if last.rematch:
        raise Refused(say("no.over"))
    if last.phase == "over" and all(seat.person != ask.person.id for seat in last.seats + last.queue):
        raise Refused(say("no.rematch-stranger"))
    draft, house = await _new_table(ask)
    table = draft.table
    table.rules, table.turn_seconds, table.tally = last.rules, last.turn_seconds, last.tally
    table.forfeit = last.forfeit if house.forfeits else ""
    set_terms(table, {}, house)
    await chips.must_afford(ask, table.rules.stake)

    if table.solo:
        seat_computers(table, len(last.seats) - 1)
    for seat in last.queue:
        affords = not table.rules.stake or await chips.balance(ask.desk, seat.person) >= table.rules.stake
        if affords and table.seat_of(seat.person) is None and len(table.seats) < table.most_players:
            name = label(seat.name, [other.name for other in table.seats])
            table.seats.append(Seat(seat.person, name, ask.place.address, seat.handle))
    if last.phase == "over":
        table.last_players = [
            seat for seat in last.seats if not (seat.computer or seat.gone or seat.person == ask.person.id)
        ]
    if table.rules.game == "duel" and table.last_players:
        table.invitation = Invitation(table.last_players[0].name, table.last_players[0].person)
    table.showings[0].ping = tuple(seat.person for seat in table.last_players)
    last.rematch = table.id
    await ask.desk.commit(old, draft)
    return done(say("done.opened"))
