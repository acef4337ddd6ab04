"""What leads from one game to the next."""
