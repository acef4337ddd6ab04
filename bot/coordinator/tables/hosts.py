"""A lobby's host hands it over, or runs it without playing."""

from bot.screens import say
from bot.screens.table.lobby_controls import WATCH, heirs
from bot.screens.words import name_of
from bot.store import Draft

from ..core.context import Context, Refused, done
from ..core.feature import Feature
from ..core.requests import Answer
from .seating import must_host

feature = Feature()


@feature.at_table("host")
async def change_host(ctx: Context, draft: Draft) -> Answer:
    """Change the host. This is allowed only in the lobby, where nobody has anything to lose yet."""
    table = draft.table
    must_host(ctx, table)
    if ctx.value == WATCH and table.may_step_aside:
        table.step_aside()
        said = say("done.not-playing")
    elif heir := heirs(table).get(ctx.value):
        table.hand_over(heir)
        if table.kind != "friends":  # The link code was meant only for the last host.
            draft.secrets.code = ""
        said = say("done.handed-over", name=name_of(heir))
    else:
        raise Refused(say("no.stale"))
    table.keep_open(ctx.now)
    return done(said)
