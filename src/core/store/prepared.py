"""The statements of every turn, compiled once by SQLAlchemy and then run on the driver's own cursor.

SQLAlchemy's work around each execution costs several times what SQLite takes to run it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor

_Convert: TypeAlias = Callable[[Any], Any]


@dataclass(slots=True)
class _Plan:
    sql: str
    order: Sequence[str] | None  # Of the parameters, for a driver that takes them by position.
    fixed: dict[str, Any]
    encoders: list[tuple[str, _Convert]]
    decoders: list[tuple[int, _Convert]] | None = None


class Prepared:
    """An insert or an update is compiled once for each set of columns that it is given."""

    def __init__(self, statement: sa.Select[*tuple[Any, ...]] | sa.UpdateBase | sa.TextClause) -> None:
        self._statement = statement
        self._plans: dict[tuple[str, ...], _Plan] = {}

    def run(self, cursor: DBAPICursor, dialect: sa.Dialect, given: dict[str, Any]) -> Sequence[Sequence[Any]]:
        """The rows of a query, or the key of an inserted row."""
        key = (dialect.name, *given)
        plan = self._plans.get(key) or self._plans.setdefault(key, self._compile(dialect, list(given)))
        values = plan.fixed | given
        for name, encode in plan.encoders:
            values[name] = encode(values[name])
        cursor.execute(plan.sql, values if plan.order is None else [values[name] for name in plan.order])
        if isinstance(self._statement, sa.Insert):
            return [(cursor.lastrowid,)] if dialect.name == "sqlite" else cursor.fetchall()
        if not isinstance(self._statement, sa.Select):
            return []
        if plan.decoders is None:
            described = zip(self._statement.selected_columns, cursor.description, strict=True)
            found = (c.type.dialect_impl(dialect).result_processor(dialect, d[1]) for c, d in described)
            plan.decoders = [(place, decode) for place, decode in enumerate(found) if decode]
        rows = list(map(list, cursor.fetchall()))
        for row in rows:
            for place, decode in plan.decoders:
                if row[place] is not None:
                    row[place] = decode(row[place])
        return rows

    def _compile(self, dialect: sa.Dialect, names: list[str]) -> _Plan:
        compiled = self._statement.compile(dialect=dialect, column_keys=names)
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        if unknown := set(names) - set(binds):
            raise TypeError(f"no parameter is named {sorted(unknown)} in: {compiled}")
        fixed = {name: bind.effective_value for name, bind in binds.items() if not bind.required}
        fixed |= {c.name: cast(sa.ColumnDefault, c.default).arg for c in compiled.insert_prefetch}
        found = (
            (name, bind.type.dialect_impl(dialect).bind_processor(dialect)) for name, bind in binds.items()
        )
        return _Plan(str(compiled), compiled.positiontup, fixed, [(name, f) for name, f in found if f])
