"""Messages that the business starts: asked for, checked when due, and let out at a pace."""
