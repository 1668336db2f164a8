"""Cards as values, and reading them from what people type."""
