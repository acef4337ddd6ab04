"""Reading the files that people write."""

import codecs


class Problem(Exception):
    """Something that the user can mend. Its message is one line that says how, and holds no token."""


def decode(data: bytes) -> str:
    """Text in any encoding that Notepad or PowerShell saves, with plain line ends."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")  # Notepad's "ANSI"
    return text.replace("\r\n", "\n").replace("\r", "\n")
