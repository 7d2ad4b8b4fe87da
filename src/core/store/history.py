"""Every version that a package of knowledge has had."""

import sqlalchemy as sa

from core.domain.errors import NotFound
from core.store import tables
from core.store.database import Row, Tx

_r = tables.package_revisions.c


def _of(instance: str, package_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(_r.instance == instance, _r.package_id == package_id)


def current(tx: Tx, instance: str) -> list[Row]:
    """Each package's latest version, active or not."""
    latest = sa.select(sa.func.max(_r.id)).where(_r.instance == instance).group_by(_r.package_id)
    return list(
        tx.execute(tables.package_revisions.select().where(_r.id.in_(latest)).order_by(_r.package_id))
    )


def latest(tx: Tx, instance: str, package_id: str, before: int | None = None) -> Row | None:
    query = tables.package_revisions.select().where(_of(instance, package_id))
    query = query.where(_r.id < before) if before else query
    return tx.execute(query.order_by(_r.id.desc()).limit(1)).first()


def versions(tx: Tx, instance: str, package_id: str) -> list[Row]:
    """Newest first, without their content."""
    query = sa.select(_r.id, _r.author, _r.active, _r.created_at).where(_of(instance, package_id))
    return list(tx.execute(query.order_by(_r.id.desc())))


def package_ids(tx: Tx, instance: str) -> list[str]:
    query = sa.select(_r.package_id).where(_r.instance == instance).distinct()
    return sorted(tx.execute(query).scalars())


def before_first(tx: Tx, shown: Row) -> int | None:
    """The version before the package first read as `shown` does, so that each undo goes further back."""
    own = _of(shown.instance, shown.package_id)
    first = sa.select(sa.func.min(_r.id)).where(own, _r.content == shown.content, _r.active == shown.active)
    earlier = sa.select(sa.func.max(_r.id)).where(own, _r.id < (tx.execute(first).scalar() or 0))
    return tx.execute(earlier).scalar()


def delete(tx: Tx, version_id: int) -> None:
    tx.execute(tables.package_revisions.delete().where(_r.id == version_id))


def version(tx: Tx, instance: str, package_id: str, version_id: int) -> Row:
    query = tables.package_revisions.select().where(_of(instance, package_id), _r.id == version_id)
    found = tx.execute(query).first() if 0 < version_id < 2**63 else None
    if found is None:
        raise NotFound("Esta versão do pacote não existe.")
    return found
