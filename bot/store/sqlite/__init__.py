"""The database as a whole: its file, its connections and transactions, and upgrading it."""
