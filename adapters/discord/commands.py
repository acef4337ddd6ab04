"""The `/liarsdice` slash command, derived from the declared commands."""

from typing import Any

import discord

from bot.screens import COMMANDS, Argument, Text, language_for, plain, say

ROOT = "liarsdice"
SUBCOMMAND, USER = 1, 6
_TYPES = {"choice": 3, "text": 3, "number": 4, "flag": 5, "person": USER}


def _described(text: Text) -> dict[str, Any]:
    """Names stay the same in every language, so that the docs and other people's advice hold."""
    languages = {locale.value: language_for(locale.value) for locale in discord.Locale}
    translated = {locale: plain(text, language) for locale, language in languages.items() if language != "en"}
    return {"description": plain(text), "description_localizations": translated}


def _option(argument: Argument) -> dict[str, Any]:
    option: dict[str, Any] = {
        "type": _TYPES[argument.kind],
        "name": argument.name,
        **_described(argument.description),
        "required": argument.required,
    }
    if argument.kind == "choice":
        option["choices"] = [{"name": choice, "value": choice} for choice in argument.choices]
    elif argument.kind == "number":
        option |= {"min_value": argument.bounds[0], "max_value": argument.bounds[-1]}
    elif argument.kind == "text":
        option |= {"max_length": argument.bounds[-1], "autocomplete": argument.suggests}
    return option


def slash_command() -> dict[str, Any]:
    return {
        "type": 1,
        "name": ROOT,
        **_described(say("command")),
        # Installed in servers only: without a bot member there, timers could not post.
        "integration_types": [0],
        "contexts": [0, 1],  # servers, and the bot's DM
        "options": [
            {
                "type": SUBCOMMAND,
                "name": command.name,
                **_described(command.description),
                "options": [_option(argument) for argument in command.arguments],
            }
            for command in COMMANDS.values()
        ],
    }
