"""The greeting, `rules` and `help`."""

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.deadlines import SERIES_GAP
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import SAMPLES, Sample
from bot.coordinator.core.requests import Answer
from bot.coordinator.core.sharing import SHOW, shareable, wanted
from bot.coordinator.tables.cups import all_my_dice
from bot.coordinator.tables.new import house_here
from bot.coordinator.tables.setting_up import game_for
from bot.rules import GAMES, Rules, table_rules
from bot.screens import Screen, say
from bot.screens.answers.welcome import greeting, help_screen
from bot.screens.language.commands import GAME, PRESET, PUBLIC, Command
from bot.screens.language.typed import allowed
from bot.store import Draft
from bot.table import Table

from .screens import WHOLE, how_screen, rules_screen

feature = Feature()


def welcome(ctx: Context) -> Screen:
    platform = ctx.core.connections.platform(ctx.place.address)
    invites = platform.invite_link("") is not None
    return greeting(
        ctx.core.pastimes,
        queue=ctx.core.settings.queue,
        invites=invites,
        inline=platform.abilities(ctx.place).inline,
        add_link=platform.add_link,
    )


@feature.link("")
async def greet(ctx: Context) -> Answer:
    return await all_my_dice(ctx) or Answer(welcome(ctx))


@feature.at_table("how")
async def how_to_play(ctx: Context, draft: Draft) -> Answer:
    return Answer(how_screen(draft.table.rules), secret=False)


@feature.command(Command("rules", [GAME, PUBLIC, PRESET], rank=220))
@feature.button("rules")
async def show_rules(ctx: Context) -> Answer:
    game, preset = str(ctx.arguments.get("game", "")), str(ctx.arguments.get("preset", ""))
    whole = ctx.value.startswith(WHOLE) or wanted(ctx)  # A public copy has no buttons to lead further.
    if ctx.tap:
        game, _, preset = ctx.value.removeprefix(SHOW).removeprefix(WHOLE).partition(" ")
        if game and game not in GAMES:
            raise Refused(say("no.stale"))
    rules, in_play = await _rules_meant(ctx, game, preset)
    screen = rules_screen(rules, in_play=in_play, preset=preset, whole=whole)
    return shareable(ctx, screen, f"{rules.game} {preset}".strip())


async def _rules_meant(ctx: Context, game: str, preset: str) -> tuple[Rules, bool]:
    """Give the rules asked for, and whether they are those of the table that is here, or just was."""
    store, address = ctx.core.store, ctx.place.address
    house = await house_here(ctx)
    if preset:
        game = game or game_for({"preset": preset}, house.game)
        if preset not in GAMES[game].presets:
            raise Refused(allowed("preset", [*GAMES[game].presets]))
        return table_rules(game, GAMES[game].presets[preset]), False
    here = sorted(await ctx.core.tables.at(address), key=lambda table: not table.keeps_busy(ctx.person.id))
    table_id = here[0].id if here else await store.last_at(address, ctx.now - SERIES_GAP, Table.TYPE)
    draft = await ctx.core.tables.load(table_id)
    if draft and game in ("", draft.table.rules.game):
        return draft.table.rules, True
    return table_rules(house.game, house.options) if game in ("", house.game) else table_rules(game), False


@feature.command(Command("help", frequent=True, topic="settings", rank=230))
@feature.button("help")
async def show_help(ctx: Context) -> Answer:
    # A button in a DM may be on the answer to a group's `help`, so its pages leave nothing out.
    private = ctx.place.owner is not None and not ctx.tap
    screen = help_screen(ctx.core.features.commands.values(), ctx.value, ctx.core.pastimes, private=private)
    return Answer(screen, replaces=True, secret=False)


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    return [Sample("the greeting", greeting([], queue=True, invites=True), private=True)]
