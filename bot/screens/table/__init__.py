"""What a table shows, from its lobby to its result."""
