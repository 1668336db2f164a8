"""Handles the dice, the stages and the result of a roll or a fight. The code calls either of those a "throw"."""
