"""BALCAO_APP: an engineer's `Balcao`, for the commands that run turns."""

import os
import sys
import traceback
from importlib import import_module
from typing import TYPE_CHECKING

from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from core.adapters.extension import Extension
    from core.adapters.settings import Settings


def extension_of(settings: "Settings") -> "Extension":
    """The command's home holds, whichever one the object names."""
    from core.adapters.extension import NO_EXTENSION

    if settings.app is None:
        return NO_EXTENSION
    from core.library import Balcao

    name, _, attribute = settings.app.partition(":")
    # A model or a tracer reads its key from the environment as the module builds it.
    os.environ.update({name: value for name, value in settings.variables.items() if name not in os.environ})
    sys.path.insert(0, str(settings.home))
    try:
        module = import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InvalidInput(f"BALCAO_APP: {settings.home} has no module '{name}'") from None
        frames = traceback.extract_tb(error.__traceback__)
        own = [f" at {f.filename}:{f.lineno}" for f in frames if f.name == "<module>"]
        raise InvalidInput(
            f"BALCAO_APP: importing '{name}' failed{''.join(own[:1])}: {type(error).__name__}: {error}"
        ) from None
    app = getattr(module, attribute, None)
    if not isinstance(app, Balcao):
        others = [f"{name}:{key}" for key, value in vars(module).items() if isinstance(value, Balcao)]
        fix = f"did you mean {others[0]}?" if others else f"add: {attribute} = Balcao(agents=[...])"
        raise InvalidInput(f"BALCAO_APP: '{name}' has no Balcao named '{attribute}'; {fix}")
    return app.extension
