"""Computer players, and the coach."""
