"""SQLite: the tables, their migrations, and how values are kept in them."""
