"""What every command that runs the product does first."""

import asyncio
import sys
from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from core.adapters.settings import Settings

_T = TypeVar("_T")


def start(*, quiet: bool = False) -> "Settings":
    """Reads the settings and sets up logging. `quiet` is for commands whose output is for a person."""
    from core.adapters.logs import configure_logging
    from core.adapters.settings import load_settings

    settings = load_settings()
    configure_logging("error" if quiet and settings.log_level == "info" else settings.log_level)
    return settings


def run(work: Coroutine[Any, Any, _T]) -> _T:
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)
