"""The checks that turn away people and chats that the operator has banned."""

from contextlib import suppress

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_ASK, MAY_SIT, ON_MOVE
from bot.coordinator.core.requests import Called, Joined, Left, Tap, Typed
from bot.screens import say
from bot.screens.language.typed import Unclear, read_line
from bot.screens.screen import Action
from bot.table import Place

from .house_bans import HouseBans
from .operator_bans import OperatorBans

feature = Feature()


def _is_exempt(ctx: Context) -> bool:
    """Exempt privacy requests, which anyone may make, and input that is not addressed to the bot."""
    match ctx.request.input:
        case Left() | Joined() | Typed(aside=True) | Called("privacy"):
            return True
        case Tap(data):
            return (action := Action.parse(data)) is not None and action.verb == "forget"
        case Typed(line):
            with suppress(Unclear):
                return read_line(ctx.core.features.commands, line)[0].name == "privacy"
    return False


@feature.on(MAY_ASK)
async def refuse_the_banned(ctx: Context) -> None:
    access, place = OperatorBans.of(ctx.core.store), ctx.place
    if await access.is_banned(ctx.person.id) and not _is_exempt(ctx):
        raise Refused(say("no.blocked"))
    if await access.is_banned(place.address, place.parent, place.community) and not _is_exempt(ctx):
        raise Refused(say("no.blocked-chat"))


@feature.on(MAY_SIT)
async def not_banned(core: Core, person: str) -> None:
    """Check someone who is seated without a request of their own, as happens after Play next."""
    if await OperatorBans.of(core.store).is_banned(person):
        raise Refused(say("no.blocked"))


@feature.on(ON_MOVE)
async def follow_bans(core: Core, old: str, new: Place) -> None:
    """Carry bans to a chat's new address, so that a group cannot shed them by becoming a supergroup."""
    await HouseBans.of(core.store).leave_address(old)
    if await OperatorBans.of(core.store).is_banned(old):
        await OperatorBans.of(core.store).ban(new.address, core.clock.now())
