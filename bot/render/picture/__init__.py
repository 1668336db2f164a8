"""The picture of a game's table. `scene` says what it shows, and `drawing` turns that into a PNG."""
