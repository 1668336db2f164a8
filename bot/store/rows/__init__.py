"""Each module here holds the SQL for one kind of stored data, such as games or photos."""
