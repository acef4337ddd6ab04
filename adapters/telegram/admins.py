"""Finds out who moderates a group. The group's updates wait meanwhile, so the answers are cached."""

from cachetools import TTLCache
from telegram import Bot
from telegram.error import TelegramError

from bot.coordinator import Clock

_CACHE_SECONDS, _CACHE_SIZE = 20, 10_000


class Admins:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self.waiting_chats: set[int] = set()
        # The key is a chat and a user. After a failure, the user None stands for everyone.
        self._known = TTLCache[tuple[int, int | None], bool](_CACHE_SIZE, _CACHE_SECONDS, clock.now)

    async def includes(self, chat: int, user: int) -> bool:
        for key in ((chat, user), (chat, None)):
            if (known := self._known.get(key)) is not None:
                return known
        self.waiting_chats.add(chat)
        try:
            # getChatMember is sure to work only for a bot that is an admin itself.
            admins = await self._bot.get_chat_administrators(chat)
        except TelegramError:
            self._known[chat, None] = False
            return False
        finally:
            self.waiting_chats.discard(chat)
        is_admin = self._known[chat, user] = any(admin.user.id == user for admin in admins)
        return is_admin
