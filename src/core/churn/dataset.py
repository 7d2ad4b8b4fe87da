"""From any customer table to a schema, valid profiles and who left."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from core.churn.columns import category_feature, classify, number_feature
from core.churn.dictionary import Column, Dictionary
from core.churn.notes import Note, Remark
from core.churn.profiles import ProfileReader
from core.churn.schema import Profile, Schema
from core.churn.sensitive import objection
from core.domain.errors import InvalidInput
from core.domain.strict import explain, nearest
from core.tables.cells import NO, YES, DecimalMark, category_key, name_words, quoted, text_of
from core.tables.reading import Problem, Table, listed

MIN_PER_SIDE = 10  # Two for each fold.

_LEFT = {"cancelado", "cancelada", "cancelou", "inativo", "inativa", "saiu", "churn", "churned", "left"}
_ASKS_IF_STAYED = re.compile(
    r"ativ[oa]|fic[oa]|retid|renov|permanec|continu|segue|ainda|vigente|activ|stay|retain"
)
_ASKS_IF_LEFT = re.compile(r"cancel|inativ|sai[ud]|churn|left|exit|eva[ds]|desist|abandon|encerr|perd|deslig")


@dataclass(frozen=True)
class Dataset:
    source: str
    target: str
    positive: str  # The target's value for a customer who left.
    schema: Schema
    profiles: list[Profile]
    left: list[bool]
    notes: list[Note]
    skipped: list[Problem]


def build_dataset(
    table: Table,
    target: str,
    *,
    positive: str | None = None,
    ignore: Sequence[str] = (),
    include: Sequence[str] = (),
    dictionary: Dictionary | None = None,
    decimal: DecimalMark | None = None,
    skip_bad_rows: bool = False,
) -> Dataset:
    if all(row.surplus for row in table.rows):
        raise InvalidInput(f"{table.path}: {table.slip(table.rows[0])}")
    target_at = _position(table, target, "--target")
    target = table.columns[target_at]
    outcomes, gone = _outcomes(table, target_at, positive)
    columns = dictionary.columns if dictionary else {}
    stated = {_position(table, name, "the dictionary"): column for name, column in columns.items()}
    named = {_position(table, name, "--include") for name in include}
    named |= {at for at, column in stated.items() if "use" in column.model_fields_set}
    ignored = {_position(table, name, "--ignore") for name in ignore}
    kinds = {
        at: Remark.IGNORED if at in ignored else _kind(table, at, named=at in named)
        for at in range(len(table.columns))
        if at != target_at
    }

    def read() -> Dataset:
        schema, notes = _infer_schema(table, target, kinds, stated, decimal)
        profiles, left, problems = _rows(table, target_at, outcomes, schema, decimal, skip_bad_rows)
        return Dataset(table.path.name, target, gone, schema, profiles, left, notes, problems)

    data = read()
    # Only now, so that a bad file is refused without waiting for scikit-learn.
    from core.churn.leaks import find_leaks

    leaks = {table.columns.index(name) for name in find_leaks(data.schema, data.profiles, data.left)}
    if leaks - named:
        kinds |= dict.fromkeys(leaks - named, Remark.LEAK)
        data = read()
    data.notes.extend(Note(table.columns[at], Remark.INCLUDED_LEAK) for at in sorted(leaks & named))
    return data


def _kind(table: Table, at: int, *, named: bool) -> Remark | bool:
    name, cells = table.columns[at], table.cells(at)
    kind = classify(name, cells)
    return kind if named or isinstance(kind, Remark) else objection(name, cells) or kind


def _rows(
    table: Table,
    target_at: int,
    outcomes: dict[str, bool],
    schema: Schema,
    decimal: DecimalMark | None,
    skip_bad_rows: bool,
) -> tuple[list[Profile], list[bool], list[Problem]]:
    target = table.columns[target_at]
    numeric = {feature.name for feature in schema.features if feature.kind == "number"}
    names = [feature.name for feature in schema.features]
    reader = ProfileReader(table, names, numeric, schema.validate_profile, decimal)
    profiles, left, problems = [], [], []
    for row in table.rows:
        profile, cell = reader.read(row), row.cells[target_at]
        outcome = outcomes.get(category_key(cell))
        if outcome is None and not row.surplus:
            problems.append(
                Problem(row.line, target, f"{quoted(cell)} does not say whether the customer left")
            )
        if isinstance(profile, list):
            problems += profile
        elif outcome is not None:
            profiles.append(profile)
            left.append(outcome)
    if problems and not skip_bad_rows:
        raise InvalidInput(
            f"{table.path}: mend these rows, or train without them with --skip-bad-rows\n{listed(problems)}"
        )
    if min(sum(left), len(left) - sum(left)) < MIN_PER_SIDE:
        raise InvalidInput(
            f"{table.path}: {sum(left)} usable customers left and {len(left) - sum(left)} stayed; "
            f"training needs at least {MIN_PER_SIDE} of each"
        )
    return profiles, left, problems


def _position(table: Table, name: str, named_by: str) -> int:
    if (at := table.find(name)) is None:
        raise InvalidInput(
            f"{table.path}: {named_by} names '{name}', which is not a column; did you mean "
            f"'{nearest(name, table.columns)}'? The columns are {', '.join(table.columns)}"
        )
    return at


def _outcomes(table: Table, at: int, positive: str | None) -> tuple[dict[str, bool], str]:
    """Whether each of the target's values means that the customer left, and one spelling that does."""
    cells = Counter(table.cells(at))
    spelling = {category_key(cell): text_of(cell) for cell in cells}
    counts: Counter[str] = Counter()
    for cell, count in cells.items():
        counts[category_key(cell)] += count
    del counts[""]
    usual = [key for key, _ in counts.most_common(2)]
    where = f"{table.path}: the column '{table.columns[at]}'"
    values = ", ".join(quoted(spelling[key]) for key, _ in counts.most_common(6)) or "nothing"
    if len(usual) < 2 or sum(counts[key] for key in usual) < 0.9 * counts.total():
        raise InvalidInput(
            f"{where} must hold two values, one for who left and one for who stayed; it has {values}"
        )
    if positive is not None:
        gone = [key for key in usual if key == category_key(positive)]
    elif set(usual) == {YES, NO}:
        gone = [YES] if _yes_means_left(table.columns[at], counts) else []
    else:
        gone = [key for key in usual if key in _LEFT]
    if len(gone) != 1:
        raise InvalidInput(
            f"{where} has {values}; say which one means that the customer left with --positive"
        )
    return {key: key == gone[0] for key in usual}, spelling[gone[0]]


def _yes_means_left(header: str, counts: Counter[str]) -> bool:
    """A yes under "ativo" is the opposite of one under "cancelou". Elsewhere, those who left are the few."""
    said = name_words(header)
    if any(map(_ASKS_IF_STAYED.match, said)) or not {"nao", "not", "sem"}.isdisjoint(said):
        return False
    return any(map(_ASKS_IF_LEFT.match, said)) or counts[YES] < counts[NO]


def _infer_schema(
    table: Table,
    target: str,
    kinds: dict[int, Remark | bool],
    stated: dict[int, Column],
    decimal: DecimalMark | None,
) -> tuple[Schema, list[Note]]:
    marks = table.decimal_marks([at for at, kind in kinds.items() if kind is True], decimal)
    features, notes, passed_over = [], [], [target]
    for at, kind in kinds.items():
        name, column = table.columns[at], stated.get(at, Column())
        if isinstance(kind, Remark):
            notes.append(Note(name, kind))
            passed_over.append(name)
            continue
        if not column.use:
            notes.append(Note(name, Remark.IGNORED))
        cells = table.cells(at)
        features.append(
            number_feature(name, cells, column, marks[at]) if kind else category_feature(name, cells, column)
        )
    if not any(feature.used for feature in features):
        reasons = "".join(f"\n{note.english}" for note in notes)
        raise InvalidInput(f"{table.path}: no column is left to learn from{reasons}")
    try:
        return Schema(features=tuple(features), passed_over=tuple(passed_over)), notes
    except ValidationError as error:
        raise InvalidInput(explain("the dictionary", error)) from None
