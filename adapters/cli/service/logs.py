"""Logging that never shows a token."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import quote

from .config import Config


def redacted(text: str, tokens: Sequence[str]) -> str:
    for token in tokens:
        text = text.replace(token, "<token>").replace(quote(token), "<token>")
    return text


class Redacting(logging.Formatter):
    def __init__(self, tokens: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._tokens = tokens

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._tokens)


def set_up(config: Config) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(config.tokens))
    level = logging.getLevelNamesMapping()[config.log.level.upper()]
    # Below WARNING, the libraries log whole requests, which include hidden dice.
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    for ours in ("bot", "adapters"):
        logging.getLogger(ours).setLevel(level)


@contextmanager
def to_standard_error() -> Iterator[None]:
    """Show the bot's log on standard error, for a command that does some of the bot's work."""
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(()))
    levels = {logger: logger.level for logger in map(logging.getLogger, ("bot", "adapters"))}
    for logger in levels:
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.removeHandler(handler)
            logger.setLevel(level)
