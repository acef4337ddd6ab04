"""What the adapters share, whichever platform they serve."""
