"""Each module here says where revision 0004 put some of the values that format 0003 stored.

Its function `move(game)` gets a `StoredGame` of format 0003. It moves each value to where today's code should have it,
and deletes only a value that is meant to go. Whatever is then missing from the loaded game counts as lost.
"""
