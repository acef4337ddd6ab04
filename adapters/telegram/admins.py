"""Who moderates a group. Its updates wait for the answer, so nobody may make us ask often."""

from telegram import Bot
from telegram.error import TelegramError

from bot.coordinator import Clock

PATIENCE = 3
_KEEP_SECONDS = 20


class Admins:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self.asking: set[int] = set()  # the chats that are waiting
        # By chat and person. After a failure, None stands for everyone.
        self._known: dict[tuple[int, int | None], bool] = {}

    async def includes(self, chat: int, user: int) -> bool:
        for key in ((chat, user), (chat, None)):
            if key in self._known:
                return self._known[key]
        self.asking.add(chat)
        try:
            # Not getChatMember, which is sure to work only for a bot that is an admin itself.
            admins = await self._bot.get_chat_administrators(chat, read_timeout=PATIENCE)
            return self._keep(chat, user, any(admin.user.id == user for admin in admins))
        except TelegramError:
            return self._keep(chat, None, False)
        finally:
            self.asking.discard(chat)

    def _keep(self, chat: int, user: int | None, admin: bool) -> bool:
        self._known[chat, user] = admin
        self._clock.later(_KEEP_SECONDS, lambda: self._known.pop((chat, user)))
        return admin
