"""Qualificação collects a segment's fields."""
