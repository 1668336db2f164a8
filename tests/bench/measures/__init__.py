"""A module a measure. Each has `measure(folder)`, which yields its figures."""
