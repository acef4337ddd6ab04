"""Taking one chat off a linked table."""

from bot.screens import say
from bot.store import Draft

from ..core.context import Context, Refused, done
from ..core.requests import Answer


def unlink(ctx: Context, draft: Draft) -> Answer:
    """Take this place off the table. During a game its players go on by DM."""
    table = draft.table
    showing = table.showing_at(ctx.place.address)
    if table.kind != "linked" or showing is None:
        raise Refused(say("no.not-linked"))
    hosts = table.phase == "lobby" and table.is_host(ctx.person.id)
    if not (ctx.admin or hosts):
        raise Refused(say("no.unlink"))
    table.unlink(showing, ctx.now)
    if table.phase == "lobby":
        draft.secrets.code = ""
        if table.host is None:
            draft.end("empty", ctx.now)
    return done(say("done.unlinked"))
