"""Liar's Dice itself: rules, tables, screens and storage. It knows no chat platform."""
