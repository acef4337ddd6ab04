"""Everything that is kept about one person, for a data request."""

import msgspec

from bot.coordinator.core.core import Core
from bot.features.privacy.forgetting import inviting_by_handle
from bot.features.privacy.old_rows import update_old_rows
from bot.features.records.exporting import record_of
from bot.store import Draft
from bot.table.mentions import entries, found_at


async def _part_in(core: Core, draft: Draft, person: str, invitations: list[str]) -> dict[str, object]:
    table, number = draft.table, draft.table.seat_of(person)
    part: dict[str, object] = {
        "id": table.id,
        "game": table.rules.game,
        "phase": table.phase,
        "at": table.touched,
    }
    for mention, entry in entries(table):
        if entry.person == person or (entry.person is None and table.id in invitations):
            part[mention.role] = (
                "".join(found_at(table, mention.wrote)) if mention.wrote else entry.name or True
            )
            part |= {"username": entry.handle} if entry.handle else {}
    if number is not None:
        seat = table.seats[number]
        part |= {"seat": number, "name": seat.name, "username": seat.handle, "place": seat.place}
    if table.tournament and (entrant := table.tournament.entrant(person)):
        own = ("name", "handle", "points", "wins", "heats", "place", "prize")
        part["tournament"] = {name: getattr(entrant, name) for name in own}
    if number is not None and table.result.secret:  # only once it is over, when its dice are public
        record = await record_of(core.store, draft)
        players = [name if n == number else f"Player {n + 1}" for n, name in enumerate(record.players)]
        part["record"] = msgspec.structs.replace(record, players=players)
    return part


async def export(core: Core, person: str) -> str:
    """As JSON, which names nobody else."""
    store = core.store
    await update_old_rows(core)
    invitations = await inviting_by_handle(core, await store.people.handles(person))
    tables = [
        await _part_in(core, draft, person, invitations)
        for table_id in dict.fromkeys(await store.naming(person) + invitations)
        if (draft := await core.tables.load(table_id))
    ]
    about = {"person": person, "exported": core.clock.now(), "banned": await store.access.is_banned(person)}
    rows = await store.personal.rows_of(person)
    if bans := await store.house_bans.against(person):  # kept under a hash, so no column has their id
        rows["house_bans"] = bans
    whole = about | {"rows": rows, "tables": tables}
    return msgspec.json.format(msgspec.json.encode(whole).decode())
