"""Answers an inline query, which comes at each keystroke after the bot's name in any chat."""

from contextlib import suppress

from telegram import InlineQuery
from telegram.error import TelegramError

from bot.coordinator import Coordinator, Person
from bot.screens import plain, say

from . import draw
from .platform import OPEN_DM, TelegramPlatform

_CACHE_SECONDS = 60


async def answer(
    coordinator: Coordinator, platform: TelegramPlatform, query: InlineQuery, person: Person
) -> None:
    """Offers the person's card, or else the way to open their DM. Nobody else may be given either."""
    locale = query.from_user.language_code
    asked: dict[str, object] = {"cache_time": 0}
    if screen := await coordinator.card(person, locale):
        message = draw.message(screen, platform.bot.username, platform.skew)
        article = {
            "type": "article",
            "id": "invitation",
            "title": plain(say("card.title"), screen.language),
            "description": plain(screen.footer),
            "input_message_content": {"message_text": message["text"], "parse_mode": message["parse_mode"]},
            "reply_markup": message["reply_markup"],
        }
        asked |= {"results": [article], "cache_time": _CACHE_SECONDS}
    else:
        words = plain(say("card.start-first"), coordinator.language_for(locale))
        asked["button"] = {"text": words, "start_parameter": OPEN_DM}
    with suppress(TelegramError):  # The next keystroke asks again.
        await platform.bot.answer_inline_query(query.id, [], is_personal=True, api_kwargs=asked)
