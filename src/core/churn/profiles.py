"""Turns a table's rows into profiles, or into problems by line and column."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from core.domain.errors import InvalidInput, InvalidProfile
from core.tables.cells import DecimalMark, is_blank, parse_number, readings, text_of
from core.tables.reading import Problem, Row, Table


class ProfileReader:
    def __init__(
        self,
        table: Table,
        names: Iterable[str],
        numeric: Collection[str],
        validate: Callable[[Mapping[str, Any]], dict[str, Any]],
        decimal: DecimalMark | None = None,
    ) -> None:
        self._table = table
        self._validate = validate
        self.positions = {name: at for name in names if (at := table.find(name)) is not None}
        self._marks = table.decimal_marks(
            [at for name, at in self.positions.items() if name in numeric], decimal
        )

    def require(self, names: Iterable[str]) -> None:
        if missing := [name for name in names if name not in self.positions]:
            raise InvalidInput(
                f"{self._table.path}: the churn model needs the columns {', '.join(missing)}; "
                f"the file has {', '.join(self._table.columns)}"
            )

    def is_empty(self, row: Row) -> bool:
        return all(is_blank(row.cells[at]) for at in self.positions.values())

    def read(self, row: Row) -> dict[str, Any] | list[Problem]:
        if row.surplus:
            return [self._table.slip(row)]
        given: dict[str, object] = {}
        causes: dict[str, str] = {}
        for name, at in self.positions.items():
            cell = row.cells[at]
            try:
                if at in self._marks and not is_blank(cell):
                    given[name] = parse_number(cell, self._marks[at])
                else:
                    given[name] = cell if isinstance(cell, str) else text_of(cell)
            except ValueError as error:
                causes[name] = f"{error}, or pass --decimal" if readings(cell) else str(error)
        try:
            profile = self._validate(given)
            if not causes:
                return profile
        except InvalidProfile as error:
            causes = error.problems | causes
        spelled = {name: self._table.columns[at] for name, at in self.positions.items()}
        return [Problem(row.line, spelled.get(name, name), cause) for name, cause in causes.items()]
