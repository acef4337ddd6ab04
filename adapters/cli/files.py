"""Reading the files that people write."""

import math

from charset_normalizer import from_bytes

# All that Notepad and PowerShell save. Left open, it misreads short files in cp1252, Notepad's "ANSI".
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class Problem(Exception):
    """Something that the user can mend. Its message is one line that says how, and holds no token."""


def decode(data: bytes) -> str:
    """With plain line ends. Raises UnicodeError."""
    if (text := from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()) is None:
        raise UnicodeError("it is not text. Save it as UTF-8")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")
