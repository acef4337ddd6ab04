"""Inline keyboards and deep links."""

import json
import re

from ..seen import Control
from .errors import malformed


def checked(markup, violations):
    """Return the rows of buttons that Telegram would keep."""
    if markup is None:
        return []
    if not isinstance(markup, dict) or "inline_keyboard" not in markup:
        raise malformed("inline keyboard expected")
    rows = markup["inline_keyboard"]
    buttons = [button for row in rows for button in row]
    for button in buttons:
        _check_button(button)
    if len(json.dumps(markup, ensure_ascii=False, separators=(",", ":")).encode()) > 10 * 1024:
        raise malformed("reply markup is too long")
    if len(buttons) > 100 or any(len(row) > 8 for row in rows):
        violations.append(f"too many buttons: rows of {[len(row) for row in rows]}")
    # TDLib cuts a long row silently. Its cut at 300 in all lies beyond the size limit above.
    return [row[:12] for row in rows if row]


def _check_button(button):
    if not button.get("text"):
        raise malformed("can't parse inline keyboard button: Button text must be non-empty")
    if button.get("style") not in (None, "danger", "success", "primary"):
        raise malformed("can't parse inline keyboard button: invalid button style specified")
    if "url" in button:
        if not re.fullmatch(r"(https?|tg)://\S+|t\.me/\S+", button["url"]):
            raise malformed("BUTTON_URL_INVALID")
    elif "switch_inline_query" in button:
        pass
    elif not button.get("callback_data"):
        raise malformed(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    elif len(button["callback_data"].encode()) > 64:
        raise malformed("BUTTON_DATA_INVALID")


def controls(rows):
    return tuple(
        tuple(Control(b["text"], b.get("callback_data"), b.get("url"), b.get("style", "plain")) for b in row)
        for row in rows
    )


def start_command(url, username, violations):
    """Returns what opening the link makes a person send to the bot, or None for any other link."""
    link = re.fullmatch(rf"(?:https?://)?t\.me/(?i:{username})\?start=(.*)", url)
    if not link:
        return None
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", link[1]):
        violations.append(f"bad deep-link payload: {url}")
        return "/start"
    return f"/start {link[1]}"
