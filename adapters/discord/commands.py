"""Derives the slash commands from the declared commands."""

from typing import Any

import discord

from bot.features import COMMANDS
from bot.screens import Argument, Command, Root, Text, language_for, plain

from .application import user_installs
from .internals import put_commands

SUBCOMMAND, GROUP, USER, ROLE = 1, 2, 6, 8
_MANAGE_SERVER = discord.Permissions(manage_guild=True).value
_TYPES = {"choice": 3, "text": 3, "time": 3, "number": 4, "flag": 5, "person": USER, "role": ROLE}
_LANGUAGES = {locale.value: language_for(locale.value) for locale in discord.Locale}


def _described(text: Text) -> dict[str, Any]:
    """Names stay the same in every language, so that the docs and other people's advice hold."""
    translated = {locale: plain(text, each) for locale, each in _LANGUAGES.items() if each != "en"}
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
    elif argument.kind in ("text", "time"):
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


def _availability(root: Root, for_users: bool) -> dict[str, Any]:
    """Installs are a server's (0) or a user's (1). Contexts are servers (0), our DM (1) and friends' (2)."""
    if root.moderators:
        return {"integration_types": [0], "contexts": [0], "default_member_permissions": _MANAGE_SERVER}
    if for_users:  # Discord refuses this unless the portal allows user installs.
        return {"integration_types": [0, 1], "contexts": [0, 1, 2]}
    return {"integration_types": [0], "contexts": [0, 1]}


def slash_commands(*, for_users: bool = False) -> list[dict[str, Any]]:
    roots: dict[Root, list[dict[str, Any]]] = {}
    for command in COMMANDS.values():
        _add(roots.setdefault(command.root, []), command)
    return [
        {
            "type": 1,
            "name": root.name,
            **_described(root.description),
            **_availability(root, for_users),
            "options": options,
        }
        for root, options in roots.items()
    ]


async def register(client: discord.Client) -> dict[str, int]:
    """Returns their ids by name. It is safe to repeat, as only new commands count toward a daily limit."""
    roots = await put_commands(client, slash_commands(for_users=user_installs(client)))
    return {root["name"]: int(root["id"]) for root in roots if root.get("type", 1) == 1}
