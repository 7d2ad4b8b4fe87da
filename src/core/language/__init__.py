"""Portuguese as customers type it."""
