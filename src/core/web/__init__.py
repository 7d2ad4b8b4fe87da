"""Webhooks, the API and the console."""
