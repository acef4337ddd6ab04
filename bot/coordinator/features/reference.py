"""The greeting, `rules` and `help`."""

from bot.rules import GAMES, make_rules
from bot.screens import say
from bot.screens.answers.reference import greeting, help_screen, rules_screen
from bot.screens.language.commands import GAME, PUBLIC, Command
from bot.store import Draft

from ..core.context import Context, Refused, tell
from ..core.feature import GREETING, Feature
from ..core.requests import Answer
from ..core.sharing import SHOW, shareable
from ..tables.cups import all_my_dice

feature = Feature()


async def greet(ctx: Context) -> Answer:
    return await all_my_dice(ctx) or Answer(greeting(private=True))


feature.handlers[GREETING] = greet


@feature.at_table("how")
async def how_to_play(ctx: Context, draft: Draft) -> Answer:
    return tell(say(f"how.{draft.table.rules.game}"))


@feature.command(Command("rules", [GAME, PUBLIC]))
@feature.button("rules")
async def show_rules(ctx: Context) -> Answer:
    store, game = ctx.core.store, ctx.arguments.get("game")
    if ctx.tap and (game := ctx.value.removeprefix(SHOW) or None) not in (None, *GAMES):
        raise Refused(say("no.stale"))
    draft = await ctx.core.tables.load(await store.live_at(ctx.place.address))
    if draft and game in (None, draft.table.rules.game):
        return shareable(ctx, rules_screen(draft.table.rules, in_play=True), draft.table.rules.game)
    house = await store.house(ctx.place.community)
    rules = make_rules(house.game, house.options) if game in (None, house.game) else make_rules(str(game))
    return shareable(ctx, rules_screen(rules, in_play=False), rules.game)


@feature.command(Command("help", frequent=True))
async def show_help(ctx: Context) -> Answer:
    return Answer(help_screen(ctx.core.features.commands.values(), private=ctx.place.owner is not None))
