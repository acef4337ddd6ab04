"""Checks request bodies against Discord's OpenAPI file, if PLATFORM_SPECS names its folder."""

import json
import os
from functools import cache, lru_cache
from pathlib import Path

from .errors import require

# Discord takes these as numbers or strings; the schema admits only one form.
SNOWFLAKES = {"id", "recipient_id", "users", "roles"}


def check_schema(method, template, body):
    if folder := os.environ.get("PLATFORM_SPECS"):
        problem = _problem(folder, method, template, json.dumps(body))
        require(not problem, problem)


def _normal(value, key=None):
    if isinstance(value, dict):
        # A component's own id really is a small number.
        return {k: v if k == "id" and "type" in value else _normal(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_normal(item, key) for item in value]
    if key in SNOWFLAKES and isinstance(value, int):
        return str(value)
    if key == "default_member_permissions" and isinstance(value, str):
        return int(value)
    return value


@cache
def _spec(folder):
    return json.loads((Path(folder) / "discord-openapi.json").read_bytes())


@cache
def _validator(folder, method, template):
    from jsonschema import Draft202012Validator, validators  # It is slow to import, and often not needed.

    spec = _spec(folder)
    request = spec["paths"][template][method.lower()]["requestBody"]
    unions = {
        word: _remembered(_narrowed(Draft202012Validator.VALIDATORS[word])) for word in ("oneOf", "anyOf")
    }
    validator = validators.extend(Draft202012Validator, unions)
    return validator(_inline(request["content"]["application/json"]["schema"], spec))


def _remembered(check_union):
    """Most of a message's rows and buttons have passed before. A failure is always worked out afresh."""
    passed = set()

    def check(validator, branches, value, schema):
        key = id(branches), json.dumps(value)  # The validator is cached, so its branches keep their id.
        if key not in passed:
            errors = list(check_union(validator, branches, value, schema))
            if not errors:
                passed.add(key)
            yield from errors

    return check


def _narrowed(check_union):
    """Skip the branches of a union that the value's `type` rules out; trying them is slow."""

    def check(validator, branches, value, schema):
        if isinstance(value, dict):
            kind = value.get("type")
            fitting = [
                branch
                for branch in branches
                if branch.get("type") != "null"
                and (kind is None or kind in branch.get("properties", {}).get("type", {}).get("enum", [kind]))
            ]
            branches = fitting or branches
        return check_union(validator, branches, value, schema)

    return check


def _inline(node, spec):
    """Resolve references once, not at every validation."""
    if isinstance(node, list):
        return [_inline(item, spec) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inline(spec["components"]["schemas"][node["$ref"].rpartition("/")[2]], spec)
    return {key: _inline(value, spec) for key, value in node.items()}


@lru_cache(maxsize=8192)
def _problem(folder, method, template, text):
    errors = list(_validator(folder, method, template).iter_errors(_normal(json.loads(text))))
    if not errors:
        return None
    # The deepest complaint of a union is the likeliest to be about the branch that was meant.
    worst = max(_leaves(errors), key=lambda e: (not e.json_path.endswith(".type"), len(e.absolute_path)))
    return f"schema: {worst.json_path}: {worst.message[-200:]}"


def _leaves(errors):
    for error in errors:
        yield from _leaves(error.context) if error.context else [error]
