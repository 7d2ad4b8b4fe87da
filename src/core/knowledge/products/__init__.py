"""Products: from a table to rows, and from a message to the rows that it asks about."""
