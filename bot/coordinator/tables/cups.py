"""Looking at one's own dice."""

from bot.screens import Command, Screen, Text, say
from bot.screens.answers.private import cup_lines, dms_button, heading
from bot.store import Draft

from ..core.context import Context
from ..core.feature import Feature
from ..core.requests import Answer

feature = Feature()


@feature.command(Command("dice", frequent=True, rank=90))
async def dice(ctx: Context) -> Answer:
    everywhere = await all_my_dice(ctx) if ctx.place.owner else None
    return everywhere or await ctx.at_table(my_dice)


@feature.at_table("dice")
async def my_dice(ctx: Context, draft: Draft) -> Answer:
    me = draft.seen_by(ctx.seat_in(draft.table))
    # A cup that is passed round changes within a round.
    lasting = me.cup and not me.view.rules.variant.one_cup
    return Answer(Screen([heading(me, ""), *cup_lines(me)]), lingers=bool(ctx.tap and lasting))


async def all_my_dice(ctx: Context) -> Answer | None:
    """Answer a DM with the person's dice at each of their tables, or give None if they are at none."""
    store, lines = ctx.core.store, list[Text]()
    for table_id in await store.live_with(ctx.person.id):
        draft = await ctx.core.tables.load(table_id)
        if draft is None or (seat := draft.table.seat_of(ctx.person.id)) is None:
            continue
        showing = draft.table.showing_at(draft.table.seats[seat].place)
        title = showing.place.title if showing else ""
        if draft.table.view is None:
            lines += ["", say("dice.in-lobby")]
        elif seat not in draft.table.view.out:
            me = draft.seen_by(seat)
            lines += ["", heading(me, title), *cup_lines(me)]
    if not lines:
        return None
    wanted = (await store.people.profile(ctx.person.id)).dms
    return Answer(Screen(lines[1:], rows=[] if wanted else [[dms_button(wanted=True)]]))
