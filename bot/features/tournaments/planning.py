"""A tournament's terms and start time, and telling those who have signed up when they change."""

from typing import Literal

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.tables.setting_up import game_for, set_up
from bot.rules import GAMES, Value
from bot.screens import Name, say
from bot.screens.language.names import tidy
from bot.screens.language.times import LONGEST, read_time
from bot.screens.language.typed import Arguments
from bot.screens.words import duration
from bot.table import House, Named

from .model import News, Tournament

REMIND = 600  # Entrants are reminded this many seconds before the start.
NAME_LENGTH = 40
_SETTLING = 60  # News of a change waits this long, so that a run of changes is one ping.


def set_terms(
    ctx: Context, tournament: Tournament, arguments: Arguments, house: House, *, fresh: bool
) -> None:
    """Apply the arguments of `tournament`. What they leave out stays as it is. Raises Refused."""
    game = str(arguments.get("game") or game_for(arguments, tournament.rules.game))
    kept: dict[str, Value] = {
        "game": game,
        "stake": 0 if fresh else house.limits.cut("stake", tournament.rules.stake),
    }
    if fresh or game != tournament.rules.game:
        asked = GAMES[game].presets.get(str(arguments.get("preset")), {})
        kept |= {name: value for name, value in GAMES[game].short.items() if name not in asked}
    tournament.setup.limits = house.limits
    set_up(tournament, {**kept, **arguments}, house, fresh=fresh)
    if "at" in arguments:
        if (at := read_time(str(arguments["at"]), ctx.now, house.time_zone)) is None:
            raise Refused(say("unclear.time", zone=Name(house.time_zone), most=duration(LONGEST)))
        move_to(tournament, at, ctx.now)
        tournament.slot = None
    tournament.weekly, tournament.zone = bool(arguments.get("weekly", tournament.weekly)), house.time_zone
    if tournament.weekly and tournament.at is None:
        raise Refused(say("no.weekly-when"))
    if isinstance(minutes := arguments.get("minutes"), int):
        tournament.minutes = minutes
    if "name" in arguments:
        if not (house.forfeits or ctx.admin):  # That house wants no text of its members' own.
            raise Refused(say("no.tournament-name"))
        tournament.name = tidy(str(arguments["name"]), NAME_LENGTH)
        tournament.named_by = ctx.person.id if tournament.name else None


def move_to(tournament: Tournament, at: float, now: float) -> None:
    """A start that is near needs no reminder, and a second is worth sending only after a long delay."""
    tournament.at = at
    tournament.reminded = at - now < (6 if tournament.reminded else 1.5) * REMIND


def announce(
    tournament: Tournament, kind: Literal["changed", "dearer", "skipped"], now: float, but: str = ""
) -> None:
    """Have the entrants told, along with any who are still to hear of an earlier change."""
    earlier = tournament.news if tournament.news and tournament.news.due else None
    people = {each.id: each for each in (earlier.people if earlier else ())}
    people |= {each.person: Named(each.person, each.name) for each in tournament.entrants}
    people.pop(but, None)
    kind = earlier.kind if earlier and kind == "changed" else kind
    tournament.news = News(kind, [*people.values()], now + _SETTLING) if people else None


def tell_news(core: Core, tournament: Tournament) -> None:
    """The pings are rationed, or a host could pester the entrants with changes."""
    assert tournament.news
    community, tournament.news.due = tournament.home.place.community, None
    people = [each.id for each in tournament.news.people if core.pings.allow(each.id, community)]
    # The writer counts those who are no longer entrants.
    core.pings.sent([person for person in people if tournament.entrant(person)], community)
    if people:
        tournament.home.required_mentions += tuple(people)
        tournament.home.repost()
