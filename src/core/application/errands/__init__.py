"""Calls to a business's own systems: a lookup inside a turn, and an action after one."""
