"""Everything that is kept about one person, for a data request."""

import msgspec

from bot.store import Draft

from ...core.core import Core
from ..records import record_of


async def _part_in(core: Core, draft: Draft, person: str) -> dict[str, object]:
    table, number = draft.table, draft.table.seat_of(person)
    part: dict[str, object] = {
        "id": table.id,
        "game": table.rules.game,
        "phase": table.phase,
        "at": table.touched,
    }
    if number is not None:
        seat = table.seats[number]
        part |= {"seat": number, "name": seat.name, "username": seat.handle, "place": seat.place}
    if table.setup.forfeit_by == person:
        part["forfeit"] = table.setup.forfeit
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
    tables = [
        await _part_in(core, draft, person)
        for table_id in await store.naming(person)
        if (draft := await core.tables.load(table_id))
    ]
    about = {"person": person, "exported": core.clock.now(), "banned": await store.access.is_banned(person)}
    whole = about | {"rows": await store.personal.rows_of(person), "tables": tables}
    return msgspec.json.format(msgspec.json.encode(whole).decode())
