"""Handles rolls and fights, from the first die to the result. The code calls a roll or a fight a "throw"."""
