"""The engine that answers without a language model."""
