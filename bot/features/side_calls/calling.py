"""Taking a side call, judging it at the reveal, and naming those who were right."""

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import AT_ROUND_END, ON_RESULT, ON_REVEAL, OUTSIDE_MOVE
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.new import must_be_welcome
from bot.features.moderation.hooks import OBEY_BAN
from bot.rules import Ending
from bot.screens.language.names import label
from bot.screens.language.text import Name, Text, joined, say, small
from bot.screens.screen import Remarks
from bot.screens.words import move_words, name_of
from bot.store import Change, Draft
from bot.table import Named, Shown, Table

from .model import MOST_READERS, NAMED, Reader, SideCallsPart, doubting, points, was_false

feature = Feature()


@feature.on(OUTSIDE_MOVE)
async def take(ctx: Context, draft: Draft) -> Answer | None:
    """Note a tap on Liar! The answer depends on no hidden die, and the table is not redrawn."""
    table, view, person = draft.table, draft.table.view, ctx.person
    if ctx.value != "liar" or view is None or view.rules.variant.one_cup or person.shared:
        return None
    await must_be_welcome(ctx)
    if ctx.is_late(table) or view.standing is None:
        raise Refused(say("no.side-late"))
    if view.rules.variant.at_issue(view) != view.standing:
        raise Refused(say("no.side-pass"))
    part = SideCallsPart.of(table)
    if any(call.person.id == person.id for call in part.waiting):
        raise Refused(say("no.side-again"))
    reader = next((each for each in part.readers if each.person.id == person.id), None)
    if reader is None:
        if len(part.readers) >= MOST_READERS:
            raise Refused(say("no.side-full", n=MOST_READERS))
        part.readers.append(reader := Reader(Named(person.id, _name(table, part, ctx))))
    part.waiting.append(doubting(view, reader.person, table.page))
    bidder, bid = name_of(table.seats[view.standing.seat]), move_words(view.standing.move, view.rules.game)
    return tell(say("side.noted", name=bidder, bid=bid))


def _name(table: Table, part: SideCallsPart, ctx: Context) -> str:
    """Someone who was knocked out keeps their name, and nobody else can pass for a player."""
    if (seat := table.seat_of(ctx.person.id)) is not None:
        return table.seats[seat].name
    return label(
        ctx.person.name, [seat.name for seat in table.seats] + [each.person.name for each in part.readers]
    )


@feature.on(AT_ROUND_END)
async def judge(core: Core, draft: Draft) -> None:
    if part := SideCallsPart.find(draft.table):
        for page, ending in draft.endings:
            _settle(part, page, ending)


def _settle(part: SideCallsPart, page: int, ending: Ending) -> None:
    readers = {reader.person.id: reader for reader in part.readers}
    calls = [call for call in part.waiting if call.page == page]
    part.waiting = [call for call in part.waiting if call.page > page]
    verdicts = {call: right for call in calls if (right := was_false(call, ending)) is not None}
    for call, right in verdicts.items():
        readers[call.person.id].points += points(call, right=right)
    boldest = sorted((call for call, right in verdicts.items() if right), key=lambda call: -call.odds)
    for call in boldest[:NAMED]:
        readers[call.person.id].named_on.append(page)


@feature.on(OBEY_BAN)
def drop_the_banned(change: Change[Shown], person: str, community: str | None) -> None:
    if part := SideCallsPart.find(change.record):
        part.waiting = [call for call in part.waiting if call.person.id != person]
        part.readers = [reader for reader in part.readers if reader.person.id != person]


@feature.on(ON_REVEAL)
def name_the_right(table: Table, page: int) -> list[Text]:
    names = [Name(each.person.name) for each in SideCallsPart.read(table).readers if page in each.named_on]
    return [small(say("side.right", names=joined(names)))] if names else []


@feature.on(ON_RESULT)
def name_the_best(table: Table, viewer: int | None, remarks: Remarks) -> None:
    best = max(SideCallsPart.read(table).readers, key=lambda reader: reader.points, default=None)
    if best and best.points > 0:
        remarks.under_the_places.append(say("side.best", name=Name(best.person.name)))
