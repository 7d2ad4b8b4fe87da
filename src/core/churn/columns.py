"""Works out what one column of a training table is: a number, a category or something to leave out."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, time, timedelta

from core.churn.dictionary import Column
from core.churn.notes import Remark
from core.churn.schema import ANSWER_LABELS, Category, Feature
from core.tables.cells import NO, YES, DecimalMark, category_key, is_blank, name_words, readings, text_of

MAX_CATEGORIES = 50
RANGE_MARGIN = 10  # Times the span seen in training: room for a big customer, none for a misplaced phone.

_ID_NAMES = re.compile(
    r"\b(id|uuid|guid|cod|codigo|code|cpf|cnpj|rg|cep|zip|matricula|protocolo|telefone|fone|celular|whatsapp"
    r"|phone|e ?mail|nome|name|index|unnamed)\b|^(customer|client|cliente|user|account)id$|^id ?cliente$"
    r"|^((n|no|nr|num|numero) )?(d[aeo] )?(cliente|contrato|conta)$"
)
_MEASURES = re.compile(
    r"\b(valor|gasto|custo|total|qtd|qtde|quantidade|minutos|minutes|charges?|calls|uso)\b"
)
_DATE_NAMES = re.compile(
    r"\b(data|dt|date|inicio|fim|desde|since|cadastro|nascimento|vencimento)\b| (em|at)$"
)
_DATE = re.compile(r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.](\d\d?|[a-z]{3})[-/.]\d{2,4}|\d\d?/\d{4})([ t].*)?")


def classify(name: str, cells: Sequence[object]) -> Remark | bool:
    """Why the column is left out or, if it stays, whether it is a number."""
    counts = Counter(cells)
    keys = {category_key(cell) for cell in counts}
    if len(keys) == 1:
        return Remark.CONSTANT
    filled = {cell: count for cell, count in counts.items() if not is_blank(cell)}
    total, distinct = sum(filled.values()), len(keys - {""})
    if keys <= {YES, NO, ""}:
        return False
    if sum(count for cell, count in filled.items() if _is_date(cell)) > total / 2:
        return Remark.DATE
    spaced = " ".join(name_words(name))
    if (
        _ID_NAMES.search(spaced)
        and not _MEASURES.search(spaced)
        and distinct > min(MAX_CATEGORIES, total / 2)
    ):
        return Remark.IDENTIFIER
    numbers = {cell: min(found.values()) for cell in filled if (found := readings(cell))}
    if numbers and _DATE_NAMES.search(spaced) and all(map(_is_day_number, numbers.values())):
        return Remark.DATE
    share = sum(filled[cell] for cell in numbers) / total
    # A few words among many numbers are bad cells; "1, 2, 3 ou mais" is a category.
    if share >= 0.95 or (share > 0.5 and len(numbers) > 12):
        return Remark.IDENTIFIER if distinct == total and _is_serial(list(numbers.values())) else True
    if distinct > min(MAX_CATEGORIES, max(2, total / 2)):
        return Remark.IDENTIFIER if distinct > 0.95 * total else Remark.TOO_VARIED
    return False


def _is_date(cell: object) -> bool:
    return isinstance(cell, date | time | timedelta) or bool(_DATE.fullmatch(text_of(cell).lower()))


def _is_day_number(number: float) -> bool:
    """A date that lost its format, as a spreadsheet counts days (1927 to 2064), or written as 20250131."""
    return 10_000 <= number <= 60_000 or 19_000_101 <= number <= 21_001_231


def _is_serial(numbers: Sequence[float]) -> bool:
    """Whole numbers that count the rows, or are too long to measure anything."""
    dense = max(numbers) - min(numbers) < 2 * len(numbers)
    return all(number.is_integer() for number in numbers) and (dense or min(numbers) >= 10**7)


def category_feature(name: str, cells: Sequence[object], stated: Column) -> Feature:
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for cell, count in Counter(cells).items():
        spellings[category_key(cell)][text_of(cell)] += count
    has_blanks = spellings.pop("", None) is not None
    # "S" and "N" are only answers when nothing else is: among regions they are south and north.
    labels = ANSWER_LABELS if spellings.keys() <= {YES, NO} else {}
    labels = labels | {category_key(value): label for value, label in stated.values.items()}
    usual = {key: seen.most_common(1)[0][0] for key, seen in sorted(spellings.items())}
    return Feature(
        name=name,
        label=stated.label or _label(name),
        kind="category",
        used=stated.use,
        required=stated.use and not has_blanks,
        categories=tuple(Category(value=value, label=labels.get(key, value)) for key, value in usual.items()),
    )


def number_feature(name: str, cells: Sequence[object], stated: Column, mark: DecimalMark | None) -> Feature:
    distinct = set(cells)
    numbers = [found.get(mark or ".", max(found.values())) for cell in distinct if (found := readings(cell))]
    low, high = min(numbers), max(numbers)
    margin = RANGE_MARGIN * (high - low or abs(high))
    is_money = any(isinstance(cell, str) and "R$" in cell for cell in distinct)
    return Feature(
        name=name,
        label=stated.label or _label(name),
        kind="number",
        used=stated.use,
        required=stated.use and not stated.estimate and not any(map(is_blank, distinct)),
        min=stated.min if stated.min is not None else 0 if low >= 0 else round(low - margin, 6),
        max=stated.max if stated.max is not None else round(high + margin, 6),
        unit=stated.unit or ("R$" if is_money else None),
        estimate=stated.estimate,
    )


def _label(name: str) -> str:
    spaced = " ".join(name.replace("_", " ").split()) or name
    return spaced[0].upper() + spaced[1:]
