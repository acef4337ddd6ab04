"""Nothing new begins while the games in play are being kept waiting."""

from bot.screens import say

from ..core.context import Context, Refused
from ..core.feature import Feature

feature = Feature()


@feature.may_open
async def not_while_busy(ctx: Context) -> None:
    if ctx.core.load.is_over(ctx.place.address):
        raise Refused(say("no.overloaded"))
