"""How a form that was opened before a colleague's change is noticed."""

from hashlib import sha256

from core.domain.errors import Stale


def version_of(*shown: object) -> str:
    """Of the values that a form shows, or acts on."""
    return sha256(repr(shown).encode()).hexdigest()[:12]


def require_current(
    based_on: str | None, current: str, what: str, *, by: str | None = None, now: str = ""
) -> None:
    """Call it under the lock, before writing. None is a caller with no form, such as the API.

    `what` completes "alguém mudou…", and `now` is a sentence on how it stands.
    """
    if based_on is not None and based_on != current:
        changed = f"Nada foi salvo: {by or 'alguém'} mudou {what} depois que você abriu a página."
        raise Stale(" ".join(filter(None, (changed, now, "Confira antes de enviar de novo."))), current)
