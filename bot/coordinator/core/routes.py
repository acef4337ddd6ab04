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
from ..features import chips, computers, linking, matching, privacy, rematch, standings
from ..features import reference as lookup
from ..tables import interrupting, opening, seating, turns
from ..tables import setting_up as terms
from .context import Ask, Refused, done
from .desk import Desk
from .requests import Answer, Called, Opened, Request, Tap, Typed

Handler = Callable[[Ask], Awaitable[Answer]]
TableHandler = Callable[[Ask, Draft], Awaitable[Answer]]

_COMMANDS: Mapping[str, Handler] = {
    "start": opening.start,
    "duel": opening.start,
    "chips": chips.show_chips,
    "export": lookup.export,
    "top": standings.top,
    "stats": standings.stats,
    "link": linking.link,
    "review": computers.review,
    "rules": lookup.show_rules,
    "help": lookup.show_help,
    "settings": lookup.settings,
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
    "dms": lookup.switch_dms,
}
_TABLE_BUTTONS: Mapping[str, TableHandler] = {
    "join": seating.join,
    "leave": seating.leave,
    "begin": seating.begin,
    "next": seating.play_next,
    "computers": computers.arrange,
    "hint": computers.hint,
    "seek": matching.choose,
    "preset": terms.preset,
    "set": terms.choose,
    "how": lookup.how_to_play,
    "move": turns.make_move,
    "panel": turns.open_menu,
    "pick": turns.pick,
    "reroll": turns.reroll,
    "dice": turns.my_dice,
    "redeal": interrupting.redeal,
    "stop": interrupting.stop,
}


async def route(desk: Desk, request: Request, profile: Profile, language: str) -> Answer:
    """Raises Refused, Unclear or StoreError."""
    if request.place.owner and (profile.dm != request.place.address or profile.dm_refused_at is not None):
        # They can write to us, so it is worth writing to them.
        await desk.store.people.set_dm(request.person.id, request.place.address)
    if request.place.owner and not isinstance(request.input, Tap):
        await dms.come_in(desk, request.person.id, request.place)
    new_ask = partial(Ask, desk, request, language=language)

    match request.input:
        case Opened():
            return await lookup.greet(new_ask("opened"))
        case Tap(data):
            return await _tapped(new_ask, Action.parse(data))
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

    ask = new_ask(command.name, arguments, admin=command.authority and await request.is_admin())
    async with desk.lock(request.id):  # a second delivery may overtake the first one's commit
        if await desk.store.handled(request.id):
            return done(say("done.already"))
        if handler := _COMMANDS.get(command.name):
            return await handler(ask)
        if command.name == "dice" and request.place.owner and (answer := await turns.all_my_dice(ask)):
            return answer
        table_id = await table_for(desk, request)
        if table_id is None:
            raise Refused(say("no.table"))
        return await _at_table(ask, table_id, _TABLE_COMMANDS[command.name])


async def _tapped(new_ask: Callable[..., Ask], tap: Action | None) -> Answer:
    if tap and tap.verb in _BUTTONS:
        return await _BUTTONS[tap.verb](new_ask(tap.verb, tap=tap))
    if tap and tap.verb in _TABLE_BUTTONS:
        return await _at_table(new_ask(tap.verb, tap=tap), tap.table, _TABLE_BUTTONS[tap.verb])
    raise Refused(say("no.stale"))


async def table_for(desk: Desk, request: Request) -> str | None:
    """The table that a typed command is about: the one here, or from a DM, the person's only one."""
    if (here := await desk.store.live_at(request.place.address)) or not request.place.owner:
        return here
    theirs = await desk.store.live_with(request.person.id)
    if len(theirs) > 1:
        raise Refused(say("no.which-table"))
    return theirs[0] if theirs else None


async def _at_table(ask: Ask, table_id: str, handler: TableHandler) -> Answer:
    try:
        async with ask.desk.edit(table_id) as draft:
            if draft is None or not draft.table.live:
                raise Refused(say("no.over"))
            table = draft.table
            if isinstance(ask.request.input, Tap) and ask.request.input.vague:
                places = [s.place for s in table.showings if s.place.community == ask.place.community]
                if places and ask.place.community:
                    ask.request = replace(ask.request, place=places[0])
            from_own_dm = ask.place.owner is not None and table.seat_of(ask.person.id) is not None
            showing = table.showing_at(ask.place.address)
            if (showing is None or showing.unlinked) and not from_own_dm:
                raise Refused(say("no.stale"))
            draft.request = None if ask.tap else ask.request.id
            if (seat := table.seat_of(ask.person.id)) is not None and table.seats[seat].leaving:
                table.seats[seat].missed, table.seats[seat].leaving = 0, False  # they are back
                table.redraw()
            answer = await handler(ask, draft)
            # From a DM they cannot see the table change, so they need telling.
            return answer if showing else replace(answer, receipt=False)
    except Short as short:
        raise Refused(
            say("no.other-short", name=name_of(table.seats[table.seat_of(short.account) or 0]))
        ) from None
