"""Balcão: a self-hosted WhatsApp front desk."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.agents.custom import Agent, Context, Customer
    from core.library import Balcao

__all__ = ["Agent", "Balcao", "Context", "Customer"]

if not TYPE_CHECKING:  # A type checker would otherwise accept any name.

    def __getattr__(name: str) -> object:
        """On first use, so that `balcao --help` does not wait for LangGraph."""
        if name not in __all__:
            raise AttributeError(f"module 'core' has no attribute '{name}'")
        return getattr(import_module("core.library" if name == "Balcao" else "core.agents.custom"), name)
