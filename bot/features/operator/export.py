"""Everything that is kept about one person, for a data request."""

import msgspec

from bot.coordinator.core.core import Core
from bot.coordinator.tables.replaying import record_of
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.features.privacy.forgetting import handles_of, inviting_by_handle
from bot.features.privacy.old_rows import update_old_rows
from bot.store import Change, Draft
from bot.table import Shown
from bot.table.mentions import entries, found_at

from .hooks import PERSONAL_DATA


async def _part_in(
    core: Core, change: Change[Shown], person: str, invitations: list[str]
) -> dict[str, object]:
    record = change.record
    part: dict[str, object] = {
        "id": record.id,
        "game": record.rules.game,
        "phase": record.phase,
        "at": record.touched,
    }
    for mention, entry in entries(record):
        if entry.person == person or (entry.person is None and record.id in invitations):
            part[mention.role] = (
                "".join(found_at(record, mention.wrote)) if mention.wrote else entry.name or True
            )
            part |= {"username": entry.handle} if entry.handle else {}
    for listener in core.features[PERSONAL_DATA]:
        part |= listener(record, person)
    if isinstance(change, Draft) and (number := change.table.seat_of(person)) is not None:
        seat = change.table.seats[number]
        part |= {"seat": number, "name": seat.name, "username": seat.handle, "place": seat.place}
        if change.table.result.secret:  # A game's dice are public only once it is over.
            game = await record_of(core.store, change)
            players = [name if n == number else f"Player {n + 1}" for n, name in enumerate(game.players)]
            part["record"] = msgspec.structs.replace(game, players=players)
    return part


async def export(core: Core, person: str) -> str:
    """Return everything that is kept about a person, as JSON that names nobody else."""
    store = core.store
    await update_old_rows(core)
    invitations = await inviting_by_handle(core, await handles_of(core, person))
    tables = [
        await _part_in(core, draft, person, invitations)
        for table_id in dict.fromkeys(await store.naming(person) + invitations)
        if (draft := await core.records.load(table_id))
    ]
    about = {
        "person": person,
        "exported": core.clock.now(),
        "banned": await OperatorBans.of(store).is_banned(person),
    }
    rows = await store.personal.rows_of(person)
    # Bans are stored under a hash, so `rows_of` cannot find them.
    if bans := await HouseBans.of(store).against(person):
        rows["house_bans"] = bans
    whole = about | {"rows": rows, "tables": tables}
    return msgspec.json.format(msgspec.json.encode(whole).decode())
