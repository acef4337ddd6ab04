"""A house's one post a day: yesterday's best, the house's streak, and today's button."""

from contextlib import suppress

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.house_panels import choice_in
from bot.coordinator.core.platform import Gone, Later, Moved, Unreachable, send_key
from bot.coordinator.core.requests import Answer
from bot.coordinator.delivery.moving import follow_chat
from bot.coordinator.tables.new import house_allowing
from bot.features.moderation.house_bans import HouseBans
from bot.features.moderation.operator_bans import OperatorBans
from bot.screens import say
from bot.table import Named

from . import screens
from .puzzles import today
from .store import Daily, Post

IDLE_DAYS = 3  # The post stops after this many days with no player, until someone plays there again.
_BATCH = 50

feature = Feature()


@feature.button("dailypost", needs_admin=True)
async def choose(ctx: Context) -> Answer:
    """Open the page of `settings` that has the switch, or work the switch."""
    _, value = await choice_in(ctx)
    return await switch(ctx, is_on={"on": True, "off": False}.get(value))


async def switch(ctx: Context, *, is_on: bool | None) -> Answer:
    daily, place = Daily.of(ctx.core.store), ctx.place
    if place.community is None or (is_on and place.owner):
        raise Refused(say("no.daily-post-there"))
    if not ctx.admin:
        raise Refused(say("no.not-admin"))
    if is_on:
        await house_allowing(ctx)
    if is_on is None:
        is_on = await daily.post_address(place.community) is not None
    else:
        await daily.post_at(place.community, place.address if is_on else None, today(ctx.core))
    return Answer(screens.switch(place.community, IDLE_DAYS, is_on=is_on), replaces=True, secret=False)


@feature.every(5)
async def post_in_each(core: Core) -> None:
    daily, day, after = Daily.of(core.store), today(core), ""
    if daily.posted_to == day or core.load.overloaded:
        return
    daily.posted_to = day  # This comes first, since an admin may turn a post on meanwhile.
    try:
        while posts := await daily.owed_posts(day, after, _BATCH):
            for post in posts:
                if core.tasks.closing or not await _post(core, post, day):
                    daily.posted_to = 0
            after = posts[-1].community
    except Exception:
        daily.posted_to = 0
        raise


async def _post(core: Core, post: Post, day: int) -> bool:
    """Give False if the house must be tried again soon. One that refuses us is tried again tomorrow."""
    message = post.message
    is_wanted = day < max(post.asked, post.streak.last + 1) + IDLE_DAYS
    if is_wanted and not await OperatorBans.of(core.store).is_banned(post.address, post.community):
        if core.connections.is_down(post.address):
            return False
        try:
            message = await _send(core, post, day)
        except Later:
            return False
        except Moved as moved:
            await follow_chat(core, post.address, moved.place)
            return False
        except Unreachable:
            pass
    await Daily.of(core.store).posted(post.community, day, message)
    if post.message and message != post.message and (await core.store.house(post.community)).quiet:
        address, _, old = post.message.rpartition(" ")
        with suppress(Later, Gone, Moved, Unreachable):
            await core.connections.platform(address).delete(address, old)
    return True


async def _send(core: Core, post: Post, day: int) -> str:
    language = (await core.store.house(post.community)).language or core.settings.language
    scores = await _unbanned(core, post.community, await Daily.of(core.store).scores(post.community, day - 1))
    screen = screens.post(day, language, scores, post.streak.on(day)).in_language(language)
    key = send_key(f"daily {post.address} {day}")
    message = await core.connections.platform(post.address).send(post.address, screen, key, urgent=False)
    return f"{post.address} {message}"


async def _unbanned(core: Core, community: str, scores: list[tuple[Named, int]]) -> list[tuple[Named, int]]:
    banned = await HouseBans.of(core.store).among(community, [person.id for person, _ in scores])
    return [
        (person, score)
        for person, score in scores
        if person.id not in banned and not await OperatorBans.of(core.store).is_banned(person.id)
    ]
