"""Logging that never shows a token."""

import logging
from collections.abc import Sequence
from urllib.parse import quote

from .config import Config


class Redacting(logging.Formatter):
    def __init__(self, tokens: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._tokens = [form for token in tokens for form in (token, quote(token))]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for token in self._tokens:
            text = text.replace(token, "<token>")
        return text


def set_up(config: Config) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(config.tokens))
    level = logging.getLevelNamesMapping()[config.log.level.upper()]
    # The libraries' quieter levels print whole requests, and so hidden dice.
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    for ours in ("bot", "adapters"):
        logging.getLogger(ours).setLevel(level)
