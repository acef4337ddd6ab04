"""The `liarsdice` command: configuration and start-up wiring."""

from .main import main

__all__ = ["main"]
