"""Where a request is, when another application has mounted this one under a prefix."""

from starlette.types import Scope


def prefix(scope: Scope) -> str:
    return str(scope.get("root_path", "")).rstrip("/")


def own_path(scope: Scope) -> str:
    """The path past the prefix, escaped as it was received."""
    raw: str = scope["raw_path"].decode("latin-1")
    if not scope["path"].startswith(f"{prefix(scope)}/"):
        return raw  # A proxy has taken the prefix off.
    return "/" + raw.split("/", prefix(scope).count("/") + 1)[-1]
