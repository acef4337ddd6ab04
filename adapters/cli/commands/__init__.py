"""The subcommands. `main.py` imports only the one that is asked for."""
