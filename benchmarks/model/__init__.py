"""How often a real model's answer is usable, and how often it takes the right action."""
