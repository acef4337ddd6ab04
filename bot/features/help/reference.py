"""The greeting, `rules` and `help`."""

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import SAMPLES, Sample
from bot.coordinator.core.requests import Answer
from bot.coordinator.core.sharing import SHOW, shareable
from bot.coordinator.tables.cups import all_my_dice
from bot.coordinator.tables.setting_up import game_for
from bot.rules import GAMES, make_rules
from bot.screens import Screen, say
from bot.screens.answers.welcome import greeting, help_screen
from bot.screens.language.commands import GAME, PRESET, PUBLIC, Command
from bot.screens.language.typed import allowed
from bot.store import Draft

from .screens import rules_screen

feature = Feature()


def welcome(ctx: Context) -> Screen:
    platform = ctx.core.connections.platform(ctx.place.address)
    invites = platform.invite_link("") is not None
    return greeting(private=True, queue=ctx.core.settings.queue, invites=invites, add_link=platform.add_link)


@feature.link("")
async def greet(ctx: Context) -> Answer:
    return await all_my_dice(ctx) or Answer(welcome(ctx))


@feature.at_table("how")
async def how_to_play(ctx: Context, draft: Draft) -> Answer:
    return Answer(Screen([say(f"how.{draft.table.rules.game}")]), secret=False)


@feature.command(Command("rules", [GAME, PUBLIC, PRESET], rank=220))
@feature.button("rules")
async def show_rules(ctx: Context) -> Answer:
    store, game, preset = ctx.core.store, ctx.arguments.get("game"), str(ctx.arguments.get("preset", ""))
    if ctx.tap:
        game, _, preset = ctx.value.removeprefix(SHOW).partition(" ")
        if game and game not in GAMES:
            raise Refused(say("no.stale"))
    house = await store.house(ctx.place.community)
    if preset:
        game = str(game or game_for({"preset": preset}, house.game))
        if preset not in GAMES[game].presets:
            raise Refused(allowed("preset", [*GAMES[game].presets]))
        rules = make_rules(game, GAMES[game].presets[preset])
        return shareable(ctx, rules_screen(rules, in_play=False), f"{game} {preset}")
    draft = await ctx.core.tables.load(await store.live_at(ctx.place.address))
    if draft and (game or draft.table.rules.game) == draft.table.rules.game:
        return shareable(ctx, rules_screen(draft.table.rules, in_play=True), draft.table.rules.game)
    rules = make_rules(str(game)) if game and game != house.game else make_rules(house.game, house.options)
    return shareable(ctx, rules_screen(rules, in_play=False), rules.game)


@feature.command(Command("help", frequent=True, topic="settings", rank=230))
@feature.button("help")
async def show_help(ctx: Context) -> Answer:
    # A button in a DM may be on the answer to a group's `help`, so its pages leave nothing out.
    private = ctx.place.owner is not None and not ctx.tap
    screen = help_screen(ctx.core.features.commands.values(), ctx.value, private=private)
    return Answer(screen, replaces=True, secret=False)


@feature.on(SAMPLES)
def samples(draft: Draft) -> list[Sample]:
    return [Sample("the greeting", greeting(private=True, queue=True, invites=True), private=True)]
