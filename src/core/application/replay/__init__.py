"""A real conversation, exported as a fixture."""
