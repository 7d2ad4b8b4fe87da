"""Pure checks on text, before and after a model speaks."""
