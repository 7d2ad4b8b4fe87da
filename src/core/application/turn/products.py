"""The tool that finds products. Code calls it, before either engine, so no model has to think of it."""

from collections.abc import Mapping
from typing import Any

from core.agents.products.looking import look_up, names_a_product
from core.agents.spec import Tool
from core.application.turn.draft import Turn
from core.application.turn.view import view_of
from core.domain.products import FIND_PRODUCTS
from core.language.acts import COURTESY, Act
from core.language.terms import subjects


async def _find_products(turn: Turn, args: Mapping[str, Any]) -> dict[str, Any] | None:
    turn.found = found = look_up(view_of(turn), turn.business.shelf.index)
    memory = turn.memory
    memory.products = found.shown
    if found.answers:
        memory.subject = memory.line = None  # "O mais barato" now means a product.
    if found.kinds:
        return {"products": list(found.kinds), "exact": True}
    if not found.answers or not found.rows:
        return None
    return {
        "products": [row.line for row in found.rows],
        "exact": all(o.exact and o.rows for o in found.offers),
    }


PRODUCTS = Tool(FIND_PRODUCTS, "Finds the products that the customer asks about.", {}, _find_products)


def asks_for_another(turn: Turn) -> bool:
    """The message names a product, and so is no yes to what was offered."""
    shelf = turn.business.shelf
    return bool(shelf.count) and names_a_product(view_of(turn), shelf.index)


def needs_products(turn: Turn) -> bool:
    if not turn.business.shelf.count or turn.muted:
        return False
    if not turn.settled:
        said = turn.unserved
        return bool(turn.memory.products or said.but(*COURTESY, Act.HELLO) or subjects(said.text))
    # In the queue, "o segundo" reads as small talk, which would reach no agent.
    is_idle = turn.queued and not (turn.policy or turn.says or turn.handoff or turn.withdrawn)
    return bool(is_idle and turn.unserved and look_up(view_of(turn), turn.business.shelf.index).answers)
