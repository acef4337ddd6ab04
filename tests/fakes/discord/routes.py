"""The REST endpoints. Each returns its JSON body, or None for 204, or raises Refusal."""

import base64
import re

from .chats import CREATE_THREADS, MANAGE_THREADS, MEMBER, TEXT, THREAD
from .checks import check_message
from .commands import check_commands
from .errors import Refusal, require, sized
from .interactions import LIFETIME
from .messages import Message

NONCE_SECONDS = 180  # Discord says only "a few minutes".
ROUTES = []


def route(method, template):
    """Register an endpoint under its path in the OpenAPI file."""
    pattern = re.sub(r"{\w+_token}", "([^/]+)", template)
    pattern = re.sub(r"{\w+_id}", r"(\\d+)", pattern).replace("@original", "(@original)")

    def register(handler):
        ROUTES.append((method, re.compile(pattern), template, handler))
        return handler

    return register


def find_route(request):
    for method, pattern, template, handler in ROUTES:
        if method == request.method and (match := pattern.fullmatch(request.path)):
            return template, handler, match.groups()
    raise Refusal(0, bug="unknown route", status=404)


@route("GET", "/users/@me")
def me(fake, request):
    return fake.user


@route("GET", "/oauth2/applications/@me")
def application(fake, request):
    return {
        "id": fake.application_id,
        "name": fake.user["username"],
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": {"id": "1", "username": "owner", "discriminator": "0", "avatar": None},
        "verify_key": "",
    } | fake.application


@route("GET", "/gateway/bot")
def gateway(fake, request):
    starts = {"total": 1000, "remaining": 1000 - fake.identifies, "reset_after": 0, "max_concurrency": 1}
    return {"url": fake.gateway_url, "shards": len(fake.gateway.shards), "session_start_limit": starts}


def _own(fake, application_id):
    if application_id != fake.application_id:
        raise Refusal(50001, bug="not this bot's application")


@route("GET", "/applications/{application_id}/commands")
def list_commands(fake, request, application_id):
    _own(fake, application_id)
    if request.query.get("with_localizations") == "true":
        return fake.commands
    return [{key: each[key] for key in each if not key.endswith("_localizations")} for each in fake.commands]


@route("PUT", "/applications/{application_id}/commands")
def put_commands(fake, request, application_id):
    _own(fake, application_id)
    entries = [[each for each in some if each.get("type") == 4] for some in (fake.commands, request.body)]
    if entries[0] and not entries[1]:
        raise Refusal(50240)
    check_commands([each for each in request.body if each.get("type") != 4], fake.install_types)
    ids = {command["name"]: command["id"] for command in fake.commands}
    common = {"type": 1, "application_id": application_id, "version": str(fake.snowflake())}
    fake.commands = [
        common | command | {"id": ids.get(command["name"]) or str(fake.snowflake())}
        for command in request.body
    ]
    return fake.commands


@route("GET", "/applications/{application_id}/emojis")
def list_emojis(fake, request, application_id):
    _own(fake, application_id)
    return {"items": fake.emojis}


@route("POST", "/applications/{application_id}/emojis")
def create_emoji(fake, request, application_id):
    _own(fake, application_id)
    name = request.body.get("name", "")
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), f"bad emoji name {name!r}")
    image = re.fullmatch(r"data:image/(?:png|jpeg|gif|webp|avif);base64,(.+)", request.body.get("image", ""))
    require(image, "emoji image is not a data URI")
    require(len(base64.b64decode(image[1])) <= 256 * 1024, "emoji image is over 256 KiB")
    require(len(fake.emojis) < 2000, "over 2000 emojis")
    if any(emoji["name"] == name for emoji in fake.emojis):
        raise Refusal(50035)  # A retry after a lost response gets this too.
    emoji = {"id": str(fake.snowflake()), "name": name, "animated": False, "available": True}
    fake.emojis.append(emoji)
    fake.emoji_ids.add(emoji["id"])
    return emoji


@route("POST", "/users/@me/channels")
def open_dm(fake, request):
    person = fake.people.get(int(request.body["recipient_id"]))
    if not person:
        raise Refusal(10013)
    fake.server.limiter.admit_dm()
    return person.dm.payload()


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(fake, request, guild_id, user_id):
    if not any(guild.id == int(guild_id) and guild.has_bot for guild in fake.guilds):
        raise Refusal(10004)
    require(user_id == fake.user["id"], "only the bot's own membership is supported")
    return MEMBER | {"user": fake.user}


def _chat(fake, channel_id):
    chat = fake.chats.get(int(channel_id))
    if not chat:
        raise Refusal(10003)
    chat.need()
    return chat


def _message(fake, channel_id, message_id):
    message = _chat(fake, channel_id).posted.get(int(message_id))
    if not message or message.ephemeral:
        raise Refusal(10008)
    return message


@route("GET", "/channels/{channel_id}")
def get_channel(fake, request, channel_id):
    return _chat(fake, channel_id).payload()


@route("POST", "/channels/{channel_id}/threads")
def create_thread(fake, request, channel_id):
    sized(request.body.get("name"), "thread name", 100, 1)
    require(request.body.get("type") == THREAD, "only public threads are supported")
    require(
        request.body.get("auto_archive_duration") in (None, 60, 1440, 4320, 10080), "bad archive duration"
    )
    chat = _chat(fake, channel_id)
    if chat.type != TEXT:
        raise Refusal(50024)
    chat.need(CREATE_THREADS)
    thread = chat.thread(request.body["name"])
    chat.notices.add(thread.id)
    return thread.payload()


@route("PATCH", "/channels/{channel_id}")
def archive_thread(fake, request, channel_id):
    require(request.body == {"archived": True}, "only archiving is supported")
    thread = _chat(fake, channel_id)
    thread.archived = True
    return thread.payload()


@route("DELETE", "/channels/{channel_id}")
def delete_thread(fake, request, channel_id):
    thread = _chat(fake, channel_id)
    require(thread.parent, "only a thread may be deleted")
    thread.need(MANAGE_THREADS)
    thread.remove()
    return thread.payload()


@route("POST", "/channels/{channel_id}/messages")
def send(fake, request, channel_id):
    body = request.body
    check_message(fake, body, request.files)
    chat = _chat(fake, channel_id)
    chat.admit(body, request.files, new=True)
    # Nonces are unique per author, not per channel.
    earlier, when = fake.nonces.get(str(body.get("nonce")), (None, 0))
    if earlier and body.get("enforce_nonce") and fake.now() - when < NONCE_SECONDS:
        if not earlier.exists:
            raise Refusal(10008)
        return earlier.payload
    message = Message(chat, body, request.files)
    if body.get("nonce") is not None:
        fake.nonces[str(body["nonce"])] = message, fake.now()
    return message.payload


@route("GET", "/channels/{channel_id}/messages/{message_id}")
def get_message(fake, request, channel_id, message_id):
    return _message(fake, channel_id, message_id).payload


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def edit(fake, request, channel_id, message_id):
    check_message(fake, request.body, request.files)
    message = _message(fake, channel_id, message_id)
    message.chat.admit(request.body, request.files, new=False)
    message.edit(request.body, request.files)
    return message.payload


@route("DELETE", "/channels/{channel_id}/messages/{message_id}")
def delete(fake, request, channel_id, message_id):
    if int(message_id) in (notices := _chat(fake, channel_id).notices):
        notices.remove(int(message_id))
    else:
        _message(fake, channel_id, message_id).delete()


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def callback(fake, request, interaction_id, token):
    interaction = fake.interactions.get(token)
    if not interaction or str(interaction.id) != interaction_id:
        raise Refusal(10062, bug="no such interaction")
    return interaction.respond(request.body, request.files)


def _webhook(fake, application_id, token):
    interaction = fake.interactions.get(token)
    if application_id != fake.application_id or not interaction or not interaction.answered:
        raise Refusal(10015)
    if interaction.age > LIFETIME:
        raise Refusal(50027)
    return interaction


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def follow_up(fake, request, application_id, token):
    check_message(fake, request.body, request.files)
    return _webhook(fake, application_id, token).follow_up(request.body, request.files).payload


@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def get_response(fake, request, application_id, token, name):
    return _webhook(fake, application_id, token).find(name).payload


@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def edit_response(fake, request, application_id, token, name):
    check_message(fake, request.body, request.files)
    message = _webhook(fake, application_id, token).find(name)
    message.edit(request.body, request.files)
    return message.payload


@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def delete_response(fake, request, application_id, token, name):
    _webhook(fake, application_id, token).find(name).delete()
