"""Triagem opens a session and decides what the customer needs."""
