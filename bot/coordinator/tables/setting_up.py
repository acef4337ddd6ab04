"""A lobby's game, options, stake, clock and forfeit, and the host's ways to change them."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.rules import GAMES, BadOption, Rules, table_rules
from bot.screens import LANGUAGES, Code, plain, say
from bot.screens.answers.limits import limit_words
from bot.screens.language.commands import FORFEIT, GAME, OPTIONS, PRESET, TURN, Command
from bot.screens.language.names import fold, tidy
from bot.screens.language.typed import Arguments, allowed, check, codes
from bot.screens.table.lobby_controls import lobby_panels
from bot.screens.words import duration, game_name
from bot.store import Draft
from bot.table import House, Limits, Panel, RulesPanel, Shown, Table

from ..core.context import Context, Refused, done
from ..core.feature import Feature
from ..core.requests import Answer
from .new import TOKEN_TURN
from .room import must_have_room
from .seating import may_play, must_host, seat_computers

START = Command(
    "start",
    [GAME, PRESET, *OPTIONS.values(), TURN, FORFEIT],
    authority=True,
    expires_in_backlog=True,
    topic="start",
    rank=10,
)

feature = Feature()


def checked_rules(game: str, base: Mapping[str, object], arguments: Arguments) -> Rules:
    """Make rules from the options among `arguments`, laid over `base`. Raises Refused."""
    try:
        return table_rules(game, {**base, **{k: v for k, v in arguments.items() if k in OPTIONS}})
    except BadOption as error:
        if error.allowed is not None:
            raise Refused(allowed(error.name, error.allowed)) from None
        names = codes(GAMES[game].options)
        raise Refused(say("no.option", game=game_name(game), name=Code(error.name), names=names)) from None


def _no_forfeit() -> set[str]:
    words = {plain(say(key), language) for key in ("value.none", "value.off") for language in LANGUAGES}
    return {*map(fold, words), "no", "nothing", "false", "clear", "remove", "-", "0"}


def game_for(arguments: Arguments, current: str) -> str:
    """Give the current game, or if it lacks the preset that was asked for, the first game that has it."""
    games = [name for name, variant in GAMES.items() if arguments.get("preset") in variant.presets]
    return games[0] if games and current not in games else current


def must_keep_to(limits: Limits, asked: Mapping[str, object]) -> None:
    for setting, value in asked.items():
        if not limits.allows(setting, value):
            raise Refused(limit_words(limits, setting))


def set_up(
    table: Shown, arguments: Arguments, house: House, *, fresh: bool = False, reset: bool = False
) -> None:
    """Apply a `start` command's arguments. A `fresh` table or a new game begins from the house's defaults.

    A `reset` drops every option but the stake, and so does a game's first preset.
    """
    game = str(arguments.get("game") or game_for(arguments, table.rules.game))
    base, limits = table.rules.options, table.setup.limits
    lobby = table if isinstance(table, Table) else None
    if fresh or game != table.rules.game:
        base = dict(house.options) if game == house.game else {}
    presets, preset = GAMES[game].presets, arguments.get("preset")
    if preset is not None and preset not in presets:
        raise Refused(allowed("preset", [*presets]))
    if reset or preset == next(iter(presets)):
        base = {key: value for key, value in base.items() if key == "stake"}
    base |= presets.get(str(preset), {})
    if not table.setup.stakes_allowed:
        if arguments.get("stake"):
            raise Refused(say("no.stake-solo" if lobby and lobby.solo else "no.stakes"))
        base["stake"] = 0
    # A requested value is refused if it is over a limit. A default or carried-over value is cut to the limit.
    must_keep_to(limits, {**arguments, "game": game})
    rules = checked_rules(game, base, arguments)
    if lobby and lobby.non_playing_host and rules.variant.runs_to_the_end:
        raise Refused(say("no.duel-watching"))
    table.setup.rules = replace(rules, stake=limits.cut("stake", rules.stake))
    table.setup.turn_seconds = limits.cut("turn", table.setup.turn_seconds)
    if isinstance(turn := arguments.get("turn"), int):
        if lobby and lobby.on_tokens and turn > TOKEN_TURN:
            raise Refused(say("no.long-turn", turn=duration(TOKEN_TURN)))
        table.setup.turn_seconds = turn
    if "forfeit" in arguments:
        forfeit = tidy(str(arguments["forfeit"]), FORFEIT.bounds[-1])
        if fold(forfeit).strip(".!") in _no_forfeit():
            forfeit = ""
        if forfeit and not table.setup.forfeits_allowed:
            raise Refused(say("no.forfeits"))
        table.setup.forfeit = forfeit
        table.setup.forfeit_by = lobby.host.person if forfeit and lobby and lobby.host else None
    if lobby and lobby.solo:
        seat_computers(lobby, len(lobby.seats) - 1)


async def change_setup(ctx: Context, table: Table, arguments: Arguments, *, reset: bool = False) -> Answer:
    must_host(ctx, table)
    before = table.setup.terms
    set_up(table, arguments, await ctx.core.store.house(ctx.place.community), reset=reset)
    await must_have_room(ctx, table)
    if not table.non_playing_host:
        await may_play(ctx.core, ctx.person.id, table)
    if not table.rules.variant.runs_to_the_end:
        table.lobby.invitation = None
    if table.setup.terms != before:
        table.ask_again(ctx.now)
    table.open_panel(RulesPanel() if ctx.verb == "set" else None)
    table.keep_open(ctx.now)
    return done(say("done.rules"))


@feature.at_table("set", "choose")
async def choose(ctx: Context, draft: Draft) -> Answer:
    """Apply a choice from the menu of options, which stays open, or from the menu of games."""
    name, _, value = ctx.value.partition("=")
    arguments = dict(check(START, {name: value}))
    # Choosing the current game again is the way back from a preset.
    again = ctx.verb == "choose" and arguments.get("game") == draft.table.rules.game
    return await change_setup(ctx, draft.table, arguments, reset=again)


@feature.at_table("preset")
async def preset(ctx: Context, draft: Draft) -> Answer:
    game, _, name = ctx.value.rpartition(" ")
    return await change_setup(
        ctx, draft.table, {"preset": name, **check(START, {"game": game} if game else {})}
    )


def panel_for(ctx: Context, panels: Mapping[str, Panel]) -> Panel | None:
    """Give the panel that a button opens. A button that names none closes the open panel."""
    if ctx.value and ctx.value not in panels:
        raise Refused(say("no.stale"))
    return panels.get(ctx.value)


def open_settings(ctx: Context, table: Table) -> Answer:
    must_host(ctx, table)
    table.open_panel(panel_for(ctx, lobby_panels(table)))
    table.keep_open(ctx.now)
    return done(say("done.menu"))
