"""Turns the files that a business already has into the Markdown of a package."""
