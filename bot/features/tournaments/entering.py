"""Joining a tournament, and sitting out."""

from collections.abc import AsyncIterator

from bot.coordinator.core.context import Context, Refused, done, tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import MAY_SIT, ON_REQUEST
from bot.coordinator.core.limits import is_stale
from bot.coordinator.core.platform import Later
from bot.coordinator.core.requests import Answer, Joined, Left, Opened
from bot.coordinator.tables.seating import may_play
from bot.screens import Action, Button, Screen, say
from bot.screens.language.names import label
from bot.screens.words import countdown

from .dms import Unopened, prove_dm
from .finding import TournamentChange, must_be_live, tournaments
from .model import MOST, Entrant, Tournament

ENTER = "enter"  # This begins the payload of the link that joins a tournament.
_SURE = "sure"  # This is the value of the button that joins in spite of a warning.

feature = Feature()


def _told(ctx: Context, tournament: Tournament, key: str) -> Answer:
    """Confirm a join in words, unless the sender can see it on the board."""
    return (
        done(say(key))
        if tournament.showing_at(ctx.place.address) and key == "done.joined"
        else tell(say(key))
    )


async def _may_enter(ctx: Context, change: TournamentChange | None) -> Tournament:
    tournament = must_be_live(change)
    entrant = tournament.entrant(ctx.person.id)
    if ctx.person.shared:
        raise Refused(say("no.shared"))
    at_home = ctx.place.community == tournament.home.place.community
    if not (entrant or at_home or ctx.place.owner) or is_stale(ctx.request, ctx.now):
        raise Refused(say("no.stale"))
    if tournament.stage == "final" or (tournament.stage == "bell" and not (entrant and entrant.heats)):
        raise Refused(say("no.heats-over"))
    alias = await ctx.core.store.people.alias(ctx.person.id)
    if ctx.person.id in tournament.barred_moderators or alias in tournament.barred_moderators:
        raise Refused(say("no.tournament-referee"))
    if tournament.entrant(alias):  # A second entry would wipe out their bad heats, and use up another place.
        raise Refused(say("no.tournament-forgotten"))
    if entrant and not entrant.sitting_out:
        raise Refused(say("no.entered"))
    if ctx.tap and tournament.stage == "sign-up" and ctx.tap.turn != tournament.turn:
        raise Refused(say("no.terms-changed"))
    if entrant is None and len(tournament.entrants) >= MOST:
        raise Refused(say("no.tournament-full", n=MOST))
    for check in ctx.core.features[MAY_SIT]:
        await check(ctx.core, ctx.person.id)
    if not (entrant and (entrant.staked or entrant.spared)):  # A spared player is still banned.
        await may_play(ctx.core, ctx.person.id, tournament)
    return tournament


def _warning(ctx: Context, tournament: Tournament) -> Answer | None:
    """Warn someone who would pay the whole stake for only part of the heats."""
    entrant, began = tournament.entrant(ctx.person.id), tournament.bell - 60 * tournament.minutes
    is_late = tournament.stage == "heats" and ctx.now > began + 60
    if not (is_late and tournament.rules.stake) or (entrant and entrant.staked) or ctx.value == _SURE:
        return None
    text = say("tournament.late", n=tournament.rules.stake, when=countdown(tournament.bell, ctx.now))
    button = Button(say("button.join-anyway"), str(Action("join", _SURE, tournament.id)), style="success")
    return Answer(Screen([text], rows=[[button]]), secret=False, code="page")


async def _check_dm(ctx: Context, tournament: Tournament) -> bool:
    """Say whether the player's DM is open, or give False if it must wait its turn. Raises Refused."""
    try:
        if await prove_dm(ctx.core, tournament, ctx.person.id, ctx.language, ctx.request.id):
            return True
    except Later:
        return False
    # The link names the terms that were accepted, as a button does.
    payload = f"{ENTER}-{tournament.id}-{_SURE if ctx.value == _SURE else tournament.turn}"
    if link := ctx.core.connections.platform(ctx.person.id).invite_link(payload):
        raise Refused(say("no.heats-by-link"), Button(say("button.join-by-dm"), url=link), code="opens-link")
    raise Refused(say("no.heats-by-dm"))


async def join(ctx: Context, tournament_id: str) -> Answer:
    tournament = await _may_enter(ctx, await tournaments(ctx.core).load(tournament_id))
    if warning := _warning(ctx, tournament):
        return warning
    # No lock is held yet, since this waits for the platform.
    unopened = tournament.by_dm and not ctx.place.owner and not await _check_dm(ctx, tournament)
    async with tournaments(ctx.core).edit(tournament_id) as draft:
        tournament = await _may_enter(ctx, draft)
        if (entrant := tournament.entrant(ctx.person.id)) is None:
            name = label(ctx.person.name, [each.name for each in tournament.entrants], ctx.language)
            tournament.entrants.append(entrant := Entrant(ctx.person.id, name, ctx.person.handle))
        entrant.language, entrant.missed, tournament.stale = ctx.language, 0, True
        entrant.sitting_out = entrant.benched = entrant.absent = entrant.banned = False
        if regular := tournament.regular(ctx.person.id):
            regular.ignored = 0
        ctx.core.pings.answered(ctx.person.id, tournament.home.place.community)
        if ctx.place.community == tournament.home.place.community:
            entrant.moderates, entrant.outside = ctx.admin or ctx.request.can_hide, False
        if tournament.stage != "bell":  # After the bell, a new wait would delay the final.
            entrant.waiting_since = ctx.now
        if tournament.stage == "sign-up":
            tournament.stale, tournament.touched = False, ctx.now
            tournament.redraw()
    if unopened:
        await ctx.commit()
        Unopened.of(ctx.core.store).open(ctx.core, tournament_id, ctx.person.id)
    return _told(
        ctx,
        tournament,
        {"sign-up": "done.joined", "bell": "done.in-line"}.get(tournament.stage, "done.entered"),
    )


async def leave(ctx: Context, tournament_id: str) -> Answer:
    async with tournaments(ctx.core).edit(tournament_id) as draft:
        tournament = must_be_live(draft)
        if (entrant := tournament.entrant(ctx.person.id)) is None:
            raise Refused(say("no.not-seated"))
        tournament.withdraw(entrant)
        tournament.stale = tournament.stage != "sign-up"
        if not tournament.stale:
            tournament.redraw()
    if not entrant.sitting_out:
        return done(say("done.left")) if tournament.showing_at(ctx.place.address) else tell(say("done.left"))
    return tell(say("done.sitting-out-next" if entrant.table else "done.sitting-out"))


@feature.link(ENTER)
async def follow_link(ctx: Context) -> Answer:
    opened = ctx.request.input
    assert isinstance(opened, Opened)
    _, tournament_id, turn, *_ = [*opened.payload.split("-"), "", ""]
    ctx.tap = Action("join", turn, tournament_id, int(turn) if turn.isdecimal() else 0)
    return await join(ctx, tournament_id)


async def _naming(ctx: Context, person: str) -> AsyncIterator[Tournament]:
    """Yield each live tournament of the request's house that names a person, and save any changes."""
    for table_id in await ctx.core.store.naming_live(person):
        async with tournaments(ctx.core).edit(table_id) as change:
            if change is None or not (tournament := change.record).live:
                continue
            if tournament.home.place.community == ctx.place.community:
                yield tournament


@feature.on(ON_REQUEST)
async def departed(ctx: Context) -> None:
    """Track who leaves or rejoins the chat.

    Once play has begun, being removed costs nobody their place, or a moderator could remove their rivals.
    """
    if isinstance(how := ctx.request.input, Left | Joined):
        async for tournament in _naming(ctx, ctx.person.id):
            if isinstance(how, Left) and (regular := tournament.regular(ctx.person.id)):
                tournament.regulars.remove(regular)
            if (entrant := tournament.entrant(ctx.person.id)) is None:
                continue
            entrant.outside = isinstance(how, Left)
            if isinstance(how, Left) and (tournament.stage == "sign-up" or not how.removed):
                tournament.withdraw(entrant)
                tournament.stale = True
