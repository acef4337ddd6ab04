"""Computer players. They are given a seat's view and nothing else."""

from .plain import choose

__all__ = ["choose"]
