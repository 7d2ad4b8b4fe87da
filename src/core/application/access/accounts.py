"""Managing the console's accounts. `by` is the admin who acts, or None at the command line."""

import re
from dataclasses import replace

from core.application.desk import assignment
from core.application.desk.operators import API_OPERATOR
from core.domain.accounts import Account, Role
from core.domain.errors import Conflict, InvalidInput, NotFound
from core.domain.text import storable
from core.domain.versions import require_current, version_of
from core.store import accounts, journal, marks
from core.store.database import Tx
from core.store.ledger import Fact

COMMAND_LINE = "cli"

_USERNAME = re.compile(r"[a-z0-9à-öø-ÿ][a-z0-9à-öø-ÿ._@-]{0,59}")


def username_of(typed: str) -> str:
    return storable(typed[:100]).strip().lower()


def add(
    tx: Tx, by: Account | None, username: str, password_hash: str, role: Role, instances: list[str] | None
) -> Account:
    username = username_of(username)
    if not _USERNAME.fullmatch(username):
        raise InvalidInput("O usuário deve ter até 60 letras, números ou . _ - @, sem espaços.")
    if username in (API_OPERATOR, COMMAND_LINE, assignment.ASSIGNER) or accounts.named(tx, username):
        raise Conflict(f"O nome {username} já está em uso.")
    _check_grant(by, instances)
    accounts.add(tx, username=username, password_hash=password_hash, role=role, instances=instances)
    _audit(tx, by, "account_add", username)
    return get(tx, by, username)


def get(tx: Tx, by: Account | None, username: str) -> Account:
    """An admin of some instances cannot see, and so cannot take over, an account that reaches others."""
    account = accounts.named(tx, username_of(username))
    if account is None or (by and not by.covers(account.instances)):
        raise NotFound(f"no operator is named {username[:60]!r}")
    return account


def change(
    tx: Tx,
    by: Account | None,
    username: str,
    role: Role,
    instances: list[str] | None,
    active: bool,
    based_on: str | None = None,
) -> None:
    """`based_on` is the `form_version` that the admin saw."""
    account = _another(tx, by, username)
    _check_grant(by, instances)
    deeds = _differences(account, replace(account, role=role, instances=instances, active=active))
    if deeds:
        require_current(based_on, form_version(account), "esta conta", now=_as_it_stands(account))
    accounts.update(tx, account, role=role, instances=instances, active=active)
    assignment.release_unreachable(tx, account.username, accounts.named(tx, account.username))
    if not active:
        accounts.end_logins(tx, account)
    if not active or "account_demote" in deeds or "account_limit" in deeds:
        marks.add(tx, Fact.RESTRICTED, [(account.username,)])
    for deed in deeds:
        _audit(tx, by, deed, account.username)


def form_version(account: Account) -> str:
    return version_of(account.id, account.role.value, account.instances, account.active)


def _differences(old: Account, new: Account) -> list[str]:
    """As the audit trail names them."""
    happened = {
        "account_suspend": old.active and not new.active,
        "account_reactivate": new.active and not old.active,
        "account_promote": old.role is not new.role and new.role is Role.ADMIN,
        "account_demote": old.role is not new.role and old.role is Role.ADMIN,
        "account_limit": not new.covers(old.instances),
        "account_widen": not old.covers(new.instances),
    }
    return [deed for deed, so in happened.items() if so]


def _as_it_stands(account: Account) -> str:
    role = "administrador" if account.role is Role.ADMIN else "operador"
    where = f" de {', '.join(account.instances)}" if account.instances else ""
    state = "ativa" if account.active else "suspensa"
    return f"Agora {account.username} é {role}{where}, e a conta está {state}."


def set_password(tx: Tx, by: Account | None, username: str, password_hash: str, keep: str = "") -> None:
    """Signs the account out everywhere but at the sign-in whose digest is `keep`."""
    account = get(tx, by, username)
    accounts.update(tx, account, password_hash=password_hash)
    accounts.end_logins(tx, account, keep)
    marks.add(tx, Fact.NEW_PASSWORD, [(account.username,)])
    _audit(tx, by, "account_password", account.username)


def revoke(tx: Tx, by: Account | None, username: str, keep: str = "") -> None:
    account = get(tx, by, username)
    accounts.end_logins(tx, account, keep)
    _audit(tx, by, "account_revoke", account.username)


def remove(tx: Tx, by: Account | None, username: str) -> None:
    account = _another(tx, by, username)
    assignment.release_unreachable(tx, account.username, None)
    accounts.delete(tx, account)
    marks.add(tx, Fact.REMOVED, [(account.username,)])
    _audit(tx, by, "account_remove", account.username)


def _another(tx: Tx, by: Account | None, username: str) -> Account:
    """Nobody demotes or removes themselves, and two admins cannot do it to each other at once."""
    current = accounts.everyone(tx, lock=True)
    if by and by not in current:
        raise Conflict("A sua conta acabou de ser alterada. Entre de novo.")
    account = get(tx, by, username)
    if by and by.id == account.id:
        raise Conflict("Peça a outro administrador para alterar ou remover a sua conta.")
    return account


def _check_grant(by: Account | None, instances: list[str] | None) -> None:
    if instances == []:
        raise InvalidInput("Escolha pelo menos uma empresa.")
    if by and not by.covers(instances):
        raise InvalidInput("Você só pode dar acesso às empresas que administra.")


def _audit(tx: Tx, by: Account | None, action: str, username: str) -> None:
    journal.audit(tx, None, by.username if by else COMMAND_LINE, action, f"operator:{username}")
