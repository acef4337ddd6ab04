"""What may be said of a call to a platform, in the log or to the operator."""

import logging
import re

log = logging.getLogger(__name__)

# A platform may quote our message back. A short lower-case word, such as a tag's name, cannot hold a die.
_QUOTED = re.compile(r"""(?<!\w)(["'`“«])(?![a-z_-]{1,20}\1).*(\1|[”»])""")
_DIE_OR_ID = re.compile(r"die\d\w*|\d\ufe0f?\u20e3|[\[(]\d[\])]|[⚀-⚅]|\d{6,}")


def own_words(reason: str) -> str:
    """Return a platform's reason for a refusal on one line, without anything that it quotes of ours."""
    lines = (_DIE_OR_ID.sub("…", _QUOTED.sub('"…"', line)) for line in reason.splitlines())
    return " ".join(" ".join(lines).split())[:300]


def log_call(platform: str, route: str, status: int | str, seconds: float) -> None:
    """The route must hold no token."""
    log.debug("%s: %s -> %s in %.0f ms", platform, route, status, 1000 * seconds)
