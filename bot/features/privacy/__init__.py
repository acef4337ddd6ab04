"""Forget me, and the expiry of old games."""
