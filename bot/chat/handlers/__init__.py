"""The `/forever` commands, their buttons, and the rulebook. Handlers are thin: the rules decide."""
