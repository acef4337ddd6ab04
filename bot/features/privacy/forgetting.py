"""Taking a person out of every record that names them. `bot/table/mentions.py` says where names can be."""

import secrets
from collections.abc import Collection
from contextlib import AsyncExitStack

from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.tables import playing
from bot.coordinator.tables.seating import unseat
from bot.rules import Leave
from bot.screens import plain, say
from bot.store import Draft
from bot.table import Named, Shown, Table
from bot.table.mentions import names_in, people_in, replace_names, replace_person

from .hooks import FORGET_SEAT, HANDLES, LOCK_TOGETHER, WITHDRAW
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
    async with core.lock(f"forget {person}"):
        if not (await store.people.profile(person)).forgetting:  # Another call got here first.
            return True
        names = await handles_of(core, person) | ({f"@{handle}"} if handle else set())
        alias = await store.people.alias(person)
        for table_id in await store.naming(person):
            if change := await core.records.load(table_id):
                names |= names_in(change.record, person)
                await _forget_at(core, change.record, person, alias, names)
        for table_id in await inviting_by_handle(core, names):
            async with core.tables.edit(table_id) as draft:
                if draft and draft.table.lobby.invitation:
                    draft.end("declined", core.clock.now())
                    replace_names(draft.table, names, _someone())
        await store.ledger.fold_wallet(person, core.clock.now() - DAY)
        if erased := await store.people.erase(person, core.clock.now()):
            await store.lists.save(core.clock.now())  # The list of bans says whose names are gone.
        return erased


async def handles_of(core: Core, person: str) -> set[str]:
    return {handle for listener in core.features[HANDLES] for handle in await listener(core, person)}


async def inviting_by_handle(core: Core, handles: Collection[str]) -> list[str]:
    """List the lobbies that invite one of these @handles. The index holds only ids, so it misses them."""
    found, folded = [], {each.casefold() for each in handles if each.startswith("@")}
    for table_id in await core.store.inviting() if folded else ():
        draft = await core.tables.load(table_id)
        invitation = draft.table.lobby.invitation if draft else None
        if invitation and invitation.handle and f"@{invitation.handle}".casefold() in folded:
            found.append(table_id)
    return found


async def _forget_at(core: Core, record: Shown, person: str, alias: str, names: set[str]) -> None:
    async with AsyncExitStack() as locks:
        changes = [each for lock in core.features[LOCK_TOGETHER] for each in await lock(core, locks, record)]
        if not (together := any(change.record.id == record.id for change in changes)):
            await locks.aclose()
            changes = [*filter(None, [await locks.enter_async_context(core.records.locked(record.id))])]
        theirs = [change for change in changes if person in people_in(change.record)]
        for change in (each for each in theirs if each.record.live):
            if isinstance(change, Draft):
                _withdraw(change, person, core.clock.now())
            for listener in core.features[WITHDRAW]:
                listener(change.record, person)
        if not any(isinstance(each, Draft) and _is_playing(each.table, person) for each in theirs):
            for each in (change.record for change in theirs):
                _unname(each, person, names)
                anonymise(core, each, person, alias if together or each.live else nobody())
        await core.save(*changes)


def _unname(record: Shown, person: str, names: set[str]) -> None:
    """Take a person's names out of what others wrote."""
    setup, forfeit = record.setup, record.setup.forfeit
    if isinstance(record, Table) and not record.live and record.seat_of(person) is not None:
        setup.forfeit = ""  # The forfeit may be about them without using their name.
    replace_names(record, names, _someone())
    if record.phase == "lobby" and record.setup.forfeit != forfeit:
        record.setup.forfeit, record.setup.forfeit_by = "", None  # Nobody agreed to the new wording.


def _is_playing(table: Table, person: str) -> bool:
    return table.phase == "playing" and any(seat.person == person for seat in table.humans_in)


def _withdraw(draft: Draft, person: str, now: float) -> None:
    """Take a person out of whatever they can leave without a loss."""
    table = draft.table
    seat = next((seat for seat in table.seated_or_hosting if seat.person == person), None)
    if _has_to_themselves(table, person):
        draft.end("stopped", now)
    elif seat and (table.phase == "lobby" or seat is table.non_playing_host):
        unseat(draft, seat, now)
    elif table.lobby.invitation and table.lobby.invitation.person == person:
        draft.end("declined", now)
    elif seat and _is_playing(table, person) and not (table.at_stake or table.showing_for(seat)):
        # Otherwise, whoever hides this game from them could delay their erasure for ever.
        table.play.rated = False
        if playing.play(draft, Leave(table.seats.index(seat)), now):
            draft.end("unseen", now)


def _has_to_themselves(table: Table, person: str) -> bool:
    alone = all(seat.person == person for seat in table.humans_in)
    return alone and all(showing.place.owner == person for showing in table.chats)


def anonymise(core: Core, table: Shown, person: str, stand_in: str) -> None:
    """Replace a person with a stand-in, so that the other players keep their record of the game."""
    if isinstance(table, Table) and (number := table.seat_of(person)) is not None:
        table.seats[number].gone, table.series.offer = True, None
        for listener in core.features[FORGET_SEAT]:
            listener(table, number)
    replace_person(table, person, Named(stand_in, _someone()))
    if table.live:
        table.redraw()


def _someone() -> str:
    return plain(say("name.forgotten"))
