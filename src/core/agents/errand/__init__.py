"""A topic with a `call`. Code drives it, and a model at most reads what the customer answers."""
