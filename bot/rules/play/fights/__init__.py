"""Starting a fight, who takes part, what each side adds up to, and the steps up to its result."""
