"""Each module holds the rules of one or more phases of the setup. `order` runs the phases that ask questions."""
