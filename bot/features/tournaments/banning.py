"""What a house's ban does to a tournament. It benches the player, and gains the moderator nothing."""

from bot.coordinator.core.context import Context
from bot.store import Draft, Transfer, pot_of
from bot.table import Table, Tournament


def _held_in(table: Table, community: str) -> Tournament | None:
    return table.tournament if table.live and table.showings[0].place.community == community else None


async def step_in(ctx: Context, person: str, community: str) -> list[str]:
    """Record that the asker is about to ban someone, and return the keys of what the asker should be told.

    A moderator who benches a player gives up their own place. An anonymous one could be any of the rivals
    and has no place to give up, so their ban spares the player until it is made under a name.
    """
    core, notes = ctx.core, []
    again = bool(await core.store.house_bans.among(community, [person]))
    for table_id in await core.store.naming_live(person):
        async with core.tables.edit(table_id) as draft:
            tournament = _held_in(draft.table, community) if draft else None
            if tournament is None or tournament.stage not in ("heats", "bell"):
                continue
            entrant = tournament.entrant(person)
            if entrant is None or (again and not entrant.spared):
                continue
            entrant.spared = ctx.person.shared
            if entrant.spared:
                notes.append("ban.tournament")
                continue
            notes += ["ban.benched", *(["ban.own-place"] if tournament.entrant(ctx.person.id) else [])]
            tournament.add_referee(ctx.person.id)
            tournament.stale = True
    return notes


def obey_ban(board: Draft, person: str, community: str) -> str | None:
    """Make a board obey a house's ban, and return the key of anything that the moderator should be told."""
    table = board.table
    if (tournament := _held_in(table, community)) is None:
        return None
    depose(table, person)
    entrant = tournament.entrant(person)
    if entrant is None or entrant.spared or tournament.stage == "final":
        return None
    if entrant.staked or entrant.benched or not entrant.sitting_out:
        tournament.withdraw(entrant)
        tournament.stale = True
    leaders = tournament.standings[: tournament.seats_in_final(table.most_players)]
    if not entrant.staked or (tournament.stage == "bell" and entrant not in leaders):  # They had lost it.
        return None
    # If the stake stayed in the pool, a moderator could ban everyone else and hand their chips to a friend.
    entrant.staked = False
    board.transfers.append(Transfer(pot_of(table.id), person, table.rules.stake, "returned"))
    return "ban.stake-returned"


def depose(table: Table, person: str) -> None:
    """The tournament, and any weekly series, goes on without its banned host."""
    if table.tournament and table.tournament.host and table.tournament.host.id == person:
        table.tournament.host = None
        table.redraw()
