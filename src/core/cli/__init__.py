"""The balcao command."""
