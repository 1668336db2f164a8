"""The drawing of a game's table. Import `scene` to describe one; only drawing it needs Pillow."""
