"""One turn: its draft, the rules around the agents, and its commit."""
