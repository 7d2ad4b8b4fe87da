"""Sends traffic to real processes while breaking them, then checks what the gateway saw."""
