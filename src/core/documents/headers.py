"""Which row of a grid names its columns, and what those names say about the cells under them."""

import re
from collections.abc import Sequence

from core.documents.blocks import PRICE, Cell, Line, Span, is_price, is_value, plain
from core.domain.text import fold, words
from core.tables import brazilian
from core.tables.cells import readings

_USUAL = frozenset(
    words(
        "servico produto item nome descricao preco valor plano dia horario pergunta resposta codigo "
        "categoria tamanho porte duracao prazo bairro regiao taxa unidade endereco telefone especialidade "
        "profissional procedimento exame quantidade estoque marca modelo observacao obs mensalidade "
        "sabor tipo curso"
    )
)
_OF_A_CATALOGUE = frozenset(words("codigo cod sku ean ref referencia estoque marca qtd qtde quantidade"))
_IN_REAIS = re.compile(r"\b(?:precos?|valor(?:es)?|mensalidade)\b|r\$")
_IN_SOMETHING_ELSE = re.compile(r"%|us\$|usd|€|dolar|euro|energetico|nutricional|pontos|referencia|centavos")
_CATALOGUE_ROWS = 50
_CODED_CATALOGUE_ROWS = 5


def distinct(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in dict.fromkeys(row) if cell.text]


def names_columns(row: Sequence[Cell], below: Sequence[Sequence[Cell]], *, presumed: bool) -> bool:
    """`presumed` is for a sheet's first row, which is a header unless it holds data."""
    texts = [cell.text for cell in distinct(row)]
    if any(map(is_price, texts)):
        return False
    if _stands_out(row) and not (below and all(map(_stands_out, below))):
        return True
    if any(is_value(text) or PRICE.search(text) for text in texts):
        return False
    if _are_usual(row) or (presumed and len(texts) > 2 and not re.search(r"\d", "".join(texts))):
        return True
    return any(cell.text and _holds_values(below, at) for at, cell in enumerate(row) if at)


def _are_usual(row: Sequence[Cell]) -> bool:
    short = (cell.text for cell in distinct(row) if len(cell.text) < 40)
    return sum(_first_word(text).removesuffix("s") in _USUAL for text in short) > 1


def _first_word(text: str) -> str:
    return next(iter(words(text)), "")


def _stands_out(row: Sequence[Cell]) -> bool:
    return all(cell.heads or cell.line.bold for cell in distinct(row))


def _holds_values(rows: Sequence[Sequence[Cell]], at: int) -> bool:
    texts = [row[at].text for row in rows if row[at].text]
    return 2 * sum(bool(is_value(text) or PRICE.search(text)) for text in texts) > len(texts)


def refines(row: Sequence[Cell], header: Sequence[Cell]) -> bool:
    """As "Pequeno" and "Grande" do, under a "Porte" that spans them."""
    finer = any(
        header[at] is header[at - 1] and row[at] is not row[at - 1] and row[at].text
        for at in range(1, len(row))
    )
    if finer and not any(is_price(cell.text) for cell in row) and (row[0] is header[0] or not row[0].text):
        return True
    # A CSV keeps no merging, and leaves blanks where it was.
    fills = any(cell.text and not over.text for cell, over in zip(row[1:], header[1:], strict=True))
    has_figures = any(is_value(cell.text) or PRICE.search(cell.text) for cell in row)
    return fills and not has_figures and (not row[0].text or _are_usual(row))


def priced(name: str, value: Line) -> Line:
    """A bare number under "Preço" is money, and only as money is it quoted and checked."""
    if not _is_money(name) or not re.fullmatch(r"\d(?:[\d.,]| \d{3})*", value.text):
        return value
    if value.struck or not any(span.struck or span.raised for span in value.spans):
        # 5,899 is a price of fuel and 5.899 of a sofa, so three digits after a mark stay as typed.
        numbers = set(readings(value.text).values())
        exact = len(numbers) == 1 and not re.search(r"[.,]\d{3,}$", value.text)
        text = brazilian.money(numbers.pop()) if exact else f"R$ {value.text}"
        return Line((Span(text, struck=value.struck),))
    return value


def _is_money(name: str) -> bool:
    return bool(_IN_REAIS.search(fold(name))) and not _IN_SOMETHING_ELSE.search(fold(name))


def is_catalogue(names: Sequence[str], rows: int) -> bool:
    coded = any(_first_word(name) in _OF_A_CATALOGUE for name in names)
    return any(map(_is_money, names)) and rows >= (_CODED_CATALOGUE_ROWS if coded else _CATALOGUE_ROWS)


def question_and_answer(names: Sequence[str]) -> tuple[int, int] | None:
    firsts = [_first_word(name).removesuffix("s") for name in names]
    asks = next((at for at, word in enumerate(firsts) if word in ("pergunta", "duvida")), None)
    return (asks, firsts.index("resposta")) if asks is not None and "resposta" in firsts else None


def name_of(cells: Sequence[Cell]) -> Line:
    return plain(" ".join(cell.text.rstrip(":") for cell in distinct(cells)))
