"""Replay of conversation fixtures."""
