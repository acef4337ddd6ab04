"""`settings`: a person's own, and the house rules."""

from dataclasses import replace

from bot.coordinator.core.context import Context, Refused, tell
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import SAMPLES, Sample
from bot.coordinator.core.house_panels import choice_in
from bot.coordinator.core.requests import Answer
from bot.coordinator.tables.new import house_here
from bot.coordinator.tables.setting_up import checked_rules, must_keep_to
from bot.features.help.reference import welcome
from bot.screens import LANGUAGES, Argument, Command, say
from bot.screens.answers.private import dms_screen
from bot.screens.answers.welcome import language_screen
from bot.screens.language.commands import GAME, OPTIONS, TURN
from bot.screens.language.names import tidy
from bot.screens.language.typed import check
from bot.store import Draft
from bot.table import House, Table

from .screens import FLAGS, Asker, settings_screen

MOST_PLACES = 20
_ARGUMENTS = [
    Argument("dms", "flag"),
    Argument("my_language", "choice", LANGUAGES),
    Argument("language", "choice", LANGUAGES),
    GAME._replace(bare=False),
    # Discord has no room for more options. A house sets the others by saving a lobby's rules.
    *map(OPTIONS.__getitem__, ["dice", "raise", "wild", "sum_finish", "stake", "chips", "palifico", "exact"]),
    TURN,
    Argument("where", "choice", ("anywhere", "only-here", "also-here", "not-here")),
    Argument("who", "choice", ("anyone", "admins")),
    *(Argument(name, "flag") for name in (*FLAGS, "save_lobby", "reset")),
]

feature = Feature()


@feature.button("dms")
async def switch_dms(ctx: Context) -> Answer:
    await ctx.core.store.people.set_dms(ctx.person.id, ctx.value == "on")
    return Answer(dms_screen(ctx.value == "on"), replaces=ctx.place.owner is not None)


@feature.button("language")
async def pick_language(ctx: Context) -> Answer:
    if ctx.value not in LANGUAGES:
        return Answer(language_screen(), replaces=True)
    await ctx.core.store.people.set_language(ctx.person.id, ctx.value)
    await _speak(ctx, ctx.value)
    return Answer(welcome(ctx), replaces=True, language=ctx.value)


@feature.at_table("save", needs_admin=True)
async def save_lobby(ctx: Context, draft: Draft) -> Answer:
    if (community := ctx.place.community) is None or not ctx.admin:
        raise Refused(say("no.not-admin"))
    async with ctx.core.lock(f"house {community}"):
        house = await ctx.core.store.house(community)
        _adopt(house, draft.table)
        await ctx.core.store.set_house(community, house)
    return tell(say("done.saved"))


def _adopt(house: House, table: Table) -> None:
    must_keep_to(house.limits, {"game": table.rules.game})
    house.game, house.options = table.rules.game, dict(table.rules.options)
    house.turn_seconds = table.setup.turn_seconds


@feature.button("settings", needs_admin=True)
async def choose(ctx: Context) -> Answer:
    """Open a page of the panel, or change a setting and go back to the page that lists it."""
    name, value = await choice_in(ctx)
    if not value:
        return await _panel(ctx, name)
    if name == "where" and ctx.place.owner:
        raise Refused(say("no.settings-in-dm"))
    ctx.arguments = check(Command("settings", [*_ARGUMENTS, *OPTIONS.values()]), {name: value})
    return await _apply(
        ctx, "options" if name in OPTIONS else "more" if name in (*FLAGS, "who", "where") else ""
    )


@feature.command(Command("settings", _ARGUMENTS, authority=True, topic="settings", rank=240))
async def settings(ctx: Context) -> Answer:
    return await _apply(ctx, "")


async def _apply(ctx: Context, page: str) -> Answer:
    core, community = ctx.core, ctx.place.community
    changes = dict(ctx.arguments)
    if community is None and "language" in changes:  # In a DM, the chat's language is the person's own.
        changes["my_language"] = changes.pop("language")
    dms, language = changes.pop("dms", None), str(changes.pop("my_language", ""))
    if (dms is not None or language) and ctx.person.shared:
        raise Refused(say("no.shared"))
    if changes:
        if community is None or not ctx.admin:
            raise Refused(say("no.settings-in-dm" if community is None else "no.not-admin"))
        async with core.lock(f"house {community}"):
            house = await house_here(ctx, str(changes.get("language", "")))
            house = house.afresh(core.settings.game) if changes.get("reset") else house
            if changes.get("save_lobby"):
                draft = await core.tables.load(await ctx.table_here())
                if draft is None:
                    raise Refused(say("no.table"))
                _adopt(house, draft.table)
            await core.store.set_house(community, _changed(ctx, house))
    if language:
        await core.store.people.set_language(ctx.person.id, language)
        await _speak(ctx, language)
    if dms is not None:
        await core.store.people.set_dms(ctx.person.id, bool(dms))
        if not changes and not language:
            return Answer(dms_screen(bool(dms)))
    await ctx.commit()
    return replace(await _panel(ctx, page), language=language)


async def _panel(ctx: Context, page: str) -> Answer:
    core, community = ctx.core, ctx.place.community
    dms, others = (await core.store.people.profile(ctx.person.id)).dms, core.features.commands
    asker = Asker(dms, community or "", ctx.admin, ctx.request.threads, ctx.place.address)
    asker = asker._replace(limits="limits" in others, daily="daily" in others)
    house = await house_here(ctx) if community else None
    return Answer(
        settings_screen(asker, house, core.settings.turn_seconds, page), replaces=True, secret=False
    )


async def _speak(ctx: Context, language: str) -> None:
    """Carry a person's new language to the games that they are in."""
    for table_id in await ctx.core.store.live_with(ctx.person.id):
        async with ctx.core.tables.edit(table_id) as draft:
            if draft and (seat := draft.table.seat_of(ctx.person.id)) is not None:
                draft.table.seats[seat].language = language
                for showing in draft.table.showings:
                    if showing.place.owner == ctx.person.id:
                        showing.language, showing.revision = language, -1


def _changed(ctx: Context, house: House) -> House:
    changes = ctx.arguments
    must_keep_to(house.limits, changes)
    game = str(changes.get("game", house.game))
    kept = house.options if game == house.game else {}
    options = checked_rules(game, kept, changes).options
    house.game = game
    house.options = {name: options[name] for name in (*kept, *changes) if name in OPTIONS}
    if isinstance(turn := changes.get("turn"), int):
        house.turn_seconds = turn
    if "language" in changes:
        house.language = str(changes["language"])
    if "who" in changes:
        house.admins_start = changes["who"] == "admins"
    for name in FLAGS:
        if name in changes:
            setattr(house, name, changes[name])

    here = {ctx.place.address: tidy(ctx.place.title, 40)}
    match changes.get("where"):
        case "anywhere":
            house.places = {}
        case "only-here":
            house.places = here
        case "also-here" if house.places:
            if len(house.places | here) > MOST_PLACES:
                raise Refused(say("no.too-many-places", n=MOST_PLACES))
            house.places |= here
        case "not-here":
            house.places.pop(ctx.place.address, None)
            if not house.places:  # An empty list would allow games anywhere.
                raise Refused(say("no.not-here-alone"))
    return house


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    house = House(places={str(number): "_" * 40 for number in range(20)})
    return [
        Sample("`settings`", settings_screen(Asker(True, admin=True, limits=True), house, 60), private=True)
    ]
