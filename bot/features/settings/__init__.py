"""A person's own settings, and a house's rules."""
