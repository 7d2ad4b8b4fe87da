"""Small rules around the agents. Each returns True when it has served some of the turn."""
