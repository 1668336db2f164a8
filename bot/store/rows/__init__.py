"""How each kind of value is kept in the tables, and the queries for it."""
