"""Taking a person out of every table that names them. `bot/table/mentions.py` says where that can be."""

import secrets
from collections.abc import Collection
from contextlib import AsyncExitStack

from bot.coordinator.core.core import Core
from bot.coordinator.tables import playing
from bot.coordinator.tables.seating import unseat
from bot.features.tournaments.running import with_tables
from bot.rules import Leave
from bot.screens import plain, say
from bot.store import Draft
from bot.table import Named, Table
from bot.table.mentions import names_in, people_in, replace_names, replace_person

from .old_rows import update_old_rows


def nobody() -> str:
    """Return a stand-in's id that leads back to no one."""
    return f"forgotten:{secrets.token_hex(8)}"


async def forget(core: Core, person: str, handle: str | None = None) -> bool:
    """Erase someone who has asked for it, and say whether that is done.

    Only a game that they are still playing can delay it, and they are taken out of all the rest meanwhile.
    """
    store = core.store
    await update_old_rows(core)
    async with core.tables.lock(f"forget {person}"):
        if not (await store.people.profile(person)).forgetting:  # Another call got here first.
            return True
        names = await store.people.handles(person) | ({f"@{handle}"} if handle else set())
        alias = await store.people.alias(person)
        for table_id in await store.naming(person):
            if draft := await core.tables.load(table_id):
                names |= names_in(draft.table, person)
                await _forget_at(core, draft.table, person, alias, names)
        for table_id in await inviting_by_handle(core, names):
            async with core.tables.edit(table_id) as draft:
                if draft and draft.table.lobby.invitation:
                    draft.end("declined", core.clock.now())
                    replace_names(draft.table, names, _someone())
        if erased := await store.people.erase(person, core.clock.now()):
            await store.lists.save(core.clock.now())  # The list of bans says whose names are gone.
        return erased


async def inviting_by_handle(core: Core, handles: Collection[str]) -> list[str]:
    """Return the lobbies that invite one of these @handles. They have no id for the index to hold."""
    found, folded = [], {each.casefold() for each in handles if each.startswith("@")}
    for table_id in await core.store.inviting() if folded else ():
        draft = await core.tables.load(table_id)
        invitation = draft.table.lobby.invitation if draft else None
        if invitation and invitation.handle and f"@{invitation.handle}".casefold() in folded:
            found.append(table_id)
    return found


async def _forget_at(core: Core, table: Table, person: str, alias: str, names: set[str]) -> None:
    """A live board looks its players up in the heats that it has in play, so those change together."""
    async with AsyncExitStack() as locks:
        board_id = table.heat.tournament if table.heat else table.id
        found = await with_tables(core, locks, board_id) if table.heat or table.tournament else None
        drafts = [found[0], *found[1]] if found else []
        if not (together := any(draft.table.id == table.id for draft in drafts)):
            await locks.aclose()
            drafts = [*filter(None, [await locks.enter_async_context(core.tables.locked(table.id))])]
        theirs = [draft for draft in drafts if person in people_in(draft.table)]
        for draft in theirs:
            _withdraw(draft, person, core.clock.now())
        if not any(_is_playing(draft.table, person) for draft in theirs):
            for draft in theirs:
                if not draft.table.live and draft.table.seat_of(person) is not None:
                    draft.table.setup.forfeit = ""  # It may be about them without using their name.
                forfeit = draft.table.setup.forfeit
                replace_names(draft.table, names, _someone())
                if draft.table.phase == "lobby" and draft.table.setup.forfeit != forfeit:
                    draft.table.setup.forfeit, draft.table.setup.forfeit_by = (
                        "",
                        None,
                    )  # Nobody joined on that.
                anonymise(draft.table, person, alias if together or draft.table.live else nobody())
        await core.tables.commit(*drafts)


def _is_playing(table: Table, person: str) -> bool:
    return table.phase == "playing" and any(seat.person == person for seat in table.humans_in)


def _withdraw(draft: Draft, person: str, now: float) -> None:
    """Take a person out of whatever they can leave without a loss."""
    table = draft.table
    if not table.live:
        return
    seat = next((seat for seat in table.seated_or_hosting if seat.person == person), None)
    if table.tournament:
        if entrant := table.tournament.entrant(person):
            table.tournament.withdraw(entrant)
    elif _has_to_themselves(table, person):
        draft.end("stopped", now)
    elif seat and (table.phase == "lobby" or seat is table.runner):
        unseat(draft, seat, now)
    elif table.lobby.invitation and table.lobby.invitation.person == person:
        draft.end("declined", now)
    elif seat and _is_playing(table, person) and not (table.at_stake or table.showing_for(seat)):
        # Whoever hides this game from them could otherwise keep it waiting for ever.
        table.play.rated = False
        if playing.play(draft, Leave(table.seats.index(seat)), now):
            draft.end("unseen", now)


def _has_to_themselves(table: Table, person: str) -> bool:
    alone = all(seat.person == person for seat in table.humans_in)
    return alone and all(showing.place.owner == person for showing in table.chats)


def anonymise(table: Table, person: str, stand_in: str) -> None:
    """The other players keep their record of the game, with a stand-in in the person's seat."""
    if (number := table.seat_of(person)) is not None:
        table.seats[number].gone, table.night.offer = True, None
        table.result.ratings.pop(number, None)
        table.result.earned.pop(number, None)
    replace_person(table, person, Named(stand_in, _someone()))
    if table.live:
        table.redraw()


def _someone() -> str:
    return plain(say("name.forgotten"))
