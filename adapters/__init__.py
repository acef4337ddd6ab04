"""The platforms that the game is played on, and the `liarsdice` command."""
