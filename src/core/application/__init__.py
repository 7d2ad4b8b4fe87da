"""Use cases. Only these commit."""
