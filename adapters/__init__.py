"""The platforms that the game is played on, and the `liarsdice` command."""

__all__: list[str] = []
