"""Products in a conversation: whether a message asks about them, and what either engine then says."""
