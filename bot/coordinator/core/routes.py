"""Which handler a command or a button goes to, and at which table."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from bot.screens import COMMANDS, say
from bot.screens.language.reading import read_move
from bot.screens.language.typed import check, read_line
from bot.screens.screen import Action
from bot.screens.words import name_of
from bot.store import Draft, Profile, Short

from ..delivery import dms
from ..features import chips, computers, linking, matching, privacy, reference, rematch, standings
from ..tables import interrupting, opening, seating, setting_up, turns
from .context import Context, Refused, done
from .core import Core
from .requests import Answer, Called, Opened, Request, Tap, Typed

Handler = Callable[[Context], Awaitable[Answer]]
TableHandler = Callable[[Context, Draft], Awaitable[Answer]]

_COMMANDS: Mapping[str, Handler] = {
    "start": opening.start,
    "duel": opening.start,
    "chips": chips.show_chips,
    "export": reference.export,
    "top": standings.top,
    "stats": standings.stats,
    "link": linking.link,
    "review": computers.review,
    "rules": reference.show_rules,
    "help": reference.show_help,
    "settings": reference.settings,
    "privacy": privacy.show_privacy,
}
_TABLE_COMMANDS: Mapping[str, TableHandler] = {
    "join": seating.join,
    "leave": seating.leave,
    "kick": seating.kick,
    "bid": turns.make_move,
    "liar": turns.make_move,
    "dice": turns.my_dice,
    "table": interrupting.repost,
    "pause": interrupting.pause,
    "redeal": interrupting.redeal,
    "stop": interrupting.stop,
}
_BUTTONS: Mapping[str, Handler] = {
    "start": opening.start,
    "top": standings.top,
    "learn": opening.practise,
    "again": rematch.rematch,
    "find": matching.find_opponent,
    "review": computers.review,
    "queue": matching.enter,
    "forget": privacy.forget_me,
    "dms": reference.switch_dms,
}
_TABLE_BUTTONS: Mapping[str, TableHandler] = {
    "join": seating.join,
    "leave": seating.leave,
    "begin": seating.begin,
    "next": seating.play_next,
    "computers": computers.arrange,
    "hint": computers.hint,
    "seek": matching.choose,
    "preset": setting_up.preset,
    "set": setting_up.choose,
    "how": reference.how_to_play,
    "move": turns.make_move,
    "panel": turns.open_menu,
    "pick": turns.pick,
    "reroll": turns.reroll,
    "dice": turns.my_dice,
    "redeal": interrupting.redeal,
    "stop": interrupting.stop,
}


async def route(core: Core, request: Request, profile: Profile, language: str) -> Answer:
    """Raises Refused, Unclear or StoreError."""
    if request.place.owner and (profile.dm != request.place.address or profile.dm_refused_at is not None):
        # They can write to us, so it is worth writing to them.
        await core.store.people.set_dm(request.person.id, request.place.address)
    if request.place.owner and not isinstance(request.input, Tap):
        await dms.come_in(core, request.person.id, request.place)
    new_context = partial(Context, core, request, language=language)

    match request.input:
        case Opened():
            return await reference.greet(new_context("opened"))
        case Tap(data):
            return await _tapped(new_context, Action.parse(data))
        case Typed(line, aside=True):
            if read_move(line) is None:
                return done("")
            command, arguments = read_line(f"bid {line}")
        case Typed(line, mentioned):
            command, arguments = read_line(line, mentioned)
        case Called(name, values):
            if name not in COMMANDS:
                raise Refused(say("no.stale"))
            command, arguments = COMMANDS[name], check(COMMANDS[name], values)

    ctx = new_context(command.name, arguments, admin=command.authority and await request.is_admin())
    async with core.lock(request.id):  # a second delivery may overtake the first one's commit
        if await core.store.handled(request.id):
            return done(say("done.already"))
        if handler := _COMMANDS.get(command.name):
            return await handler(ctx)
        if command.name == "dice" and request.place.owner and (answer := await turns.all_my_dice(ctx)):
            return answer
        table_id = await table_for(core, request)
        if table_id is None:
            raise Refused(say("no.table"))
        return await _at_table(ctx, table_id, _TABLE_COMMANDS[command.name])


async def _tapped(new_context: Callable[..., Context], tap: Action | None) -> Answer:
    if tap and tap.verb in _BUTTONS:
        return await _BUTTONS[tap.verb](new_context(tap.verb, tap=tap))
    if tap and tap.verb in _TABLE_BUTTONS:
        return await _at_table(new_context(tap.verb, tap=tap), tap.table, _TABLE_BUTTONS[tap.verb])
    raise Refused(say("no.stale"))


async def table_for(core: Core, request: Request) -> str | None:
    """The table that a typed command is about: the one here, or from a DM, the person's only one."""
    if (here := await core.store.live_at(request.place.address)) or not request.place.owner:
        return here
    theirs = await core.store.live_with(request.person.id)
    if len(theirs) > 1:
        raise Refused(say("no.which-table"))
    return theirs[0] if theirs else None


async def _at_table(ctx: Context, table_id: str, handler: TableHandler) -> Answer:
    try:
        async with ctx.core.edit(table_id) as draft:
            if draft is None or not draft.table.live:
                raise Refused(say("no.over"))
            table = draft.table
            if isinstance(ctx.request.input, Tap) and ctx.request.input.vague:
                places = [s.place for s in table.showings if s.place.community == ctx.place.community]
                if places and ctx.place.community:
                    ctx.request = replace(ctx.request, place=places[0])
            from_own_dm = ctx.place.owner is not None and table.seat_of(ctx.person.id) is not None
            showing = table.showing_at(ctx.place.address)
            if (showing is None or showing.unlinked) and not from_own_dm:
                raise Refused(say("no.stale"))
            draft.request = None if ctx.tap else ctx.request.id
            if (seat := table.seat_of(ctx.person.id)) is not None and table.seats[seat].leaving:
                table.seats[seat].missed, table.seats[seat].leaving = 0, False  # they are back
                table.redraw()
            answer = await handler(ctx, draft)
            # From a DM they cannot see the table change, so they need telling.
            return answer if showing else replace(answer, receipt=False)
    except Short as short:
        raise Refused(
            say("no.other-short", name=name_of(table.seats[table.seat_of(short.account) or 0]))
        ) from None
