"""An invitation's card, which anyone can send into any chat. Nothing is stored until a friend follows it.

Its link holds the sender's id and name and the time, and is signed so that nobody can forge one.
"""

import hashlib
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import replace
from hmac import compare_digest

from bot.coordinator.core.context import Context, Refused
from bot.coordinator.core.core import Core
from bot.coordinator.core.deadlines import INVITATION
from bot.coordinator.core.feature import Feature
from bot.coordinator.core.hooks import CARD, MAY_SIT
from bot.coordinator.core.requests import Answer, Opened
from bot.coordinator.tables.opening import open_table
from bot.coordinator.tables.setting_up import set_up
from bot.screens import Button, Name, Screen, label, say
from bot.store.hashes import key_of, keyed
from bot.table import Person, Place, platform_of

from .friends import arrive

_WORD = "c"  # A link carries 64 characters at most, which leaves 46 bytes after this word and a dash.
_HEAD = struct.Struct(">QI")  # These are the sender's number and the minute.
_SIGNATURE, _NAME = 10, 24

feature = Feature()


async def _signature(core: Core, platform: str, body: bytes) -> bytes:
    key = await key_of(core.store.database.read)
    return bytes.fromhex(keyed(key, f"card {platform} {body.hex()}"))[:_SIGNATURE]


@feature.on(CARD)
async def card(core: Core, person: Person, language: str) -> Screen | None:
    """There is none for someone whom we could not tell that their friend has come."""
    profile = await core.store.people.profile(person.id)
    if profile.dm is None or profile.dm_refused_at is not None:
        return None
    with suppress(Refused):
        for check in core.features[MAY_SIT]:
            await check(core, person.id)
        platform, _, number = person.id.partition(":")
        name = label(person.name, language=language)
        body = _HEAD.pack(int(number), int(core.clock.now() // 60)) + name.encode()[:_NAME]
        packed = urlsafe_b64encode(await _signature(core, platform, body) + body).decode().rstrip("=")
        link = core.connections.platform(person.id).invite_link(f"{_WORD}-{packed}")
        rows = [[Button(say("button.accept-card"), url=link, style="success")]]
        return Screen([say("card.invites", name=Name(name))], footer=say("card.lasts"), rows=rows)
    return None


async def _sender(ctx: Context, packed: str) -> Person:
    """Raises Refused unless the card is ours, and is still in date."""
    platform = platform_of(ctx.person.id)
    with suppress(ValueError, struct.error):
        whole = urlsafe_b64decode(f"{packed}==")
        signature, body = whole[:_SIGNATURE], whole[_SIGNATURE:]
        number, minute = _HEAD.unpack_from(body)
        is_ours = compare_digest(signature, await _signature(ctx.core, platform, body))
        if is_ours and ctx.now < 60 * (minute + 1) + INVITATION:
            return Person(f"{platform}:{number}", body[_HEAD.size :].decode(errors="ignore"))
    raise Refused(say("no.invite-over"))


@feature.link(_WORD)
async def follow_card(ctx: Context) -> Answer:
    """The table's id comes from the card, so a card opens one table however often it is followed."""
    core, opened = ctx.core, ctx.request.input
    assert isinstance(opened, Opened)
    packed = opened.payload.removeprefix(f"{_WORD}-")
    host = await _sender(ctx, packed)
    table_id = hashlib.sha256(urlsafe_b64decode(f"{packed}==")).hexdigest()[:16]
    async with core.lock(table_id):
        if await core.tables.load(table_id) is None:
            await _open_for(ctx, host, table_id)
        return await arrive(ctx, table_id)


async def _open_for(ctx: Context, host: Person, table_id: str) -> None:
    profile = await ctx.core.store.people.profile(host.id)
    if profile.dm is None:  # They have been forgotten since.
        raise Refused(say("no.invite-over"))
    as_host = replace(ctx.request, person=host, place=Place(profile.dm, owner=host.id))
    try:
        async with open_table(
            replace(ctx, request=as_host, language=profile.language or ctx.language), "friends"
        ) as (draft, house):
            draft.table.id, draft.table.setup.stakes_allowed = table_id, False
            set_up(draft.table, {}, house, fresh=True)
    except Refused:  # The reason is the sender's own business.
        raise Refused(say("no.card-host")) from None
