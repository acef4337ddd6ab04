"""Reading the files that people write."""

import math

from charset_normalizer import from_bytes

# What Notepad and PowerShell save, in the order of trust. cp1252 is Notepad's "ANSI", and latin_1 takes the
# few bytes that it leaves out. The library's own favourite can be wrong for a short file, even of good UTF-8.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "latin_1": 2, "utf_16_le": 3, "utf_16_be": 3}


class Problem(Exception):
    """Something that the user can mend. Its message is one line that says how, and holds no token."""


def decode(data: bytes) -> str:
    """With plain line ends."""
    readings = from_bytes(data, cp_isolation=[*_ENCODINGS], threshold=math.inf)
    text = min(readings, key=lambda reading: ("\0" in str(reading), _ENCODINGS[reading.encoding]))
    return str(text).replace("\r\n", "\n").replace("\r", "\n")
