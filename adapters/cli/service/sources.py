"""Where settings are written: the config file, the environment, `.env`, and files that hold a token.

In each list, a later value wins over an earlier one.
"""

import difflib
import io
import os
import re
import tomllib
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from ..files import Problem, decode


class Found(NamedTuple):
    key: str
    value: object  # a Path stands for the text of that file
    source: str

    def read(self) -> object:
        if not isinstance(self.value, Path):
            return self.value
        try:
            text = read_text(self.value)
        except Problem as problem:  # without the path, in case that is the token itself
            raise Problem(
                f"{self.source} must name a file that holds the token: {str(problem).rpartition(': ')[2]}"
            ) from None
        if not text.strip():
            raise Problem(f"{self.source} names an empty file")
        return text


def read_text(path: Path) -> str:
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise Problem(f"cannot read {path}: {error.strerror}") from None
    except UnicodeError as error:
        raise Problem(f"cannot read {path}: {error}") from None
    # Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
    return re.sub(r"""(?m)^[^"'\n]+""", lambda bare: bare[0].replace("\xa0", " "), text)


def _unknown(name: str, known: Iterable[str], source: str) -> Problem:
    known = list(known)
    same_key = [key for key in known if key.endswith(f".{name.rpartition('.')[2]}")]
    close = (
        difflib.get_close_matches(name, known, 1, cutoff=0.8)
        or same_key
        or difflib.get_close_matches(name, known, 1)
    )
    advice = f"did you mean {' or '.join(close)}?" if close else "config.example.toml lists them all"
    # Cut short, in case what stands as a key is a token.
    short = name if len(name) <= 36 else f"{name[:16]}…"
    return Problem(f"{source}: there is no setting {short!r}; {advice}")


def from_file(path: Path, keys: Collection[str]) -> list[Found]:
    text = read_text(path)
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        number = int(line[1]) if line else len(text.rstrip().split("\n"))
        if "overwrite" in str(error) or "twice" in str(error):
            advice = "that setting or section is there twice"
        elif "\\" in text.split("\n")[number - 1]:
            advice = "put a Windows path in 'single quotes'"
        else:
            advice = 'write settings as key = "text", with straight quotes, under a [section]'
        raise Problem(f"{path}, line {number}: {advice}") from None
    values: dict[str, object] = {}
    for section, table in document.items():
        values |= (
            {f"{section}.{k}": v for k, v in table.items()} if isinstance(table, dict) else {section: table}
        )
    for name in values:
        if name not in keys:
            raise _unknown(name, keys, str(path))
    return [Found(name, value, str(path)) for name, value in values.items()]


def _variables(keys: Collection[str]) -> dict[str, str]:
    """Names that hosts and habits already use, and then our own, which win over them."""
    tokens = [key for key in keys if key.endswith(".token")]
    usual = {"DATABASE_URL": "storage.url"} | {key.replace(".", "_").upper(): key for key in tokens}
    names: dict[str, str] = {}
    for name, key in (usual | {f"LIARSDICE_{key.replace('.', '_').upper()}": key for key in keys}).items():
        names |= {f"{name}_FILE": key, name: key} if key in tokens else {name: key}
    return names


def _unquoted(text: str) -> str:
    """Docker's --env-file keeps quotes. A released version may have named a database with them."""
    quoted = re.fullmatch(r"""(?s)\s*(?:"(.*)"|'(.*)'|“(.*)”)\s*""", text)
    return "".join(quoted.groups("")) if quoted and not os.path.isfile(text) else text  # noqa: PTH113


def from_variables(
    variables: Mapping[str, str], keys: Collection[str], file: Path | None = None
) -> list[Found]:
    names, found = _variables(keys), []
    # Only under our sections: Kubernetes, for one, sets LIARSDICE_PORT and the like unasked.
    ours = tuple({f"LIARSDICE_{key.partition('.')[0].upper()}_" for key in keys})
    for name in variables:
        if name.startswith(ours) and name not in names:
            raise _unknown(name, names, str(file or "environment"))
    for name, key in names.items():
        if text := _unquoted(variables.get(name, "")).strip():
            value = (file.parent if file else Path()) / text if name.endswith("_FILE") else text
            found.append(Found(key, value, f"{name} in {file}" if file else name))
    return found


def from_dotenv(path: Path, keys: Collection[str], warnings: list[str]) -> list[Found]:
    """It may be there for another program, so a line that is not ours is no fault."""
    if not path.is_file():
        if Path(f"{path}.txt").exists():
            warnings.append(f"found {path}.txt; rename it to {path.name} (Notepad adds the .txt)")
        return []
    try:
        text = read_text(path)
    except Problem as problem:
        warnings.append(f"{problem}. Its settings are ignored")
        return []
    variables, ours = {}, re.compile("(?i)" + "|".join(_variables(keys)))
    for line in parse_stream(io.StringIO(text)):  # which, unlike dotenv_values, says where it went wrong
        name, written = (line.key or "").upper(), line.original.string
        if name and line.value is not None and (ours.fullmatch(name) or not ours.search(name)):
            variables[name] = line.value
        elif (line.error or name) and (meant := ours.search(written)):
            number = line.original.line + written[: meant.start()].count("\n")
            warnings.append(f"{path}, line {number} is ignored. Write it as {meant[0].upper()}=value")
    return from_variables(variables, keys, path)
