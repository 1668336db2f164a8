"""The services load a value, apply a step to it and save it, all in one transaction."""
