"""The one list of what may be done, and by whom. Buttons and typed commands both go through `taking.take`."""
