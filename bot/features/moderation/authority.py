"""Who may use a moderator's command."""

from bot.coordinator.core.context import Context, Refused
from bot.screens import Argument, Command, say
from bot.screens.language.commands import MODERATORS, Topic


def for_moderators(name: str, *arguments: Argument, rank: int, topic: Topic = "trouble") -> Command:
    return Command(name, arguments, group_only=True, authority=True, topic=topic, root=MODERATORS, rank=rank)


def moderated(ctx: Context) -> str:
    """Return the house that the sender moderates, or refuse the request."""
    if ctx.place.community is None:
        raise Refused(say("no.house-only"))
    if not ctx.admin:
        raise Refused(say("no.not-moderator"))
    return ctx.place.community
