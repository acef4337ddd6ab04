"""Nothing new begins while the games in play are being kept waiting."""

from bot.screens import say

from ..core.context import Context, Refused
from ..core.feature import Feature
from ..core.hooks import MAY_OPEN

feature = Feature()


@feature.on(MAY_OPEN)
async def not_while_busy(ctx: Context) -> None:
    if ctx.core.load.is_overloaded(ctx.place.address):
        raise Refused(say("no.overloaded"))
