"""The slash commands, derived from the declared commands."""

from typing import Any

import discord

from bot.coordinator import COMMANDS
from bot.screens import Argument, Command, Root, Text, language_for, plain

SUBCOMMAND, GROUP, USER = 1, 2, 6
_MANAGE_SERVER = discord.Permissions(manage_guild=True).value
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


def _add(options: list[dict[str, Any]], command: Command) -> None:
    *group, name = command.name.split()
    if group:
        if all(option["name"] != group[0] for option in options):
            described = _described(Command(group[0]).description)
            options.append({"type": GROUP, "name": group[0], **described, "options": []})
        options = next(option["options"] for option in options if option["name"] == group[0])
    arguments = [_option(argument) for argument in command.arguments]
    options.append(
        {"type": SUBCOMMAND, "name": name, **_described(command.description), "options": arguments}
    )


def slash_commands() -> list[dict[str, Any]]:
    roots: dict[Root, list[dict[str, Any]]] = {}
    for command in COMMANDS.values():
        _add(roots.setdefault(command.root, []), command)
    return [
        {
            "type": 1,
            "name": root.name,
            **_described(root.description),
            # Installed in servers only: without a bot member there, timers could not post.
            "integration_types": [0],
            "contexts": [0] if root.moderators else [0, 1],  # servers, and the bot's DM
            **({"default_member_permissions": _MANAGE_SERVER} if root.moderators else {}),
            "options": options,
        }
        for root, options in roots.items()
    ]


async def register(client: discord.Client) -> dict[str, int]:
    """Their ids, by name. Safe to repeat: only a command that is new counts toward Discord's daily limit."""
    assert client.application_id
    payload: Any = slash_commands()
    roots = await client.http.bulk_upsert_global_commands(client.application_id, payload)
    return {root["name"]: int(root["id"]) for root in roots}
