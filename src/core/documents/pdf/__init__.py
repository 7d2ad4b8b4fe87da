"""A PDF says only where each letter is drawn. Its lines, columns and tables are found from that."""
