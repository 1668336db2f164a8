"""These modules start a fight, add up each side, take it through its steps and apply its result."""
