"""Runs the real bot in a simulated Discord, for `forever-talisman demo`."""
