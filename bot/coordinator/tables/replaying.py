"""A finished game's record, and what replaying it shows."""

from bot.rules import Record, facts, replay, stream
from bot.store import Draft, Store

from ..core.core import Core
from ..core.feature import Feature
from ..core.hooks import AT_END

feature = Feature()


async def record_of(store: Store, draft: Draft) -> Record:
    return record_from(draft, await store.moves(draft.table.id))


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


@feature.on(AT_END)
async def review_the_game(core: Core, draft: Draft) -> None:
    """Replay a game that was decided, to find its facts. This runs before any feature's listener."""
    if draft.game.view.winner is not None or draft.table.reason in ("bell", "hidden"):
        draft.replay = replay(await record_of(core.store, draft))
        draft.table.result.facts = facts(draft.replay)
