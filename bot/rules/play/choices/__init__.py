"""Lists what may be done in play, and by whom. Buttons and typed commands both go through `taking.take`."""
