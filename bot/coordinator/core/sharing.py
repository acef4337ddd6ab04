"""Answers that can be shown to the whole chat."""

from msgspec.structs import replace

from bot.screens import Button, Screen, say
from bot.screens.screen import Action

from .context import Context, Refused
from .requests import Answer

SHOW = "show "  # This begins the value of the button that makes an answer public.


def wanted(ctx: Context) -> bool:
    return ctx.place.owner is None and (bool(ctx.arguments.get("public")) or ctx.value.startswith(SHOW))


def ration(ctx: Context) -> None:
    """Count a public answer against the place's allowance. Raises Refused."""
    if (bucket := ctx.core.shares[ctx.place.address]).wait():
        raise Refused(say("no.just-shown"))
    bucket.take()


def shareable(ctx: Context, screen: Screen, value: str) -> Answer:
    """Give a command's answer a button of the same verb, with `value` after SHOW, that makes it public."""
    if ctx.place.owner and ctx.value.startswith(SHOW):  # The answer had to go by DM after all.
        raise Refused(say("no.show-there"))
    if wanted(ctx):
        ration(ctx)
        return Answer(replace(screen, rows=()), public=True)
    if ctx.place.owner is None and ctx.core.connections.abilities(ctx.place).private_buttons:
        button = Button(say("button.show-everyone"), str(Action(ctx.verb, SHOW + value)))
        screen = replace(screen, rows=[*screen.rows, [button]])
    return Answer(screen, replaces=True, secret=False)
