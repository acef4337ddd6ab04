"""What is built on a table's life, a module each."""
