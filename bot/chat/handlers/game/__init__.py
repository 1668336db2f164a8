"""What serves a game at any stage: its board, its seats, undo and its result."""
