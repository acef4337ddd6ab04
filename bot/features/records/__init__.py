"""A finished game's record, and the proof of its dice."""
