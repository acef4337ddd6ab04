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

# A variable with this prefix is meant for the bot, even if its name is misspelt.
_OUR_PREFIX = r"LIARS?[_-]?DICE[_.-]"
# Kubernetes and Docker's links set these for any service or container that is named after the bot.
_SET_BY_THE_HOST = re.compile(
    r"LIARSDICE_(\w+_)?(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP)\w*=|PORT=(tcp|udp)://|NAME=/|ENV_\w+=)"
    r"|LIARSDICE_PORT="
)
_QUOTED = re.compile(r"""(?s)(?:"(.*?)"|'(.*?)'|“(.*?)”)(?:\s+#.*)?""")


class Found(NamedTuple):
    key: str
    value: object  # A Path stands for the text of that file.
    source: str
    file: Path | None = None  # The value is written in this file, if in any.

    def read(self) -> object:
        if not isinstance(self.value, Path):
            return self.value
        try:
            text = read_text(self.value)
        except Problem as problem:  # Leave out the path, in case it is the token itself.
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
    except Problem as error:
        raise Problem(f"cannot read {path}: {error}") from None
    # Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
    return re.sub(r"""(?m)^[^"'\n]+""", lambda bare: bare[0].replace("\xa0", " "), text)


def _unknown(name: str, known: Iterable[str], source: str) -> Problem:
    known = list(known)
    same_key = [key for key in known if key.endswith(f".{name.rpartition('.')[2]}")]
    close = (
        [key for key in known if key.lower() == name.lower()]
        or difflib.get_close_matches(name, known, 1, cutoff=0.8)
        or same_key
        or difflib.get_close_matches(name, known, 1)
    )
    advice = f"did you mean {' or '.join(close)}?" if close else "config.example.toml lists them all"
    # A long name is cut short, in case it is really a token.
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
        elif text.split("\n")[number - 1].startswith("```"):
            advice = "delete this line of backticks, which is not a setting"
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
    return [Found(name, value, str(path), path) for name, value in values.items()]


def _variables(keys: Collection[str]) -> dict[str, str]:
    """Map each variable to its setting. Conventional names come first, so that our own override them."""
    tokens = [key for key in keys if key.endswith(".token")]
    usual = {"DATABASE_URL": "storage.url"} | {key.replace(".", "_").upper(): key for key in tokens}
    names: dict[str, str] = {}
    for name, key in (usual | {f"LIARSDICE_{key.replace('.', '_').upper()}": key for key in keys}).items():
        names |= {f"{name}_FILE": key, name: key} if key in tokens else {name: key}
    return names


def names_a_file(text: str, folder: Path) -> bool:
    """Say whether the path exists. If so, even an odd one is taken as written, since it may hold data."""
    path = os.path.expanduser(text.removeprefix("sqlite:///"))  # noqa: PTH111
    return bool(path) and any(os.path.exists(base / path) for base in (folder, Path()))  # noqa: PTH110


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return "".join(quoted.groups("")) if quoted else text


def _as_meant(name: str, text: str) -> str:
    """Strip the quotes and comment that Docker's --env-file leaves in a value. systemd leaves the comment."""
    if _QUOTED.fullmatch(text):
        return _unquoted(text)
    text = re.sub(r"(?s)(^|\s+)#(\s.*)?$", "", text)
    if re.search(r"(^|\s)#|#\s", text) and not name.endswith("_CONTACT"):  # A contact may say "Ask in #help".
        raise Problem(
            f"{name} has a # that may begin a comment. Put the comment on a line of its own,"
            " or the value in quotes"
        )
    return text


def _from_variables(variables: Mapping[str, str], keys: Collection[str], file: Path | None) -> list[Found]:
    names, found = _variables(keys), []
    variables = {
        name: text for name, text in variables.items() if not _SET_BY_THE_HOST.match(f"{name}={text}")
    }
    for name in variables:
        if re.match(_OUR_PREFIX, name.upper()) and name not in names:
            raise _unknown(name, names, str(file or "environment"))
    for name, key in names.items():
        if text := variables.get(name, "").strip():
            source = f"{name} in {file}" if file else name
            if name.endswith("_FILE"):
                token_file = (file.parent if file else Path()) / text
                found.append(Found(key, token_file, source, token_file))
            else:
                found.append(Found(key, text, source, file))
    return found


def from_environment(environ: Mapping[str, str], keys: Collection[str], folder: Path) -> list[Found]:
    variables = {name: text.strip() for name, text in environ.items()}
    for name in _variables(keys):
        if name in variables and not names_a_file(variables[name], folder):
            variables[name] = _as_meant(name, variables[name])
    return _from_variables(variables, keys, None)


def from_dotenv(path: Path, keys: Collection[str]) -> list[Found]:
    """Read `.env`. Other programs may share it, so only a line that names our settings can be at fault."""
    ours = re.compile(rf"(?i)\b({_OUR_PREFIX}\w+|{'|'.join(_variables(keys))})\b")
    if path.is_dir() or not os.path.lexists(path):  # A virtual environment may be called .env.
        if (misnamed := Path(f"{path}.txt")).is_file() and ours.search(read_text(misnamed)):
            raise Problem(f"found {misnamed}; rename it to {path.name} (Notepad adds the .txt)")
        return []
    variables = {}
    # Unlike dotenv_values, parse_stream reports bad lines.
    for line in parse_stream(io.StringIO(read_text(path))):
        name, written = (line.key or "").upper(), line.original.string
        # One of our names before a line's = or # is a mistake, unless it was parsed as that line's key.
        for number, text in enumerate(written.split("\n"), line.original.line):
            if meant := ours.search(re.split("[=#]", text)[0]):
                if meant[0].upper() != name or line.value is None or "\n" in line.value.strip():
                    raise Problem(f"{path}, line {number}: write it as {meant[0].upper()}=value")
                variables[name] = _unquoted(line.value.strip())
    return _from_variables(variables, keys, path)
