"""Checks against the Bot API's field list, when PLATFORM_SPECS names a folder that holds it."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Upload(NamedTuple):
    filename: str
    content: bytes

    def __repr__(self):
        return f"<{self.filename}, {len(self.content)} bytes>"


SCALARS = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
    "InputFile": (Upload,),
}
# The file gives the tag of a union's member only in prose.
TAG = re.compile(r'(?:must be |always ")(\w+)"?$')


def load():
    folder = os.environ.get("PLATFORM_SPECS")
    return _load(folder) if folder else Unchecked()


@cache
def _load(folder):
    return Schema(json.loads((Path(folder) / "telegram-api-10.0.json").read_bytes()))


def _add_ephemerals(methods, types):
    """Adds what the bot uses of Bot API 10.3, which the file predates. It follows aiogram 3.31."""

    def fields(required=False, **kinds):
        return [{"name": name, "types": [kind], "required": required} for name, kind in kinds.items()]

    target = fields(True, chat_id="Integer", receiver_user_id="Integer", ephemeral_message_id="Integer")
    content = fields(
        text="String",
        parse_mode="String",
        link_preview_options="LinkPreviewOptions",
        reply_markup="InlineKeyboardMarkup",
    )
    methods["deleteEphemeralMessage"] = {"fields": target, "returns": ["Boolean"]}
    methods["editEphemeralMessageText"] = {"fields": target + content, "returns": ["Boolean"]}
    methods["sendMessage"]["fields"] += fields(ephemeral_message_parameters="EphemeralMessageParameters")
    types["EphemeralMessageParameters"] = {
        "fields": fields(True, receiver_user_id="Integer") + fields(callback_query_id="String")
    }
    types["Message"]["fields"] += fields(receiver_user="User", ephemeral_message_id="Integer")
    types["BotCommand"]["fields"] += fields(is_ephemeral="Boolean")
    types["ReplyParameters"]["fields"] += fields(message_id="Integer", ephemeral_message_id="Integer")


class Unchecked:
    def request(self, method, params):
        return []

    def result(self, method, result):
        return []

    def update(self, update):
        return []


class Schema:
    """Each check returns a list of problems."""

    def __init__(self, spec):
        self._methods = spec["methods"]
        self._types = spec["types"]
        _add_ephemerals(self._methods, self._types)
        for definition in (*self._methods.values(), *self._types.values()):
            definition["fields"] = {field["name"]: field for field in definition.get("fields", [])}

    def request(self, method, params):
        return self._object(params, self._methods[method], method)

    def result(self, method, result):
        return self._any_of(result, self._methods[method]["returns"], f"result of {method}")

    def update(self, update):
        return self._value(update, "Update", "update")

    def _any_of(self, value, kinds, path):
        found = []
        for kind in kinds:
            if not (problems := self._value(value, kind, path)):
                return []
            found.append(problems)
        return min(found, key=len)

    def _value(self, value, kind, path):
        if kind in SCALARS:
            if type(value) in SCALARS[kind]:
                return []
        elif kind.startswith("Array of "):
            if isinstance(value, list):
                kind = kind.removeprefix("Array of ")
                return [p for i, item in enumerate(value) for p in self._value(item, kind, f"{path}[{i}]")]
        elif subtypes := self._types[kind].get("subtypes"):
            return self._any_of(value, subtypes, path)
        elif isinstance(value, dict):
            return self._object(value, self._types[kind], path)
        return [f"{path} is {value!r}, not {kind}"]

    def _object(self, value, definition, path):
        fields = definition["fields"]
        problems = [f"{path}.{name} is unknown" for name in value if name not in fields]
        for name, field in fields.items():
            if name in value:
                problems += self._any_of(value[name], field["types"], f"{path}.{name}")
                tag = name in ("type", "status") and TAG.search(field["description"])
                if tag and value[name] != tag[1]:
                    problems.append(f"{path}.{name} is {value[name]!r}, not {tag[1]!r}")
            elif field["required"]:
                problems.append(f"{path}.{name} is missing")
        return problems
