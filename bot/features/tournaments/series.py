"""A weekly series: the call to its regulars, its local hour, and the opening of each next week."""

from msgspec.structs import replace

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import DAY
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.opening import put_up
from bot.coordinator.tables.setting_up import set_up
from bot.features.moderation.hooks import ON_ZONE
from bot.screens import Action, Button, Screen, say
from bot.screens.language.times import next_slot, slot_of
from bot.table import Named
from bot.table.places import is_forgotten

from .finding import must_be_live, new_tournament, tournaments
from .model import MOST, Regular, Tournament
from .planning import REMIND, announce, move_to

CALL = DAY  # The regulars are called this many seconds before the start.
MOST_IGNORED = 3
MOST_CANCELLED_WEEKS = 3  # A series ends after too few have signed up this many weeks in a row.
_FAIR_NOTICE = 3600  # A week whose call came later than this before the start is not held against the series.
_GONE = 28 * DAY  # A series ends once its chat has refused us for this long.

feature = Feature()


def _slot(tournament: Tournament) -> int:
    """Until something moves a week off the series' hour, its own start says what that is."""
    assert tournament.at
    return slot_of(tournament.at, tournament.zone) if tournament.slot is None else tournament.slot


def call_is_due_at(tournament: Tournament) -> float | None:
    is_owed = tournament.week and tournament.called_at is None
    return tournament.at - CALL if tournament.at and is_owed else None


async def call(core: Core, tournament: Tournament) -> None:
    """Mention the regulars who have not signed up yet, and the house's role."""
    tournament.regulars = [each for each in tournament.regulars if each.ignored < MOST_IGNORED]
    called, home = tournament.awaited, tournament.home
    for regular in tournament.regulars:
        regular.ignored += regular.wants_calls and tournament.entrant(regular.person) is None
    tournament.called_at = core.clock.now()
    home.role = None if tournament.members_own else (await core.store.house(home.place.community)).role
    home.required_mentions += tuple(each.person for each in called)
    tournament.redraw()
    if called or home.role:
        home.repost()


def regulars_after(tournament: Tournament) -> list[Regular]:
    """Give this week's entrants, and then the earlier regulars for whom there is room."""
    entered = [
        replace(tournament.regular(each.person) or Regular(each.person, ""), name=each.name, ignored=0)
        for each in tournament.entrants
        if not (is_forgotten(each.person) or each.outside or each.banned)
    ]
    return [*entered, *(each for each in tournament.regulars if not tournament.entrant(each.person))][:MOST]


@feature.button("calls")
async def choose_calls(ctx: Context) -> Answer:
    """Stop the calls, or start them again. A button of an earlier week finds this week's board."""
    assert ctx.tap
    found = False
    for record_id in await ctx.core.store.naming_live(ctx.person.id):
        async with tournaments(ctx.core).edit(record_id) as change:
            regular = change and change.record.regular(ctx.person.id)
            if change and regular and change.record.series == ctx.tap.table:
                regular.wants_calls, found = ctx.value == "on", True
                change.record.redraw()
    if not found:
        raise Refused(say("no.not-called"))
    undo = Button(say("button.calls-on"), str(Action("calls", "on", ctx.tap.table)))
    is_on = ctx.value == "on"
    return Answer(
        Screen([say("done.calls-on" if is_on else "done.calls-off")], rows=[] if is_on else [[undo]]),
        replaces=is_on,
    )


def week_after(tournament: Tournament, now: float) -> float:
    """This week's start may have been moved off the slot, so the next is sought from half a week on."""
    assert tournament.at
    slot = _slot(tournament)
    return next_slot(slot, max(now, tournament.at + 3.5 * DAY), tournament.zone)


@feature.on(ON_ZONE)
async def keep_the_local_hour(core: Core, community: str, zone: str) -> None:
    """Move each series to the same hour in the house's new zone. A single tournament keeps its moment."""
    async for found in tournaments(core).live(await core.store.live_of(Tournament.TYPE)):
        if found.record.home.place.community != community or found.record.zone == zone:
            continue
        async with tournaments(core).edit(found.record.id) as change:
            tournament, now = must_be_live(change), core.clock.now()
            if tournament.weekly and tournament.at:
                slot = _slot(tournament)
                at, tournament.slot = next_slot(slot, tournament.at - 3.5 * DAY, zone), slot
                if tournament.stage == "sign-up" and at != tournament.at and at > now + REMIND:
                    move_to(tournament, at, now)
                    announce(tournament, "changed", now)
            tournament.zone = zone
            tournament.redraw()


async def next_week(core: Core, last: Tournament) -> None:
    """Open next week's tournament after a weekly one has ended, or else mark that one as the last."""
    if not (last.weekly and last.at):
        return
    now, place, hidden_since = core.clock.now(), last.home.place, last.home.refused_at
    had_notice = not last.week or (last.called_at or now) <= last.at - _FAIR_NOTICE
    cancelled = 0 if last.games else last.cancelled_weeks + (last.reason == "few" and had_notice)
    house = await core.store.house(place.community)
    tournament = (change := new_tournament(core, place, house, last.home.language)).record
    for name in ("minutes", "host", "zone", "name", "named_by", "members_own", "by_dm", "threads", "weekly"):
        setattr(tournament, name, getattr(last, name))
    tournament.slot = _slot(last)
    tournament.at, tournament.week, tournament.first = week_after(last, now), last.week + 1, last.series
    tournament.cancelled_weeks, tournament.home.refused_at = cancelled, hidden_since
    tournament.regulars = regulars_after(last)
    tournament.champions = [Named(each.person, each.name) for each in last.podium if each.place == 1]
    last.is_last = (
        cancelled >= MOST_CANCELLED_WEEKS or not house.lets_in(place) or now > (hidden_since or now) + _GONE
    )
    try:
        set_up(
            tournament,
            {"game": last.rules.game, **last.rules.options, "turn": last.setup.turn_seconds},
            house,
        )
    except Refused:
        last.is_last = True
    if not last.is_last:
        await put_up(core, change)
