"""A finished game's record, and what replaying it shows."""

import asyncio

from bot.rules import Facts, Record, Replay, facts, replay, stream
from bot.store import Draft, Store

from ..core.core import Core
from ..core.feature import Feature
from ..core.hooks import BEFORE_END

feature = Feature()


async def record_of(store: Store, draft: Draft) -> Record:
    return await asyncio.to_thread(record_from, draft, await store.moves(draft.table.id))


def record_from(draft: Draft, stored_moves: list[str]) -> Record:
    table = draft.table
    assert table.result.secret, "the record of a live game would give its dice away"
    return Record(
        game=table.rules.game,
        options=table.rules.options,
        players=[seat.name for seat in table.seats],
        rolls=[*map(stream(draft.secrets.secret), range(draft.secrets.drawn))],
        moves=stored_moves + [move for _, move in draft.moves],
        commission=table.setup.commission,
        hash=table.seal,
        secret=table.result.secret,
    )


@feature.on(BEFORE_END)
async def review_the_game(core: Core, draft: Draft) -> None:
    """Replay a game that was decided, to find its facts. It may have thousands of moves."""
    if draft.game.view.winner is not None or draft.table.reason in ("bell", "hidden"):
        moves = await core.store.moves(draft.table.id)
        draft.replay, draft.table.result.facts = await asyncio.to_thread(_replayed, draft, moves)


def _replayed(draft: Draft, stored_moves: list[str]) -> tuple[Replay, Facts]:
    return (replayed := replay(record_from(draft, stored_moves))), facts(replayed)
