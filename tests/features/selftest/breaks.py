"""Ways in which a platform could differ from what the bot assumes."""

from tests.fakes.discord.chats import ATTACH, CREATE_THREADS, EMBED

EVER = 10**6


def refusing(having, field, words="Not allowed"):
    return lambda world: world.fake.fail("*", "", 400, 50035, None, having=having, field=field, words=words)


def without(permission):
    return lambda world: setattr(world.chat, "permissions", world.chat.permissions & ~permission)


def telegram_refusing(having, words, methods=("sendMessage", "editMessageText", "editEphemeralMessageText")):
    def refuse(world):
        for method in methods:
            world.fake.fail(method, 400, f"Bad Request: {words}", EVER, having=having)

    return refuse


def setting(what, name, value):
    return lambda world: setattr(what(world), name, value)


# Each has its platform, the line that must fail, words that the line must hold, and whether a game can go on.
BREAKS = {
    "emojis refused": (
        "discord",
        refusing('"emoji"', "components.0.components.0.emoji.id", "Invalid emoji"),
        "Dice emojis",
        "Invalid emoji",
        True,
    ),
    "emojis not uploaded": (
        "discord",
        lambda world: world.fake.fail("POST", "/emojis", 403, 50013, None),
        "Dice emojis",
        "Missing Permissions",
        True,
    ),
    "embeds": (
        "discord",
        refusing(r'"embeds": \[\{', "embeds.0.description"),
        "Embeds",
        "Not allowed",
        True,
    ),
    "menus": (
        "discord",
        refusing('"placeholder"', "components.1.components.0.options"),
        "Drop-down menus",
        "options",
        True,
    ),
    "no Attach Files": ("discord", without(ATTACH), "Pictures", "Missing Permissions", True),
    "no threads": ("discord", without(CREATE_THREADS), "Threads", "Missing Permissions", True),
    "no Embed Links": ("discord", without(EMBED), "Permissions", "Embed Links", False),
    "follow-ups": (
        "discord",
        lambda world: world.fake.fail("POST", "^/webhooks/", 403, 50013, None),
        "Whispers",
        "Missing Permissions",
        True,
    ),
    "updates": (
        "discord",
        lambda world: world.fake.fail("POST", "/callback", 403, 50013, None, having='^.."type": 7'),
        "Updates in answer to a tap",
        "Missing Permissions",
        True,
    ),
    "closed DMs": (
        "discord",
        setting(lambda world: world.operator.person, "dms", False),
        "DM",
        "mutual guilds",
        True,
    ),
    "the owner's closed DMs": (
        "discord",
        setting(lambda world: world.owner, "dms", False),
        "The owner's DM",
        "mutual guilds",
        False,
    ),
    "a wait for the notification": (
        "discord",
        setting(lambda world: world.operator, "waits_for_ping", True),
        "Ping",
        "not muted",
        False,
    ),
    "no taps": (
        "discord",
        setting(lambda world: world.operator, "taps", False),
        "Taps",
        "no other program",
        False,
    ),
    "no notification": (
        "discord",
        setting(lambda world: world.operator, "blind_to", "pings"),
        "Ping",
        "no notification",
        False,
    ),
    "unreadable": (
        "discord",
        setting(lambda world: world.operator, "blind_to", "samples"),
        "How it looks",
        "screenshot",
        False,
    ),
    "edits": (
        "telegram",
        telegram_refusing("", "message can't be edited", ["editMessageText"]),
        "Edit",
        "can't be edited",
        True,
    ),
    "deletes": (
        "telegram",
        telegram_refusing("", "message can't be deleted", ["deleteMessage"]),
        "Delete",
        "can't be deleted",
        True,
    ),
    "countdowns": (
        "telegram",
        telegram_refusing("<tg-time", 'can\'t parse entities: Unsupported start tag "tg-time"'),
        "Countdowns",
        '"tg-time"',
        True,
    ),
    "colours": (
        "telegram",
        telegram_refusing("'style'", "can't parse inline keyboard button: invalid style"),
        "Button colours",
        "invalid style",
        True,
    ),
    "markup": (
        "telegram",
        telegram_refusing("<b>", "can't parse entities: no"),
        "Formatting",
        "can't parse entities",
        True,
    ),
    "HTML": (
        "telegram",
        telegram_refusing("'HTML'", "can't parse entities: no"),
        "HTML",
        "can't parse entities",
        True,
    ),
    "no photos": (
        "telegram",
        setting(lambda world: world.chat, "files_allowed", False),
        "Pictures",
        "not enough rights",
        True,
    ),
    "old server": (
        "telegram",
        setting(lambda world: world.fake, "version", (10, 0)),
        "Ephemeral messages",
        "too old",
        True,
    ),
    "public ephemerals": (
        "telegram",
        setting(lambda world: world.fake, "version", (10, 2)),
        "Ephemeral messages",
        "everyone",
        True,
    ),
    "ephemeral edits": (
        "telegram",
        telegram_refusing("", "NOT_ALLOWED", ["editEphemeralMessageText"]),
        "Ephemeral messages",
        "NOT_ALLOWED",
        True,
    ),
    "alerts": (
        "telegram",
        lambda world: world.fake.fail(
            "answerCallbackQuery", 400, "Bad Request: NO_ALERTS", EVER, having="Sample"
        ),
        "Alerts",
        "NO_ALERTS",
        False,
    ),
    "menu of commands": (
        "telegram",
        telegram_refusing("", "BOT_COMMAND_INVALID", ["setMyCommands"]),
        "Telegram's commands",
        "BOT_COMMAND_INVALID",
        True,
    ),
    "muted": ("telegram", lambda world: world.chat.mute(), "Post", "not enough rights", False),
}
