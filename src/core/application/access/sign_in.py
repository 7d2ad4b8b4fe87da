"""Passwords and sign-ins. Only a digest of a sign-in's token is stored, so a backup holds no cookie."""

import asyncio
import secrets
from datetime import timedelta
from functools import cache
from hashlib import sha256

from pwdlib import PasswordHash

from core.domain.accounts import Account
from core.domain.errors import InvalidInput
from core.domain.text import storable
from core.store import accounts, journal
from core.store.database import Database, Tx

LIFETIME = timedelta(days=7)
MIN_PASSWORD, MAX_PASSWORD = 10, 200

_MIN_DISTINCT = 4
_ARGON2 = PasswordHash.recommended()


def hashed(password: str) -> str:
    """Slow on purpose, so keep it off the event loop and out of transactions."""
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise InvalidInput(f"A senha deve ter de {MIN_PASSWORD} a {MAX_PASSWORD} caracteres.")
    if len(set(password)) < _MIN_DISTINCT:
        raise InvalidInput("A senha repete poucos caracteres. Escolha outra.")
    return _ARGON2.hash(storable(password))


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


async def proven_hash(database: Database, username: str, password: str) -> str | None:
    """The account's stored hash, if this is its password."""
    stored = await database.read(accounts.password_hash, username)
    return stored if await asyncio.to_thread(_matches, password, stored) else None


async def sign_in(database: Database, username: str, password: str) -> str | None:
    """A new token, or None for a wrong name or password."""
    proven = await proven_hash(database, username, password)
    return await database.write(_conclude, username, proven)


def open_login(tx: Tx, account: Account) -> str:
    token = secrets.token_urlsafe(32)
    accounts.add_login(tx, account, digest(token), tx.now + LIFETIME)
    journal.audit(tx, None, account.username, "sign_in", f"operator:{account.username}")
    return token


def sign_out(tx: Tx, username: str, token: str) -> None:
    accounts.end_login(tx, digest(token))
    journal.audit(tx, None, username, "sign_out", f"operator:{username}")


def _conclude(tx: Tx, username: str, proven: str | None) -> str | None:
    account = accounts.named(tx, username)
    if account is None:
        # Not audited: what was typed as a name is often a password.
        return None
    # The password may have been changed while we were checking it.
    if proven and proven == accounts.password_hash(tx, username, lock=True):
        return open_login(tx, account)
    journal.audit(tx, None, username, "sign_in_failed", f"operator:{username}")
    return None


def _matches(password: str, stored: str | None) -> bool:
    # An unknown name costs as much as a wrong password, so the time taken does not reveal who has an account.
    return _ARGON2.verify(storable(password[: MAX_PASSWORD + 1]), stored or _decoy())


@cache
def _decoy() -> str:
    return _ARGON2.hash(secrets.token_hex())
