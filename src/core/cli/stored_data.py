"""What `balcao doctor` finds in the stored rows, and in the ledger that guards a restore."""

import os
from collections.abc import Iterator, Sequence
from datetime import timedelta
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from core.adapters.instance_files import instance_paths
from core.adapters.settings import Settings
from core.bootstrap import ledger_of
from core.domain.accounts import Role
from core.guardrails.secrets import mask_secrets
from core.ports import Finding
from core.store import leftovers
from core.store.database import create_engine, utc_now
from core.store.unserved import unserved

_STILL_WORTH_A_CALL = timedelta(days=30)
_MOST_NAMED = 20


def examine_stored(settings: Settings) -> list[Finding]:
    findings, folder = [], ledger_of(settings).folder
    if not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        message = f"cannot write in {folder}, so a restore would undo later erasures and opt-outs"
        findings.append(Finding("warning", message, "make it a folder that Balcão may write in, and keep it"))
    engine = create_engine(settings.database)
    try:
        if settings.distributed or Path(engine.url.database or "").exists():
            with engine.connect() as connection:
                findings += _without_a_folder(connection, settings.home / "instances")
                findings += _rows(connection)
    except DBAPIError:
        pass  # It is down or has no tables yet, which the database's own check reports.
    finally:
        engine.dispose()
    return findings


def _without_a_folder(connection: sa.Connection, root: Path) -> Iterator[Finding]:
    for name, contacts, waiting in unserved(connection, [path.name for path in instance_paths(root)]):
        yield Finding(
            "error" if waiting else "warning",
            f"{name} has no folder, so nothing serves its {contacts} contacts; {waiting} wait for a reply",
            f"a folder's name is its id, so rename it back to instances/{name}; "
            f"balcao contacts export and erase still take --instance {name}",
        )


def _rows(connection: sa.Connection) -> Iterator[Finding]:
    later = "also reach any instance that is added later"
    if names := leftovers.unlimited_accounts(connection, Role.OPERATOR):
        yield Finding("warning", f"operators {_some(names)} {later}", "run: balcao operators access NAME")
    if names := leftovers.unlimited_accounts(connection, Role.ADMIN):
        yield Finding("ok", f"admins {_some(names)} {later}")
    if protocols := leftovers.cases_closed_idle(connection, utc_now() - _STILL_WORTH_A_CALL):
        message = f"cases {_some(protocols)} were closed as idle, with nobody resolving them"
        yield Finding(
            "warning", message, "search the console for each protocol, and reopen what is unsettled"
        )
    if ids := leftovers.diverted_contacts(connection):
        message = f"contacts {_some(ids)} came by WhatsApp, but an API message moved their replies to the API"
        yield Finding(
            "warning", message, "check what they missed; their next WhatsApp message moves them back"
        )
    if ids := leftovers.sessions_with_held_replies(connection):
        yield Finding("ok", f"sessions {_some(ids)} have held replies, which expire at three days old")
    texts = leftovers.customers_texts(connection)
    if ids := sorted({contact_id for contact_id, text in texts if mask_secrets(text) != text}):
        message = f"older messages of contacts {_some(ids)} hold a whole card number, its code or a password"
        yield Finding("warning", message, "erase those contacts, or set retention_days")


def _some(items: Sequence[object]) -> str:
    named, rest = ", ".join(map(str, items[:_MOST_NAMED])), len(items) - _MOST_NAMED
    return f"{named} and {rest} more" if rest > 0 else named
