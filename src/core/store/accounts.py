"""The console's accounts and their sign-ins."""

from dataclasses import fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.accounts import Account, Role
from core.store import tables
from core.store.database import Row, Tx

_operator = tables.operators.c
_login = tables.logins.c
_ACCOUNTS = sa.select(*(_operator[field.name] for field in fields(Account)))
_SIGNED_IN = _ACCOUNTS.join(tables.logins).where(
    _login.token_digest == sa.bindparam("digest"), _login.expires_at > sa.bindparam("now"), _operator.active
)


def _account(row: Row) -> Account:
    return Account(row.id, row.username, Role(row.role), row.instances, row.active, row.created_at)


def everyone(tx: Tx, *, lock: bool = False) -> list[Account]:
    query = _ACCOUNTS.order_by(_operator.username)
    return [_account(row) for row in tx.execute(query.with_for_update() if lock else query)]


def named(tx: Tx, username: str) -> Account | None:
    row = tx.execute(_ACCOUNTS.where(_operator.username == username)).first()
    return None if row is None else _account(row)


def password_hash(tx: Tx, username: str, *, lock: bool = False) -> str | None:
    """None for an unknown or suspended account."""
    query = sa.select(_operator.password_hash).where(_operator.username == username, _operator.active)
    return tx.execute(query.with_for_update() if lock else query).scalar()


def add(tx: Tx, **values: Any) -> None:
    tx.execute(tables.operators.insert(), created_at=tx.now, **values)


def update(tx: Tx, account: Account, **values: Any) -> None:
    tx.execute(tables.operators.update().where(_operator.id == account.id), **values)


def delete(tx: Tx, account: Account) -> None:
    tx.execute(tables.operators.delete().where(_operator.id == account.id))


def signed_in(tx: Tx, digest: str) -> Account | None:
    row = tx.execute(_SIGNED_IN, digest=digest, now=tx.now).first()
    return None if row is None else _account(row)


def add_login(tx: Tx, account: Account, digest: str, expires_at: datetime) -> None:
    tx.execute(tables.logins.delete().where(_login.expires_at <= tx.now))
    values = {"token_digest": digest, "operator_id": account.id, "expires_at": expires_at}
    tx.execute(tables.logins.insert(), created_at=tx.now, **values)


def end_login(tx: Tx, digest: str) -> None:
    tx.execute(tables.logins.delete().where(_login.token_digest == digest))


def end_logins(tx: Tx, account: Account, but: str = "") -> None:
    tx.execute(tables.logins.delete().where(_login.operator_id == account.id, _login.token_digest != but))


def login_counts(tx: Tx) -> dict[int, int]:
    query = sa.select(_login.operator_id, sa.func.count()).where(_login.expires_at > tx.now)
    return dict(tx.execute(query.group_by(_login.operator_id)).all())
