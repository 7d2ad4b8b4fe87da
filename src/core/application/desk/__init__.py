"""Handoffs, operators' work, and the lives of sessions and contacts."""
