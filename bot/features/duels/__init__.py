"""Duels, and the queue that matches strangers."""
