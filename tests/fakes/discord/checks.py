"""The limits on a message, including those that Discord's published schema leaves out."""

from .emoji import is_emoji
from .errors import Refusal, require, sized

MIB = 1024 * 1024
SUPPRESS_EMBEDS, EPHEMERAL, LOADING, SILENT = 4, 64, 128, 4096

# Discord ignores a misspelt key, which hides the bug; here it is refused.
KEYS = {
    "message": "content embeds components attachments allowed_mentions flags tts nonce enforce_nonce",
    "embed": "type title description url color timestamp fields footer author image thumbnail flags",
    "button": "type id style label emoji custom_id url disabled",
    "select": "type id custom_id options placeholder min_values max_values disabled required",
    "choice": "label value description emoji default",
}


def check_message(fake, body, files):
    _known_keys(body, "message")
    sized(body.get("content"), "content", 2000)
    sized(str(body.get("nonce", "")), "nonce", 25)
    flags = body.get("flags") or 0
    require(not flags & ~(SUPPRESS_EMBEDS | EPHEMERAL | SILENT), f"unsupported flags {flags}")
    sized(body.get("embeds"), "embeds", 10)
    total = sum(_embed(embed) for embed in body.get("embeds") or [])
    require(total <= 6000, f"embeds hold {total} characters, over 6000")
    _components(fake, body.get("components") or [])
    _mentions(body.get("allowed_mentions") or {}, body.get("content") or "")
    sized(body.get("attachments"), "attachments", 10)
    sizes = [len(data) for _, data in files.values()]
    require(len(sizes) <= 10, "over 10 files")
    if sum(sizes) > 25 * MIB or any(size > 10 * MIB for size in sizes):
        raise Refusal(40005, bug=f"files of {sizes} bytes")


def _known_keys(item, kind):
    unknown = item.keys() - KEYS[kind].split()
    require(not unknown, f"{kind} has unknown keys {sorted(unknown)}")


def _embed(embed):
    _known_keys(embed, "embed")
    size = sized(embed.get("title"), "embed title", 256)
    size += sized(embed.get("description"), "embed description", 4096)
    size += sized((embed.get("footer") or {}).get("text"), "embed footer", 2048)
    size += sized((embed.get("author") or {}).get("name"), "embed author", 256)
    sized(embed.get("fields"), "embed fields", 25)
    for field in embed.get("fields") or []:
        size += sized(field.get("name"), "field name", 256) + sized(field.get("value"), "field value", 1024)
    require(size or embed.get("image") or embed.get("thumbnail"), "embed is empty")
    return size


def _components(fake, rows):
    sized(rows, "component rows", 5)
    ids = []
    for row in rows:
        require(row.get("type") == 1, "a top-level component is not an action row")
        sized(row.get("components"), "row", 5, 1)
        for item in row["components"]:
            if item.get("type") == 2:
                _button(fake, item)
            else:
                require(item.get("type") == 3, f"unsupported component type {item.get('type')}")
                require(len(row["components"]) == 1, "a select shares its row")
                _select(fake, item)
            if item.get("style") != 5:
                sized(item.get("custom_id"), "custom_id", 100, 1)
                require(item["custom_id"] not in ids, f"duplicate custom_id {item['custom_id']!r}")
                ids.append(item["custom_id"])


def _button(fake, button):
    _known_keys(button, "button")
    require(button.get("style") in (1, 2, 3, 4, 5), "bad button style")
    require(sized(button.get("label"), "button label", 80) or button.get("emoji"), "button is blank")
    _emoji(fake, button.get("emoji"))
    if button["style"] == 5:
        sized(button.get("url"), "button url", 512, 1)
        require(button["url"].startswith(("http://", "https://", "discord://")), "bad button url")
        require(not button.get("custom_id"), "link button has a custom_id")
    else:
        require(not button.get("url"), "only a link button may have a url")


def _select(fake, select):
    _known_keys(select, "select")
    sized(select.get("placeholder"), "select placeholder", 150)
    count = sized(select.get("options"), "select options", 25, 1)
    require(select.get("min_values", 1) <= select.get("max_values", 1) <= count, "bad min or max_values")
    for option in select["options"]:
        _known_keys(option, "choice")
        sized(option.get("label"), "option label", 100, 1)
        sized(option.get("value"), "option value", 100, 1)
        sized(option.get("description"), "option description", 100)
        _emoji(fake, option.get("emoji"))
    require(len({option["value"] for option in select["options"]}) == count, "duplicate option value")
    defaults = sum(bool(option.get("default")) for option in select["options"])
    require(defaults <= select.get("max_values", 1), "too many default options")


def _emoji(fake, emoji):
    if not emoji:
        return
    if not emoji.get("id"):
        require(is_emoji(emoji.get("name")), f"invalid emoji {emoji.get('name')!r}")
    elif not any(known["id"] == str(emoji["id"]) for known in fake.emojis):
        require(str(emoji["id"]) in fake.emoji_ids, f"invalid emoji {emoji}")
        raise Refusal(50035)  # It was deleted behind the bot's back, so the bot is not at fault.


def _mentions(allowed, content):
    # Discord takes these, but they would let a slip in escaping ping a crowd.
    require("roles" not in (allowed.get("parse") or []) or "<@&" not in content, "every role is allowed")
    for role in allowed.get("roles") or []:
        require(f"<@&{role}>" in content, f"role {role} is allowed and not mentioned")
    for kind in ("users", "roles"):
        listed = sized(allowed.get(kind), f"allowed_mentions.{kind}", 100)
        require(not (listed and kind in (allowed.get("parse") or [])), f"{kind} both parsed and listed")
