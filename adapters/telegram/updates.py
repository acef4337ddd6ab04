"""Translates each Telegram update into a request for the coordinator."""

import re
from collections.abc import Awaitable, Callable

from cachetools import LRUCache
from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, MessageEntity, Update, User

from bot.coordinator import Coordinator, Joined, Left, Opened, Person, Place, Request, Tap, Typed
from bot.features import COMMANDS
from bot.screens import GROUP_MENU, ROOT, Action

from . import inline
from .addresses import PREFIX, address_of
from .answers import FETCH, Answers, EphemeralCommand
from .ephemerals import ephemeral_id
from .greetings import Greetings
from .menus import PLAY
from .platform import OPEN_DM, TelegramPlatform
from .taps import Taps, TapToAnswer

_EDITABLE_SECONDS = 600  # A command that did not work can be corrected for this long.
_LONGEST_MOVE = 60  # A line of chat with more characters than this is not read.


def _left(user: User, by: User | None) -> Left:
    return Left(by != user, _person(by).id if by and by != user and not by.is_bot else None)


def _present(member: ChatMember) -> bool:
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED) and getattr(member, "is_member", True)


def _person(user: User, sender_chat: Chat | None = None) -> Person:
    # Anonymous admins and channels all post through a few shared accounts.
    return Person(address_of(user.id), user.full_name, user.username, shared=user.is_bot or bool(sender_chat))


def _place(chat: Chat, message: Message | None = None) -> Place:
    thread = message.message_thread_id if message else None
    # An ephemeral message says that it is in a topic whenever it has a thread, as under a channel's post.
    has_topics = chat.is_forum or chat.type == Chat.PRIVATE
    topic = thread if message and message.is_topic_message and has_topics else None
    if chat.type == Chat.PRIVATE:  # A private chat can have topics too.
        return Place(address_of(chat.id, topic), owner=address_of(chat.id))
    # A post's comments cannot be told from any other run of replies, so they share their group's one table.
    under = str(thread) if thread and not topic else None
    return Place(address_of(chat.id, topic), chat.title or "", address_of(chat.id), under=under)


def _replied_to(message: Message) -> Message | None:
    """Telegram marks every message in a topic, or under a channel's post, as a reply to its beginning."""
    reply = message.reply_to_message
    return None if reply is None or reply.forum_topic_created or reply.is_automatic_forward else reply


def _mention(message: Message, text: str) -> tuple[str, Person | None]:
    """Finds whom a message points at, by a mention without a username or by a reply."""
    for entity, name in message.parse_entities([MessageEntity.TEXT_MENTION]).items():
        if entity.user:
            return "@".join(text.rsplit(name, 1)), _person(entity.user)
    reply = _replied_to(message)
    if reply and reply.from_user and not reply.from_user.is_bot:
        return text, _person(reply.from_user, reply.sender_chat)
    return text, None


def _is_surely_ours(command: str) -> bool:
    """In a group, a command that names no bot and is not on our menu may be meant for another bot."""
    name, bot, _ = command.split()[0].removeprefix("/").lower().partition("@")
    return (
        bool(bot) or name in (ROOT.name, PLAY, *GROUP_MENU) or (name in COMMANDS and COMMANDS[name].frequent)
    )


def _table_of(message: Message) -> str | None:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    actions = (Action.parse(str(button.callback_data)) for row in rows for button in row)
    return next((action.table for action in actions if action and action.table), None)


class Updates:
    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform) -> None:
        self._coordinator, self._platform = coordinator, platform
        self.answers = Answers(coordinator, platform)
        self._taps = Taps(coordinator, platform, self.answers)
        self.admins = platform.admins
        self._greetings = Greetings(coordinator.clock, self.answers)
        self._text_hashes = LRUCache[str, int](5000)

    async def receive(self, update: Update) -> None:
        """Returns once any change is committed. It waits for no send."""
        if update.message:
            place = _place(update.message.chat, update.message)
            self._platform.saw(place.address, update.message, place.under)
        if update.callback_query:
            await self._tapped(update.callback_query)
        elif query := update.inline_query:
            self._coordinator.tasks.spawn(
                inline.answer(self._coordinator, self._platform, query, _person(query.from_user))
            )
        elif (message := update.message) and not message.text:
            await self._service_message(message)
        elif message := update.message or update.edited_message:
            await self._text_message(message, update.update_id, edited=update.message is None)
        elif change := update.my_chat_member or update.chat_member:
            await self._membership(change)

    def _is_admin(
        self, chat: Chat, user: User, sender_chat: Chat | None = None
    ) -> Callable[[], Awaitable[bool]]:
        async def is_admin() -> bool:
            if sender_chat or chat.type == Chat.PRIVATE:
                return sender_chat == chat  # Only an anonymous admin can post as the group.
            return await self.admins.includes(chat.id, user.id)

        return is_admin

    async def _tapped(self, query: CallbackQuery) -> None:
        message, spawn = query.message, self._coordinator.tasks.spawn
        if message is None:
            spawn(self._platform.answer_tap(query.id))
            return
        # A deleted message, such as the copy that a nudge has just replaced, no longer names its topic.
        # An ephemeral message may never have named it.
        whole = message if isinstance(message, Message) and message.is_accessible else None
        user, number = query.from_user, ephemeral_id(message)
        known = self._platform.ephemerals.place_of(message.chat.id, user.id, number)
        tap = Tap(
            query.data or "", vague=not (known or (whole and (whole.message_id or whole.is_topic_message)))
        )
        person, place, locale = _person(user), known or _place(message.chat, whole), user.language_code
        is_admin, now = self._is_admin(message.chat, user), self._coordinator.clock.now()
        request = Request(f"{PREFIX}tap {query.id}", now, place, person, tap, is_admin, locale, locale)
        if query.data == FETCH:
            answer = self.answers.fetch(person, place, self._coordinator.language_for(locale))
        else:
            answer = await self._coordinator.handle(request)
        spawn(self._taps.answer(TapToAnswer(request, query.id, str(message.message_id), number), answer))

    async def _service_message(self, message: Message) -> None:
        chat = message.chat
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            new = address_of(message.migrate_to_chat_id or chat.id)
            old = address_of(message.migrate_from_chat_id or chat.id)
            self._greetings.upgraded(new)
            await self._coordinator.moved(old, Place(new, community=new))
        elif message.left_chat_member:
            await self._joined_or_left(
                chat, message.left_chat_member, _left(message.left_chat_member, message.from_user)
            )
        for user in message.new_chat_members:
            await self._joined_or_left(chat, user, Joined())
            if user.id == self._platform.bot.id:
                self._greetings.greet(address_of(chat.id))

    async def _membership(self, change: ChatMemberUpdated) -> None:
        """Only an admin bot gets this for other members. It helps where service messages are hidden."""
        member, was = change.new_chat_member, _present(change.old_chat_member)
        if member.user.id == self._platform.bot.id:
            groups = self._platform.ephemerals.admin_in
            (groups.add if member.status == ChatMember.ADMINISTRATOR else groups.discard)(change.chat.id)
        if change.chat.type not in (Chat.GROUP, Chat.SUPERGROUP) or was == _present(member):
            return
        await self._joined_or_left(
            change.chat, member.user, _left(member.user, change.from_user) if was else Joined()
        )
        if not was and member.user.id == self._platform.bot.id:
            language = self._coordinator.language_for(change.from_user.language_code)
            self._greetings.added(change.chat, _place(change.chat), language)

    async def _joined_or_left(self, chat: Chat, user: User, how: Left | Joined) -> None:
        if not user.is_bot:
            now = self._coordinator.clock.now()
            await self._coordinator.handle(Request(f"{PREFIX}member", now, _place(chat), _person(user), how))

    def _is_new_text(self, request: str, message: Message, edited: bool) -> bool:
        """Telegram also reports a message as edited when only its reactions or link preview change."""
        changed = self._text_hashes.get(request) != hash(message.text)
        self._text_hashes[request] = hash(message.text)
        if not edited:
            return True
        age = self._coordinator.clock.now() - self._platform.skew.ours(message.date.timestamp())
        return changed and message.edit_date is not None and age < _EDITABLE_SECONDS

    async def _text_message(self, message: Message, update: int, *, edited: bool) -> None:
        chat, user = message.chat, message.from_user
        if user is None or not message.text or message.forward_origin or chat.is_direct_messages:
            return
        person, place = _person(user, message.sender_chat), _place(chat, message)
        line = self._command_line(message.text, private=place.owner is not None)
        at = self._platform.skew.ours((message.edit_date or message.date).timestamp())
        reply = _replied_to(message)
        to_us = (
            reply is not None and reply.from_user is not None and reply.from_user.id == self._platform.bot.id
        )
        what: Opened | Typed
        if line is not None:
            unaddressed = not (place.owner or to_us or _is_surely_ours(message.text))
            about = _table_of(reply) if reply and to_us and place.owner else None
            may_be_talk = not message.text.startswith("/")
            what = (
                Opened(line[7:])
                if line.startswith("/start")
                else Typed(
                    *_mention(message, line), unaddressed=unaddressed, about=about, may_be_talk=may_be_talk
                )
            )
        elif message.text.startswith("/") or len(message.text) > _LONGEST_MOVE:
            return
        elif reply and to_us:
            what = Typed(message.text, aside=True, reply_to=str(reply.message_id))
        elif reply or message.external_reply or edited:  # It answers a person, or was written earlier.
            return
        elif await self._coordinator.is_move(place, person, message.text, at):
            what = Typed(message.text, aside=True)
        else:
            return
        # A message's id is unique only for one bot in one chat, and is 0 for every ephemeral message.
        number = message.message_id or f"update {update}"
        request_id = f"{PREFIX}{self._platform.bot.id} {chat.id} {number} {message.date.timestamp():.0f}"
        if not self._is_new_text(request_id, message, edited):
            return
        if line == f"/start {FETCH}":
            language = self._coordinator.language_for(user.language_code)
            self.answers.to_command(self.answers.fetch(person, place, language), person, place)
            return
        request = Request(
            id=request_id,
            at=at,
            place=place,
            person=person,
            input=what,
            is_admin=self._is_admin(chat, user, message.sender_chat),
            locale=user.language_code,
            place_locale=user.language_code,  # A group has no locale of its own.
        )
        ephemeral = ephemeral_id(message)
        command = None if ephemeral is None else EphemeralCommand(ephemeral, request.at)
        self.answers.to_command(await self._coordinator.handle(request), person, place, command)

    def _command_line(self, text: str, *, private: bool) -> str | None:
        """Returns the line for the coordinator, or Telegram's own "/start", or None if it is not ours."""
        found = re.fullmatch(r"/(\w+)(?:@(\w+))?(.*)", text, re.DOTALL)
        if found is None:
            return text.lstrip("/") if private else None
        name, bot, rest = found[1].lower(), found[2], found[3].strip()
        if bot and bot.lower() != self._platform.bot.username.lower():
            return None
        if name == ROOT.name:
            return rest.lstrip("/")
        if name == "start" and private and re.fullmatch(r"[\w-]*", rest):  # A link can carry no more.
            return f"/start {'' if rest == OPEN_DM else rest}"
        if name == "start" and rest == "play":  # The invite link sends this, and the greeting answers it.
            return None
        if not (private or bot or name == PLAY or (name in COMMANDS and name != "start")):
            return None
        return f"{'start' if name == PLAY else name} {rest}"
