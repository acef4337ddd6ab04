"""The Bot API methods other than getUpdates: each takes the fake and the decoded parameters."""

import re
import struct

from ..seen import Seen
from . import ephemerals, keyboards, text
from .chats import Group, Private, Topic
from .errors import bad_request, malformed
from .people import ANONYMOUS_ADMIN
from .schema import Upload

DELETE_WINDOW = 48 * 3600


def get_me(fake, params):
    inline = {"supports_inline_queries": fake.inline_mode}
    return fake.user | {"can_join_groups": True, "can_read_all_group_messages": False} | inline


def answer_inline_query(fake, params):
    if fake.inline_answers.get(query := params["inline_query_id"], True) is not None:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    if not params.get("is_personal") and params.get("cache_time", 300):
        fake.violations.append("an inline answer would be shown to other people who type the same")
    cards = []
    for result in params["results"]:
        content = result["input_message_content"]
        body = _text(fake, {"text": content["message_text"], "parse_mode": content.get("parse_mode")})
        rows = keyboards.controls(keyboards.checked(result.get("reply_markup"), fake.violations))
        cards.append(Seen(None, None, text.on_screen(*body, fake.now()), rows))
    fake.inline_answers[query] = cards, params.get("button")
    return True


def get_webhook_info(fake, params):
    pending = len(fake.updates.pending)
    return {"url": fake.webhook or "", "has_custom_certificate": False, "pending_update_count": pending}


def delete_webhook(fake, params):
    fake.webhook = None
    if params.get("drop_pending_updates"):
        fake.updates.drop()
    return True


def set_my_commands(fake, params):
    commands = params.get("commands", [])
    if len(commands) > 100:
        raise malformed("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise malformed("BOT_COMMAND_INVALID")
        if not 1 <= text.length(command["description"].strip()) <= 256:
            raise malformed("BOT_COMMAND_DESCRIPTION_INVALID")
    scope = params.get("scope", {}).get("type", "default")
    language = params.get("language_code")
    fake.commands[f"{scope}/{language}" if language else scope] = commands
    return True


def send_message(fake, params):
    chat, reply_to = _destination(fake, params, "text messages")
    # Everyone then sees the message.
    if fake.version < (10, 3) or "ephemeral_message_parameters" not in params:
        return _send(fake, params, chat, reply_to, _text(fake, params))
    person, command = ephemerals.receiver(fake, chat, params)
    body, rows = _text(fake, params), keyboards.checked(params.get("reply_markup"), fake.violations)
    if fake.ephemerals_count:
        fake.flood.charge(chat.id, send=True)
    chat = command.chat if command else chat
    message = ephemerals.post(fake, chat, person, fake.user, person.json(), **_content(body, rows))
    return _show(fake, message, body, rows, bool(params.get("disable_notification")), pings=())


def edit_ephemeral_message_text(fake, params):
    message = ephemerals.named_by(_chat(fake, params), params)
    body, rows = _text(fake, params), keyboards.checked(params.get("reply_markup"), fake.violations)
    if text.length(body[0]) > ephemerals.LONGEST_EDIT:
        raise malformed("MEDIA_CAPTION_TOO_LONG")
    _edit(fake, message, body, rows)
    return True


def delete_ephemeral_message(fake, params):
    ephemerals.named_by(_chat(fake, params), params).deleted = True
    return True


def send_photo(fake, params):
    return send_document(fake, params, "photo")


def send_document(fake, params, kind="document"):
    chat, reply_to = _destination(fake, params, f"{kind}s")
    if not chat.files_allowed:
        raise bad_request(f"not enough rights to send {kind}s to the chat")
    upload = params.get(kind)
    if not isinstance(upload, Upload):
        raise malformed(f"there is no {kind} in the request")
    if not upload.content:
        raise malformed("file must be non-empty")
    if kind == "photo" and not upload.content.startswith(b"\x89PNG"):
        raise malformed("IMAGE_PROCESS_FAILED")
    caption = _parse(fake, params, "caption")
    if text.length(caption[0]) > 1024:
        raise malformed("message caption is too long")
    return _send(fake, params, chat, reply_to, caption, upload, kind)


def edit_message_text(fake, params):
    chat = _chat(fake, params, refuse_old_id=False)
    body = _text(fake, params)
    rows = keyboards.checked(params.get("reply_markup"), fake.violations)
    message = _message(fake, params["chat_id"], params.get("message_id"), "message to edit not found")
    if not message.seen:
        raise bad_request("message can't be edited")
    if message.file:
        raise malformed("there is no text in the message to edit")
    if isinstance(chat, Group) and chat.muted:
        raise bad_request("CHAT_WRITE_FORBIDDEN")
    return _edit(fake, message, body, rows)


def _edit(fake, message, body, rows):
    kept = {key: value for key, value in message.raw.items() if key not in ("entities", "reply_markup")}
    edited = kept | _content(body, rows)
    if edited == message.raw:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    if fake.ephemerals_count or message.raw["message_id"]:
        fake.flood.charge(message.chat.id, send=False)
    message.raw = edited | {"edit_date": int(fake.now())}
    return _show(fake, message, body, rows, message.seen.silent, pings=())


def delete_message(fake, params):
    chat = _chat(fake, params)
    message = _message(fake, chat.id, params.get("message_id"), "message to delete not found")
    # The bot has no right to delete other people's messages.
    allowed = message.seen or isinstance(chat, Private)
    if not allowed or fake.now() - message.raw["date"] > DELETE_WINDOW:
        raise bad_request("message can't be deleted")
    message.deleted = True
    return True


def answer_callback_query(fake, params):
    words, url = params.get("text", ""), params.get("url")
    if text.length(words) > 200:
        raise malformed("MESSAGE_TOO_LONG")
    if url and not keyboards.start_command(url, fake.username, []):
        raise malformed("URL_INVALID")
    query = fake.queries.get(params.get("callback_query_id"))
    if query is None or query.answered or fake.now() > query.expires:
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    query.answered = True
    if words:
        query.shown.append(Seen(None, query.chat, words, private=True, raw=params))
        query.person.history += query.shown
    if url:
        query.follow_up = query.person.open_link(url)
    return True


def get_chat_member(fake, params):
    chat = _chat(fake, params)
    user_id = params.get("user_id")
    if user_id == fake.user["id"]:
        return chat.bot_member()
    if user_id == ANONYMOUS_ADMIN["id"]:
        return {"status": "left", "user": ANONYMOUS_ADMIN}
    person = fake.people.get(user_id)
    # The call may work, but Telegram does not promise that.
    if isinstance(chat, Group) and not chat.bot_is_admin:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    if person is None or not chat.visible_to(person):
        raise bad_request("member not found")
    return person.member() if isinstance(chat, Group) else {"status": "member", "user": person.json()}


def get_chat_administrators(fake, params):
    chat = _chat(fake, params)
    if not isinstance(chat, Group):
        raise malformed("there are no administrators in the private chat")
    return [person.member() for person in fake.people.values() if person.admin and chat.visible_to(person)]


METHODS = {
    "getMe": get_me,
    "answerInlineQuery": answer_inline_query,
    "getWebhookInfo": get_webhook_info,
    "deleteWebhook": delete_webhook,
    "setMyCommands": set_my_commands,
    "sendMessage": send_message,
    "sendPhoto": send_photo,
    "sendDocument": send_document,
    "editMessageText": edit_message_text,
    "editEphemeralMessageText": edit_ephemeral_message_text,
    "deleteEphemeralMessage": delete_ephemeral_message,
    "deleteMessage": delete_message,
    "answerCallbackQuery": answer_callback_query,
    "getChatAdministrators": get_chat_administrators,
    "getChatMember": get_chat_member,
}


def target(fake, params):
    """Returns the chat or topic that a request concerns, if any."""
    if query := fake.queries.get(params.get("callback_query_id")):
        return query.chat
    if message := fake.stored.get((params.get("chat_id"), params.get("message_id"))):
        return message.chat
    chat = fake.chats.get(params.get("chat_id"))
    return chat.topics.get(params.get("message_thread_id"), chat) if isinstance(chat, Group) else chat


def _chat(fake, params, refuse_old_id=True):
    if "chat_id" not in params:
        raise malformed("chat_id is empty")
    chat = fake.chats.get(params["chat_id"])
    if chat is None:
        raise bad_request("chat not found")
    if refuse_old_id and chat.id != params["chat_id"]:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
    chat.check_access()
    return chat


def _message(fake, chat_id, message_id, missing=None):
    message = fake.stored.get((chat_id, message_id))
    if message and not message.deleted:
        return message
    if missing:
        raise bad_request(missing)
    return None


def _destination(fake, params, what):
    """Returns the chat or topic that a new message goes to, and the message that it replies to."""
    root = chat = _chat(fake, params)
    reply_to = None
    reply = params.get("reply_parameters", {})
    if (
        "ephemeral_message_id" in reply
        and fake.version >= (10, 3)
        and "ephemeral_message_parameters" not in params
    ):
        raise malformed("a reply to an ephemeral message must be ephemeral")
    if "message_id" in reply:
        missing = None if reply.get("allow_sending_without_reply") else "message to be replied not found"
        reply_to = _message(fake, root.id, reply.get("message_id"), missing)
    if thread_id := params.get("message_thread_id"):
        chat = root.topics.get(thread_id)
        if chat is None:
            raise bad_request("message thread not found")
    elif reply_to:
        chat = reply_to.chat
    if isinstance(root, Group) and root.muted:
        raise bad_request(f"not enough rights to send {what} to the chat")
    if isinstance(chat, Topic):
        chat.check_open()
    return chat, reply_to


def _parse(fake, params, key):
    def find_user(user_id):
        return fake.people[user_id].json() if user_id in fake.people else None

    source, mode = params.get(key, ""), params.get("parse_mode", "").lower()
    if mode not in ("", "html") or "entities" in params or "caption_entities" in params:
        raise malformed("unsupported parse_mode")  # The fake reads only HTML and plain text.
    return text.finish(*(text.parse_html(source, find_user) if mode else (source, [])))


def _text(fake, params):
    words, spans = _parse(fake, params, "text")
    if not words:
        raise malformed("message text is empty")
    if text.length(words) > 4096:
        raise malformed("message is too long")
    return words, spans


def _content(body, rows, keys=("text", "entities")):
    content = dict(zip(keys, (body[0], text.entities(*body)), strict=True))
    content["reply_markup"] = rows and {"inline_keyboard": rows}
    return {key: value for key, value in content.items() if value}


def _send(fake, params, chat, reply_to, body, upload=None, kind=None):
    rows = keyboards.checked(params.get("reply_markup"), fake.violations)
    fake.flood.charge(chat.id, send=True)
    if upload:
        file_id = f"file{next(fake.ids)}"
        content = _content(body, rows, ("caption", "caption_entities"))
        file = {"file_id": file_id, "file_unique_id": file_id, "file_size": len(upload.content)}
        if kind == "photo":
            width, height = struct.unpack(">II", upload.content[16:24])
            content["photo"] = [file | {"width": width, "height": height}]
        else:
            content["document"] = file | {"file_name": upload.filename}
    else:
        content = _content(body, rows)
    message = chat.post(fake.user, reply_to, **content)
    message.file = upload
    if isinstance(chat.root, Group):
        chat.root.other_bot_posted_last = False
    pings = text.mentioned(*body, [person for person in fake.people.values() if chat.visible_to(person)])
    return _show(fake, message, body, rows, bool(params.get("disable_notification")), pings)


def _show(fake, message, body, rows, silent, pings):
    message.seen = Seen(
        id=message.id,
        chat=message.chat,
        text=text.on_screen(*body, fake.now()),
        rows=keyboards.controls(rows),
        private=bool(message.viewer) or isinstance(message.chat.root, Private),
        silent=silent,
        pings=pings,
        raw=message.raw,
    )
    for person in fake.people.values():
        person.notice(message)
    return message.raw
