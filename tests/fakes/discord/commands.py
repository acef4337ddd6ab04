"""Slash commands: what Discord lets a bot register, and what its client lets a person type."""

import re

from .chats import Chat, Role
from .errors import Refusal, require, sized

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER = 1, 2, 3, 4, 5, 6, 7, 8, 10
PLAIN = {STRING: (str,), INTEGER: (int,), BOOLEAN: (bool,), NUMBER: (int, float)}
NAME = re.compile(r"[-_'\w\u0900-\u097f\u0e00-\u0e7f]{1,32}")
LOCALE = re.compile(
    "id|da|de|en-GB|en-US|es-ES|es-419|fr|hr|it|lt|hu|nl|no|pl|pt-BR|ro|fi|sv-SE|vi|tr|cs|el|bg|ru|uk|hi|th"
    "|zh-CN|ja|zh-TW|ko"
)


def check_commands(commands, install_types):
    sized(commands, "commands", 100)
    _distinct(commands)
    for command in commands:
        size = _check(command, depth=0)
        require(size <= 8000, f"/{command['name']} holds {size} characters, over 8000")
        if not set(command.get("integration_types") or ()) <= install_types:
            raise Refusal(50035)  # This is no bug, as the portal may have changed since the bot looked.


def check_choices(choices, kind):
    """Check fixed or autocomplete choices and return their size."""
    sized(choices, "choices", 25)
    size = 0
    for choice in choices:
        require(type(choice.get("value")) in PLAIN.get(kind, ()), f"choice {choice} has the wrong type")
        size += _longest(choice, "name", 100) + sized(str(choice["value"]), "choice value", 100)
    return size


def _distinct(items):
    names = [item.get("name") for item in items]
    require(len(set(names)) == len(names), f"duplicate names in {names}")


def _versions(item, key):
    translations = item.get(f"{key}_localizations") or {}
    require(all(map(LOCALE.fullmatch, translations)), f"unknown locale among {list(translations)}")
    return [item.get(key), *translations.values()]


def _longest(item, key, most):
    return max(sized(text, f"{key} of {item.get('name')!r}", most, 1) for text in _versions(item, key))


def _check(item, depth):
    size = _longest(item, "name", 32) + _longest(item, "description", 100)
    for name in _versions(item, "name"):
        require(NAME.fullmatch(name) and name == name.lower(), f"bad name {name!r}")
    name, options = item["name"], item.get("options") or []
    sized(options, f"options of {name}", 25)
    _distinct(options)
    kinds = {option.get("type") for option in options}
    nested = kinds & {SUBCOMMAND, GROUP}
    if depth == 0:
        require(not nested or nested == kinds, f"{name} mixes subcommands and options")
    elif item.get("type") == GROUP:
        require(kinds <= {SUBCOMMAND}, f"group {name} may hold only subcommands")
    else:
        require(not (nested if item.get("type") == SUBCOMMAND else kinds), f"{name} is nested too deep")
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), f"{name} has a required option after an optional one")
    require(not (item.get("choices") and item.get("autocomplete")), f"{name} has choices and autocomplete")
    size += check_choices(item.get("choices") or [], item.get("type"))
    return size + sum(_check(option, depth + 1) for option in options)


def compose(person, chat, subcommand, values, focus=None):
    """Returns the `data` of a typed command. The option `focus`, if given, is still unfinished."""
    first = subcommand.split()[0]
    others = [
        each for each in person.fake.commands if any(o["name"] == first for o in each.get("options", ()))
    ]
    command = others[0] if others else _named(person.fake.commands, "liarsdice", "command")
    assert chat.context in (command.get("contexts") or [0, 1]), "not offered in this kind of chat"
    assert chat.has_app or 1 in (command.get("integration_types") or ()), "not offered without a user install"
    assert not chat.archived, "commands cannot be used in an archived thread"
    needs = int(command.get("default_member_permissions") or 0)
    assert not (chat.guild and needs & ~person.permissions) or person in chat.guild.granted, (
        "hidden from them"
    )
    data = {"id": command["id"], "name": command["name"], "type": 1}
    spec, node = command, data
    for word in subcommand.split():
        spec = _named(spec.get("options"), word, "subcommand")
        node["options"] = [{"name": word, "type": spec["type"]}]
        node = node["options"][0]
    assert node is not data and spec["type"] == SUBCOMMAND, f"{subcommand!r} is not a subcommand"
    missing = [o["name"] for o in spec.get("options") or [] if o.get("required") and o["name"] not in values]
    assert focus or not missing, f"{subcommand} requires {missing}"
    node["options"], resolved = [], {}
    for name, value in values.items():
        option = _named(spec.get("options"), name, "option")
        if name == focus:
            assert option.get("autocomplete"), f"{name} has no autocomplete"
            entry = {"value": str(value), "focused": True}
        else:
            entry = {"value": _value(person, chat, option, value, resolved)}
        node["options"].append({"name": name, "type": option["type"], **entry})
    return data | ({"resolved": resolved} if resolved else {})


def _named(items, name, what):
    found = {item["name"]: item for item in items or []}
    assert name in found, f"no {what} {name!r} among {list(found)}"
    return found[name]


def _value(person, chat, option, value, resolved):
    kind, refused = option["type"], f"the client refuses {value!r} for {option['name']}"
    if kind == USER:
        assert isinstance(value, type(person)), refused
        resolved.setdefault("users", {})[str(value.id)] = value.user()
        if chat.guild:
            resolved.setdefault("members", {})[str(value.id)] = value.member()
        return str(value.id)
    if kind == ROLE:
        assert isinstance(value, Role) and value.guild is chat.guild, refused
        resolved.setdefault("roles", {})[str(value.id)] = value.payload()
        return str(value.id)
    if kind == CHANNEL:
        assert isinstance(value, Chat) and value.guild is chat.guild, refused
        assert value.type in (option.get("channel_types") or [value.type]), refused
        channel = value.payload() | {"permissions": str(person.permissions)}
        resolved.setdefault("channels", {})[str(value.id)] = channel
        return str(value.id)
    assert type(value) in PLAIN.get(kind, ()), refused
    choices = [choice["value"] for choice in option.get("choices") or []]
    assert not choices or value in choices, f"{refused}: not among {choices}"
    measure, bound = (len(value), "length") if kind == STRING else (value, "value")
    least, most = option.get(f"min_{bound}"), option.get(f"max_{bound}")
    assert (least is None or least <= measure) and (most is None or measure <= most), refused
    return value
