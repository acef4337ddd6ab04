"""The `hard` player: solved strategies where there are any, and a trained network elsewhere."""
