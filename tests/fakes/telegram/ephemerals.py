"""Messages in a group that one person sees, written from aiogram 3.31's types for Bot API 10.3."""

import itertools

from .chats import Group, Message
from .errors import bad_request, malformed

WINDOW = 15
LONGEST_EDIT = 1024


def post(fake, chat, viewer, sender, receiver, reply_to=None, **content):
    """Stores an ephemeral message under the lowest id that is free, since Telegram reuses them."""
    taken = {message.raw["ephemeral_message_id"] for message in live(chat)}
    raw = {
        "message_id": 0,
        "ephemeral_message_id": next(n for n in itertools.count(1) if n not in taken),
        "from": sender,
        "receiver_user": receiver,
        "chat": chat.root.json(),
        "date": int(fake.now()),
        **chat.threading(reply_to),
        **content,
    }
    if "message_thread_id" in raw:  # This is so in any supergroup, whether or not it is a forum.
        raw["is_topic_message"] = True
    message = Message(chat, raw, viewer=viewer)
    chat.root.ephemerals.append(message)
    chat.stored.append(message)
    return message


def live(chat):
    return [message for message in chat.root.ephemerals if not message.deleted]


def find(chat, user_id, number):
    wanted = (user_id, number)
    found = (m for m in live(chat) if (m.raw["receiver_user"]["id"], m.raw["ephemeral_message_id"]) == wanted)
    return next(found, None)


def named_by(chat, params):
    """Finds the message that an edit or a delete is for."""
    if not (message := find(chat, params["receiver_user_id"], params["ephemeral_message_id"])):
        raise bad_request("message not found")
    return message


def receiver(fake, chat, params):
    """Returns whom a send is for and the command that it answers, if the send is allowed."""
    asked = params["ephemeral_message_parameters"]
    number = params.get("reply_parameters", {}).get("ephemeral_message_id")
    if not isinstance(chat.root, Group):
        raise malformed("ephemeral messages can be sent only to groups")
    person = fake.people.get(asked["receiver_user_id"])
    if person is None:
        raise malformed("USER_ID_INVALID")
    if not chat.visible_to(person):
        raise bad_request("USER_NOT_PARTICIPANT")
    if "callback_query_id" in asked:
        query = fake.queries.get(asked["callback_query_id"])
        if query is None or query.person is not person or query.chat.root is not chat.root:
            raise malformed("QUERY_ID_INVALID")
        if query.answered or fake.now() > query.expires:  # Nothing promises that an answered tap will do.
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
    elif number is not None:
        command = find(chat, fake.user["id"], number)
        if command is None or command.viewer is not person or fake.now() - command.raw["date"] > WINDOW:
            raise bad_request("message to be replied not found")
        return person, command
    elif not chat.root.bot_is_admin:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return person, None


def is_command(fake, chat, line):
    """Says whether a client would send this line as an ephemeral command."""
    name, _, bot = line.split()[0].partition("@")
    if fake.version < (10, 2) or not isinstance(chat.root, Group) or bot not in ("", fake.username):
        return False
    menu = fake.commands.get("all_group_chats") or fake.commands.get("default", [])
    return any(entry.get("is_ephemeral") and name == f"/{entry['command']}" for entry in menu)
