"""Getting tables and dice to people."""
