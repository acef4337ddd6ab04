"""What one person is told in private."""
