"""One Telegram update, translated for the coordinator."""

import re
from collections.abc import Awaitable, Callable

from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, MessageEntity, Update, User
from telegram.error import TelegramError

from bot.coordinator import COMMANDS, Answer, Coordinator, Opened, Person, Place, Request, Tap, Typed
from bot.screens import ROOT, greeting, language_for

from .addresses import PREFIX, address_of
from .answers import FETCH, Answers
from .platform import TelegramPlatform

WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


def _person(user: User, sender_chat: Chat | None = None) -> Person:
    # Anonymous admins and channels all post through a few shared accounts.
    return Person(address_of(user.id), user.full_name, user.username, shared=user.is_bot or bool(sender_chat))


def _place(chat: Chat, topic: int | None = None) -> Place:
    if chat.type == Chat.PRIVATE:
        return Place(address_of(chat.id), owner=address_of(chat.id))
    return Place(address_of(chat.id, topic), chat.title or "", community=address_of(chat.id))


def _topic(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None  # plain replies have one too


def _mention(message: Message, text: str) -> tuple[str, Person | None]:
    """The person whom a message points at, by a mention without a username or by replying to them."""
    for entity, name in message.parse_entities([MessageEntity.TEXT_MENTION]).items():
        if entity.user:
            return "@".join(text.rsplit(name, 1)), _person(entity.user)
    reply = message.reply_to_message
    if reply and reply.from_user and not reply.from_user.is_bot and not reply.forum_topic_created:
        return text, _person(reply.from_user, reply.sender_chat)
    return text, None


class Updates:
    def __init__(self, coordinator: Coordinator, platform: TelegramPlatform) -> None:
        self._coordinator, self._platform = coordinator, platform
        self.answers = Answers(coordinator, platform)
        self._admins: dict[tuple[int, int], bool] = {}

    async def receive(self, update: Update) -> None:
        """Returns once any change is committed. It waits for no send."""
        if update.callback_query:
            await self._tapped(update.callback_query)
        elif update.message:
            await self._said(update.message)
        elif update.my_chat_member:
            self._added(update.my_chat_member)

    def _is_admin(
        self, chat: Chat, user: User, sender_chat: Chat | None = None
    ) -> Callable[[], Awaitable[bool]]:
        async def is_admin() -> bool:
            if sender_chat or chat.type == Chat.PRIVATE:
                return sender_chat == chat  # only an anonymous admin can post as the group
            key = chat.id, user.id
            if key in self._admins:  # the next poll waits for this, so nobody may make it ask often
                return self._admins[key]
            self._admins[key] = False
            self._coordinator.clock.later(20, lambda: self._admins.pop(key))
            try:
                member = await self._platform.bot.get_chat_member(chat.id, user.id, read_timeout=3)
            except TelegramError:
                return False
            admin = member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
            if key in self._admins:
                self._admins[key] = admin
            return admin

        return is_admin

    async def _tapped(self, query: CallbackQuery) -> None:
        message, spawn = query.message, self._coordinator.tasks.spawn
        if message is None:
            spawn(self._platform.answer_tap(query.id))
            return
        # A deleted message, such as the copy that a nudge has just replaced, no longer names its topic.
        topic = _topic(message) if isinstance(message, Message) and message.is_accessible else None
        tap = Tap(query.data or "", vague=not message.is_accessible)
        person, place = _person(query.from_user), _place(message.chat, topic)
        locale = query.from_user.language_code
        if query.data == FETCH:
            answer = self.answers.fetch(person, place, locale)
        else:
            is_admin = self._is_admin(message.chat, query.from_user)
            now = self._coordinator.clock.now()
            answer = await self._coordinator.handle(
                Request(f"{PREFIX}tap {query.id}", now, place, person, tap, is_admin, locale, locale)
            )
        spawn(self.answers.to_tap(query.id, answer, person, place, str(message.message_id)))

    async def _said(self, message: Message) -> None:
        chat, user = message.chat, message.from_user
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            new = address_of(message.migrate_to_chat_id or chat.id)
            old = address_of(message.migrate_from_chat_id or chat.id)
            await self._coordinator.moved(old, Place(new, community=new))
            return
        if user is None or not message.text or message.forward_origin:
            return
        person, place = _person(user, message.sender_chat), _place(chat, _topic(message))
        line = self._line(message.text, private=place.owner is not None)
        reply = message.reply_to_message
        to_us = (
            reply is not None and reply.from_user is not None and reply.from_user.id == self._platform.bot.id
        )
        what: Opened | Typed
        if line is not None:
            what = Opened() if line.startswith("/start") else Typed(*_mention(message, line))
        elif to_us and not message.text.startswith("/") and len(message.text) <= 40:
            what = Typed(message.text, aside=True)  # people answer the table by replying to it
        else:
            return
        if line == f"/start {FETCH}":
            self.answers.to_command(self.answers.fetch(person, place, user.language_code), person, place)
            return
        request = Request(
            id=f"{PREFIX}{chat.id} {message.message_id}",
            at=self._platform.skew.ours(message.date.timestamp()),
            place=place,
            person=person,
            input=what,
            is_admin=self._is_admin(chat, user, message.sender_chat),
            locale=user.language_code,
            place_locale=user.language_code,  # a group has no hint of its own
        )
        self.answers.to_command(await self._coordinator.handle(request), person, place)

    def _line(self, text: str, *, private: bool) -> str | None:
        """The command as the coordinator reads it, or Telegram's own "/start". None if it is not for us."""
        found = re.fullmatch(r"/(\w+)(?:@(\w+))?(.*)", text, re.DOTALL)
        if found is None:
            return text.lstrip("/") if private else None
        name, bot, rest = found[1].lower(), found[2], found[3].strip()
        if bot and bot.lower() != self._platform.bot.username.lower():
            return None
        if name == ROOT.name:
            return rest.lstrip("/")
        if name == "start" and private and rest in ("", "dice", FETCH):
            return f"/start {rest}"
        if name == "start" and rest == "play":  # from the invite link, which the greeting answers
            return None
        # In a group, a bare command that is not on our menu may be meant for another bot.
        ours = private or bot or (name in COMMANDS and COMMANDS[name].frequent)
        return f"{name} {rest}" if ours else None

    def _added(self, change: ChatMemberUpdated) -> None:
        joined = change.old_chat_member.status in _ABSENT and change.new_chat_member.status not in _ABSENT
        if joined and change.chat.type in (Chat.GROUP, Chat.SUPERGROUP):
            # A button works even where privacy mode would swallow a command.
            place, language = _place(change.chat), language_for(change.from_user.language_code)
            self.answers.to_command(
                Answer(greeting(private=False).in_language(language)), Person(place.address, ""), place
            )
