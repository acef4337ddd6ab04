"""The words with which people give a day or a time, in every language, each mapped to one English word."""

import re
from functools import cache

from babel import Locale
from babel.dates import get_day_names

from .text import LANGUAGES
from .vocabulary import fold

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WORDS = {
    "today": "today|heute|hoy|aujourd'hui|hoje|сегодня|今天|今日",
    "tomorrow": "tomorrow|tmrw|tmr|morgen|mañana|demain|amanhã|завтра|明天|明日",
    "overmorrow": "day after tomorrow|übermorgen|pasado mañana|après-demain"
    "|depois de amanhã|послезавтра|后天|後天",
    "today night": "tonight|this evening|esta noche|ce soir|esta noite|今晚",
    "tomorrow night": "明晚",
    "am": "am|a.m|morning|in the morning|morgens|früh|de la mañana|por la mañana"
    "|matin|manhã|утра|上午|早上|凌晨",
    "pm": "pm|p.m|afternoon|in the afternoon|nachmittag|nachmittags|tarde|après-midi|днём|下午",
    "night": "night|evening|in the evening|abend|abends|nachts|noche|soir"
    "|noite|вечера|вечером|ночи|晚上|晚|傍晚",
    "12 pm": "noon|midday|mittag|mittags|mediodía|midi|meio-dia|полдень",
    "12 night": "midnight|mitternacht|medianoche|minuit|meia-noite|полночь|午夜",
    "midday": "中午",
    "in": "in|en|dentro|dans|em|daqui|через|后|後|以后|以後|之后|之後",
    "d": "d|day|days|tag|tagen|día|días|jour|jours|день|дня|дней|天",
    "h": "h|hr|hrs|hour|hours|std|stunde|stunden|hora|horas"
    "|heure|heures|ч|час|часа|часов|小时|小時|uhr|o'clock|点|點|点钟|點鐘",
    "m": "m|min|mins|minute|minutes|minuten|minuto|minutos|мин|минуту|минуты|минут|分钟|分鐘|分",
    "30 m": "half an hour|einer halben stunde|media hora|demi-heure"
    "|meia hora|полчаса|半小时|半小時|半个小时|半個小時|半",
    "next": "next|nächsten|nächster|próximo|próxima|prochain|следующий|следующую|следующее|下|下个|下個",
    # These words change nothing.
    "": "at|on|this|the|a|an|and|um|einer|einem|diesen|el|la|las|este|esta|de|por|un|una|y|le|du|ce|une|et"
    "|às|na|no|da|uma|e|в|во|это|эту|этот|这|這|本|个|個",
    "mon": "segunda|週一|礼拜一|禮拜一",
    "tue": "tues|terça|週二|礼拜二|禮拜二",
    "wed": "weds|quarta|среду|週三|礼拜三|禮拜三",
    "thu": "thur|thurs|quinta|週四|礼拜四|禮拜四",
    "fri": "sexta|пятницу|週五|礼拜五|禮拜五",
    "sat": "sonnabend|субботу|週六|礼拜六|禮拜六",
    "sun": "週日|周天|週天|星期天|礼拜天|禮拜天",
}
_DIGITS = {word: value for value, word in enumerate("零一二三四五六七八九")} | {"两": 2, "兩": 2}
_NUMERAL = f"[{''.join(_DIGITS)}]"


@cache
def _words() -> dict[str, str]:
    """English comes last among the weekdays, so that its names win."""
    days = {
        fold(name).rstrip("."): WEEKDAYS[day]
        for language in sorted(LANGUAGES, key=lambda language: language == "en")
        for width in ("abbreviated", "wide")
        for day, name in get_day_names(width, locale=Locale.parse(language, sep="-")).items()
    }
    return {fold(word): meaning for meaning, words in _WORDS.items() for word in words.split("|")} | days


@cache
def _pieces() -> re.Pattern[str]:
    """Chinese puts no spaces between words, so only other scripts need a word to end."""
    words = "|".join(
        re.escape(word) + ("" if word[0] > "\u2e80" else "(?![a-zа-я])")
        for word in sorted(_words(), key=len)[::-1]
    )
    return re.compile(rf"({words})\.?|(\d+(?:[:.,]\d+)?)|({_NUMERAL}?十{_NUMERAL}?|{_NUMERAL})|[\s,]+|(.)")


def _numeral(text: str) -> int:
    tens, ten, units = text.rpartition("十")
    return (10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(units, 0)


def in_english(text: str) -> list[str] | None:
    """Translate the words of a time, or give None if one of them has no place in a time."""
    words: list[str] = []
    for word, number, numeral, unknown in _pieces().findall(fold(text)):
        if unknown:
            return None
        words += _words()[word].split() if word else [str(_numeral(numeral))] if numeral else number.split()
    return words
