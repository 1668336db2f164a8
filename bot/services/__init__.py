"""Each change as one transaction: load, step, save."""
