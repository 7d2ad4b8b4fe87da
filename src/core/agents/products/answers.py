"""The rows found, as a customer reads them and as a model is shown them."""

from collections.abc import Iterator
from decimal import Decimal

from core.agents.view import View
from core.domain.products import Product, amount, reais
from core.domain.texts import Texts
from core.knowledge.products.found import Found, Offer, fitted

_LISTED_LINE = 240
_ABOUT_THE_ROWS = "Produtos da lista da empresa. Só cite estes, com estes preços; outros você não consultou."
_IN_HAND = "São os últimos de que se falou: use-os só se a mensagem for sobre eles."
_NOTHING = "A lista não tem o que ele pediu. Se for um produto, diga que não encontrou."
_NEAR = "A lista não tem exatamente o que ele pediu. Diga isso, e ofereça estes só como parecidos:"
_ORDERS = {"cheapest": "O mais barato dos disponíveis:", "dearest": "O mais caro dos disponíveis:"}


def answer(view: View) -> str:
    """With no model."""
    found, texts = view.found, view.texts
    if found.kinds:
        return texts.product_kinds.format(kinds=", ".join(found.kinds))
    if len(found.offers) > 1:
        parts = [_one_of_several(offer, found, texts) for offer in found.offers]
        together = [texts.products_total.format(total=reais(found.total))] if found.total else []
        return ("\n" if found.is_settled else "\n\n").join([*dict.fromkeys(parts), *together])
    offer = found.offers[0]
    if not (row := offer.single):
        return (
            _listing(offer, texts, numbered=True) if offer.rows or not found.shown else texts.no_other_product
        )
    opening = {"cheapest": texts.product_cheapest, "dearest": texts.product_dearest}.get(offer.order)
    lines = [texts.product_sold_out if row.sold_out else opening, *row.parts]
    total = texts.products_total.format(total=_sum(offer)) if offer.quantity and offer.total else None
    return "\n".join(filter(None, [*lines, total, texts.product_short * offer.is_short]))


def _one_of_several(offer: Offer, found: Found, texts: Texts) -> str:
    if not offer.rows:
        return texts.other_product_not_found
    if not (row := offer.single):
        return _listing(offer, texts, numbered=False)
    line = f"- {_brief([row])[0]}"
    total = f"\n  {_sum(offer)}" if offer.quantity and offer.total else ""
    return f"{line}{total} {texts.product_short * offer.is_short}".rstrip()


def _listing(offer: Offer, texts: Texts, *, numbered: bool) -> str:
    if not offer.rows:
        return texts.product_not_found
    lines = _brief(list(offer.rows))
    marks = [f"{number}." if numbered and len(lines) > 1 else "-" for number in range(1, len(lines) + 1)]
    opening = texts.products_found if offer.exact else texts.products_alike
    closing = texts.which_product if offer.quantity and offer.exact else ""
    if offer.exact and all(row.sold_out for row in offer.rows):
        opening, closing = texts.products_sold_out, ""
    closing = texts.more_products if offer.more else closing
    return "\n".join(
        [opening, *(f"{mark} {line}" for mark, line in zip(marks, lines, strict=True)), closing]
    ).strip()


def _brief(rows: list[Product]) -> list[str]:
    return [row.line for row in fitted(rows, _LISTED_LINE)]


def _sum(offer: Offer) -> str:
    price, total = offer.rows[0].price or Decimal(0), offer.total or Decimal(0)
    return f"{amount(offer.quantity or Decimal(1))} × {reais(price)} = {reais(total)}"


def prompt_lines(view: View) -> Iterator[str]:
    """Every figure here is in a row's line, or is a sum of them, as the output checks expect."""
    found = view.found
    if found.kinds:
        yield f"A lista de produtos tem: {', '.join(found.kinds)}. Diga isso, e pergunte qual ele quer ver."
    if found.rows:
        yield _ABOUT_THE_ROWS if found.answers else f"{_ABOUT_THE_ROWS} {_IN_HAND}"
    notes: dict[str, None] = {}
    for offer in sorted(found.offers, key=lambda offer: not offer.exact):
        heading = _ORDERS.get(offer.order, "") if offer.exact else _NEAR
        if offer.rows and heading and heading not in notes:
            notes[heading] = None
            yield heading
        yield from (f"- {row.line}" for row in offer.rows)
        if offer.quantity and offer.total:
            yield f"  Conta: {_sum(offer)}"
    if found.total:
        yield f"Total: {reais(found.total)}"
    if any(not offer.rows for offer in found.offers):
        yield "Não há outras opções na lista." if found.shown and len(found.offers) == 1 else _NOTHING
    if any(offer.more for offer in found.offers):
        yield "Há outros além destes: peça um detalhe para afinar a busca."
    if any(row.sold_out for row in found.rows):
        yield "O que está esgotado ou indisponível não pode ser oferecido: diga que está em falta."
    if any(offer.is_short for offer in found.offers):
        yield "O estoque é menor que a quantidade pedida: avise."
    if found.answers and any(len(offer.rows) > 1 for offer in found.offers):
        yield "Cite-os nesta ordem, um por linha, com o preço."
