"""Ways to interrupt a game: `pause`, `redeal`, `kick`, `stop`, and posting the `table` again."""

from bot.rules import Leave, Redeal
from bot.screens import Argument, Command, Name, say
from bot.screens.language.names import fold, label, tidy
from bot.screens.table.round import hidden_notice
from bot.screens.words import name_of, names_of
from bot.store import Draft
from bot.table import Named, Person, Seat, Table

from ..core.context import Context, Refused, done, tell
from ..core.feature import Feature
from ..core.requests import Answer
from . import playing
from .seating import must_host, unseat

PAUSE = 180

feature = Feature()


def named(person: Person) -> Named:
    return Named(person.id, label(person.name))


def force(ctx: Context, draft: Draft) -> None:
    """End the table on an admin's word. An anonymous admin is not named, since the name is not theirs."""
    draft.end("forced", ctx.now, None if ctx.person.shared else named(ctx.person))


async def is_interested(ctx: Context, table: Table) -> bool:
    """A moderator may not undo their own loss, and an anonymous one could be any of the players."""
    ids = ctx.person.id, await ctx.core.store.people.alias(ctx.person.id)
    playing_in_it = ctx.person.shared or any(seat.person in ids for seat in table.seats)
    return table.phase == "playing" and table.at_stake and playing_in_it


def _interruptible(table: Table) -> None:
    if table.arranged:
        raise Refused(say("no.heat-runs"))
    if table.rules.variant.runs_to_the_end:
        raise Refused(say("no.duel-runs"))


@feature.at_table(Command("table", rank=100))
async def repost(ctx: Context, draft: Draft) -> Answer:
    showing = draft.table.showing_at(ctx.place.address)
    if showing is None:
        raise Refused(say("no.table-elsewhere", place=Name(draft.table.showings[0].place.title)))
    # Each new copy deletes the buttons that someone may be about to tap.
    gap = 60 if draft.table.seat_of(ctx.person.id) is None else 10
    if ctx.now < showing.asked_at + gap and ctx.place.owner is None:
        raise Refused(say("no.just-posted"))
    showing.asked_at = ctx.now
    showing.repost()
    # They may have no other way to read the notice.
    if draft.table.play.blamed and showing.refused_at is not None:
        return tell(hidden_notice(draft.table, ctx.now))
    return done(say("done.reposted"))


@feature.at_table(Command("pause", group_only=True, topic="trouble", rank=110))
async def pause(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    seat = table.seats[ctx.seat_in(table)]
    if table.solo:
        raise Refused(say("no.pause-solo"))
    _interruptible(table)
    if seat.paused:
        raise Refused(say("no.paused-once"))
    if table.play.paused_until > ctx.now:
        raise Refused(say("no.paused-now"))
    table.pause(seat, ctx.now, PAUSE)
    return done(say("done.paused"))


def _vote(ctx: Context, table: Table) -> bool:
    """Record the asker's vote, and say whether every person still in now agrees."""
    ctx.seat_in(table)
    if ctx.tap and (ctx.tap.turn < table.page_turn or ctx.verb not in table.play.votes):
        raise Refused(say("no.stale"))
    return table.vote(ctx.verb, ctx.person.id)


@feature.at_table(Command("redeal", group_only=True, topic="trouble", rank=120), "redeal")
async def redeal(ctx: Context, draft: Draft) -> Answer:
    ctx.seat_in(draft.table)
    _interruptible(draft.table)
    if not _vote(ctx, draft.table):
        return done(say("done.voted"))
    playing.play(draft, Redeal(), ctx.now)
    return done(say("done.redealt"))


@feature.at_table(
    Command(
        "kick",
        [Argument("player", "person", required=True, bare=True)],
        group_only=True,
        authority=True,
        topic="trouble",
        rank=130,
    )
)
async def kick(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    seat = _named(table, ctx.arguments["player"])
    if seat.person == ctx.person.id:
        raise Refused(say("no.kick-self"))
    admin = ctx.admin and seat.place == ctx.place.address  # An admin's powers end with their own chat.
    if table.phase == "lobby":
        if not admin:
            must_host(ctx, table)
        table.lobby.barred.append(seat.person)
        unseat(draft, seat, ctx.now)
        return done(say("done.kicked", name=name_of(seat)))

    _interruptible(table)
    if table.host is None:
        raise Refused(say("no.kick-out", name=name_of(seat)))
    still_in = [other.person for other in table.humans_in]
    # Anyone still in may kick the host, or an absent host could be kicked by nobody.
    if not (
        admin or table.host.person == ctx.person.id or (seat is table.host and ctx.person.id in still_in)
    ):
        raise Refused(say("no.kick-not-host", host=name_of(table.host)))
    if seat.person not in still_in:
        raise Refused(say("no.kick-out", name=name_of(seat)))
    if not seat.missed:
        raise Refused(say("no.kick-present", name=name_of(seat)))
    seat.leaving = True
    table.redraw()
    return done(say("done.kicking", name=name_of(seat)))


def _named(table: Table, who: object) -> Seat:
    people = [seat for seat in table.seats if not seat.computer]
    if isinstance(who, Person):
        found = [seat for seat in people if seat.person == who.id]
    else:
        name = fold(tidy(str(who), 64))
        handles = [seat for seat in people if seat.handle and name == fold(f"@{seat.handle}")]
        exact = [seat for seat in people if fold(seat.name) in (name, name.removeprefix("@"))]
        found = handles or exact or [seat for seat in people if name and fold(seat.name).startswith(name)]
    if len(found) != 1:
        raise Refused(say("no.who", names=names_of(people)))
    return found[0]


@feature.at_table(Command("stop", authority=True, topic="trouble", rank=140), "stop")
async def stop(ctx: Context, draft: Draft) -> Answer:
    table = draft.table
    if table.phase == "lobby":
        if ctx.tap:
            raise Refused(say("no.stale"))
        hosts = table.is_host(ctx.person.id)
        if ctx.admin and not hosts and table.kind != "linked":
            force(ctx, draft)
            return done(say("done.stopped"))
        if not table.seeking:
            must_host(ctx, table)
        draft.end("stopped", ctx.now)
        return done(say("done.stopped"))

    if table.arranged:
        _interruptible(table)
    seat, interested = table.seat_of(ctx.person.id), await is_interested(ctx, table)
    if ctx.admin and not interested and table.kind != "linked":
        force(ctx, draft)
        return done(say("done.stopped"))
    if seat is None or table.seats[seat] not in table.humans_in:
        if ctx.admin:
            raise Refused(say("no.stop-linked" if table.kind == "linked" else "no.stop-interested"))
        raise Refused(say("no.duel-runs" if table.rules.variant.runs_to_the_end else "no.stop-bystander"))
    if len(table.humans_in) > 1:
        _interruptible(table)
    # If a vote is open, the admin's `stop` counts as a yes instead.
    if ctx.admin and interested and "stop" not in table.play.votes:
        playing.play(draft, Leave(seat), ctx.now)
        return tell(say("done.stop-left"))
    if not _vote(ctx, table):
        return done(say("done.voted"))
    draft.end("stopped", ctx.now)
    return done(say("done.stopped"))
