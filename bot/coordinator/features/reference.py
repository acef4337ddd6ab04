"""Answers that change no table: help, rules, records and settings."""

import msgspec

from bot.rules import make_rules
from bot.screens import Screen, say
from bot.screens.answers.reference import dms_screen, greeting, help_screen, rules_screen, settings_screen
from bot.screens.language.commands import OPTIONS
from bot.screens.language.names import tidy
from bot.store import Draft
from bot.table import House

from ..core.context import Context, Refused, tell
from ..core.requests import Answer, File
from ..tables.setting_up import checked_rules
from ..tables.turns import all_my_dice
from .ratings import record_of

MOST_PLACES = 20


async def greet(ctx: Context) -> Answer:
    return await all_my_dice(ctx) or Answer(greeting(private=True))


async def show_help(ctx: Context) -> Answer:
    return Answer(help_screen(private=ctx.place.owner is not None))


async def how_to_play(ctx: Context, draft: Draft) -> Answer:
    return tell(say(f"how.{draft.table.rules.game}"))


async def show_rules(ctx: Context) -> Answer:
    store, game = ctx.core.store, ctx.arguments.get("game")
    live = await store.live_at(ctx.place.address)
    draft = await ctx.core.load(live) if live else None
    if draft and game in (None, draft.table.rules.game):
        return Answer(rules_screen(draft.table.rules, in_play=True))
    house = await store.house(ctx.place.community)
    rules = make_rules(house.game, house.options) if game in (None, house.game) else make_rules(str(game))
    return Answer(rules_screen(rules, in_play=False))


async def export(ctx: Context) -> Answer:
    store = ctx.core.store
    last = await (
        store.last_game_of(ctx.person.id) if ctx.place.owner else store.last_game_at(ctx.place.address)
    )
    draft = await ctx.core.load(last) if last else None
    if draft is None:
        raise Refused(say("no.nothing-to-export"))
    record = msgspec.json.encode(await record_of(store, draft))
    file = File(f"liarsdice-{draft.table.id[:8]}.json", record + b"\n")
    return Answer(Screen([say("export", file=file.name)]), file=file)


async def switch_dms(ctx: Context) -> Answer:
    await ctx.core.store.people.set_dms(ctx.person.id, ctx.value == "on")
    return Answer(dms_screen(ctx.value == "on"))


async def settings(ctx: Context) -> Answer:
    core, community = ctx.core, ctx.place.community
    changes = dict(ctx.arguments)
    if community is None and "language" in changes:  # in a DM the chat's language is one's own
        changes["my_language"] = changes.pop("language")
    dms, language = changes.pop("dms", None), str(changes.pop("my_language", ""))
    if (dms is not None or language) and ctx.person.shared:
        raise Refused(say("no.shared"))
    if changes:
        if community is None or not ctx.admin:
            raise Refused(say("no.settings-in-dm" if community is None else "no.not-admin"))
        async with core.lock(f"house {community}"):
            house = House() if changes.get("reset") else await core.store.house(community)
            await core.store.set_house(community, _changed(ctx, house))
    if language:
        await core.store.people.set_language(ctx.person.id, language)
        await _speak(ctx, language)
    if dms is not None:
        await core.store.people.set_dms(ctx.person.id, bool(dms))
        if not changes and not language:
            return Answer(dms_screen(bool(dms)))
    screen = settings_screen(
        (await core.store.people.profile(ctx.person.id)).dms,
        await core.store.house(community) if community else None,
        core.settings.turn_seconds,
    )
    return Answer(screen, language=language)


async def _speak(ctx: Context, language: str) -> None:
    """Carry a person's new language to the games that they are in."""
    for table_id in await ctx.core.store.live_with(ctx.person.id):
        async with ctx.core.edit(table_id) as draft:
            if draft and (seat := draft.table.seat_of(ctx.person.id)) is not None:
                draft.table.seats[seat].language = language
                for showing in draft.table.showings:
                    if showing.place.owner == ctx.person.id:
                        showing.language, showing.revision = language, -1


def _changed(ctx: Context, house: House) -> House:
    changes = ctx.arguments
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
    for name in ("threads", "stakes", "forfeits", "links", "quiet"):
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
            if not house.places:  # an empty list would mean anywhere
                raise Refused(say("no.not-here-alone"))
    return house
