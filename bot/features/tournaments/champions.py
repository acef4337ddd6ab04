"""A house's past champions, and the crown that the reigning one wears at its tables."""

from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import ON_OPEN, ON_SEAT, Opening
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.store.db.database import Run
from bot.store.owned import OwnedRows
from bot.table import Named, Seat
from bot.table.places import is_forgotten

from .model import Tournament

LISTED = 5
CROWN = "👑"

feature = Feature()


async def record(run: Run, community: str, people: list[str], now: float) -> None:
    """Keep the winners of a tournament, and drop any that will never be listed again."""
    for person in people:
        await run("INSERT INTO champions (community, at, person) VALUES (?, ?, ?)", community, now, person)
    kept = "SELECT at FROM champions WHERE community = ? ORDER BY at DESC LIMIT ?"
    await run(
        f"DELETE FROM champions WHERE community = ? AND at NOT IN ({kept})", community, community, 4 * LISTED
    )


async def _erase(run: Run, person: str) -> None:
    """The row stays with no name, or the crown would pass back to the champion before."""
    await run("UPDATE champions SET person = 'forgotten:' WHERE person = ?", person)


ROWS = OwnedRows("champions", ["person"], ["community"], key=["at", "person"], erase=_erase)


@feature.on(ON_SEAT)
async def crown_seat(core: Core, seat: Seat, community: str) -> None:
    latest = "SELECT MAX(at) FROM champions WHERE community = ?"
    query = f"SELECT 1 FROM champions WHERE community = ? AND person = ? AND at = ({latest})"
    if await core.store.database.read(query, community, seat.person, community):
        seat.badge = CROWN


@feature.on(ON_OPEN)
async def list_on_the_board(core: Core, opening: Opening) -> None:
    """Add the stored champions to any that the new board has from the week that has just ended."""
    if not isinstance(tournament := opening.change.record, Tournament):
        return
    community = tournament.home.place.community
    rows = await core.store.database.read(
        "SELECT person, name FROM champions JOIN standings USING (community, person)"
        " WHERE community = ? ORDER BY at DESC, person",
        community,
    )
    people = [*tournament.champions, *(Named(*row) for row in rows)]
    banned = await HouseBans.of(core.store).among(community, {each.id for each in people})
    tournament.champions = [
        each
        for each in people
        if not (
            each.id in banned or is_forgotten(each.id) or await OperatorBans.of(core.store).is_banned(each.id)
        )
    ][:LISTED]
