"""Text as values, the catalogues, and reading what people type."""
