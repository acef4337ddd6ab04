"""Reading the files that people write."""

import json


class Problem(Exception):
    """An error that the user can fix. The message is one line that says how, and never holds a token."""


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32 as text with plain line ends. Raises Problem for anything else."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Problem(f"line {line} of the file is not UTF-8 text; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
