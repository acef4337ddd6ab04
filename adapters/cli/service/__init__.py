"""The running bot: its settings, its wiring, and the ways to watch it."""
