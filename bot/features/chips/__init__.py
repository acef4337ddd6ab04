"""Wallets and stakes."""
