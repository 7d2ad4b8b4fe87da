"""Whole conversations on the real graph, each judged by how it ends."""
