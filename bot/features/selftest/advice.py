"""What the operator should do about each check that fails."""

from bot.coordinator.core.platform import Malformed

BUG = "This is most likely a bug in the bot, so please report it with this file."
_PLAINER = f"Games go on in a plainer form. {BUG}"
_ADVICE = {
    "Permissions": "Give the bot those permissions in that channel, or choose another.",
    "Post": "Let the bot send messages in that chat, or choose another.",
    "Edit": f"Games go on, but post a new message for each move. {BUG}",
    "Delete": f"Delete the test's messages yourself. Games go on, but leave old copies behind. {BUG}",
    "Taps": "If you did tap, check that no other program uses this bot's token, and run: liarsdice doctor",
    "Private answers": f"Players cannot see their dice without a DM. {BUG}",
    "Whispers": f"Players still have My dice and their DM. {BUG}",
    "Ephemeral messages": "Games go on with alerts and DMs. If you run your own Bot API server, upgrade it."
    " Otherwise set telegram.ephemeral = false, and please report it with this file.",
    "Alerts": f"Players still get their dice by DM. {BUG}",
    "DM": "Allow DMs from the bot and from that server, or you cannot be told of faults."
    " Games go on with My dice.",
    "New DMs": "",
    "The owner's DM": "The owner must allow the bot's DMs, and on Discord share a server with it."
    " Or name someone else with discord.owner or telegram.owner.",
    "Ping": "Check that this chat is not muted, and that the app may notify you."
    " If both are so, report it with this file.",
    "Threads": "Give the bot Create Public Threads and Send Messages in Threads, in a text channel."
    " Until then games stay in the channel, and heats go by DM.",
    "Closing the thread": "Delete the thread called Self-test yourself.",
    "Pictures": "Let the bot attach files or send photos there. Until then a game's picture comes as text.",
    "Dice emojis": "Games go on with digits, and the bot uploads the emojis again by itself."
    " If it lasts, report it with this file.",
    "How it looks": "Please report it with this file and a screenshot.",
    "Speed": "Games will drag. Check this machine's network, and any proxy.",
}


def advice_on(check: str, cause: BaseException | None = None) -> str:
    if isinstance(cause, Malformed) or check.startswith("Screen"):
        return BUG
    return _ADVICE.get(check, _PLAINER)
