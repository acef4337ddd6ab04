"""Makes the pictures' font from Roboto Bold 2.138, which is in Debian's fonts-roboto-unhinted.

It needs fonttools, which the bot does not. Run it as `python -m tools.subset_font path/to/Roboto-Bold.ttf`.
"""

import sys

from fontTools import subset

from bot.screens.pictures.lettering import CHARACTERS, FONT_FILE


def main(source: str) -> None:
    wanted = ",".join(f"{code:x}" for code in range(0x10000) if CHARACTERS.match(chr(code)))
    subset.main(
        [
            source,
            f"--output-file={FONT_FILE}",
            f"--unicodes={wanted}",
            "--no-ignore-missing-unicodes",
            "--drop-tables+=GSUB,GPOS,GDEF",  # Pillow's basic layout does not read these.
            "--name-IDs=*",  # The copyright and licence notices are among the names.
            "--notdef-outline",  # The tests recognise a missing character by this box.
        ]
    )


if __name__ == "__main__":
    main(sys.argv[1])
