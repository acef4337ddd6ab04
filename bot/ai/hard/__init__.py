"""The `hard` player: solved strategies where there are any, and reading the table elsewhere."""
