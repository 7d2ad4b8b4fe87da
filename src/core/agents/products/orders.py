"""An order goes through a segment's form, which is not made to ask again what was picked."""

from core.agents.view import View
from core.domain.actions import Value
from core.domain.instance import FormField
from core.domain.text import words
from core.knowledge.products.wording import ORDER_FIELDS, key_of
from core.language.reader import read

_TO_BUY = "quero comprar, fazer um pedido"


def is_product_field(field: FormField) -> bool:
    named = set(map(key_of, words(field.name))) - {"de", "do", "da", "o", "qual"}
    return (
        field.type == "text"
        and bool(named)
        and named <= ORDER_FIELDS
        and "numero" not in words(field.question)
    )


def ordered_values(view: View) -> dict[str, Value]:
    shown = view.found.shown
    if not (view.found.ordered and shown and shown.order):
        return {}
    values: dict[str, Value] = {field.name: shown.order for field in view.fields if is_product_field(field)}
    if len(shown.quantities) == 1 and shown.quantities[0].isdigit():
        counts = (field for field in view.fields if field.type == "number")
        values |= {
            f.name: int(shown.quantities[0]) for f in counts if words(f.name) in (["quantidade"], ["qtd"])
        }
    return values


def selling_segment(view: View) -> str | None:
    segments = view.instance.segments
    if len(segments) == 1:
        return next(iter(segments))
    asking = [name for name, segment in segments.items() if any(map(is_product_field, segment.fields))]
    if len(asking) == 1:
        return asking[0]
    matches = (view.subjects.match(said).clear for said in (read([_TO_BUY]), view.reading))
    return next((option.key for option in matches if option and option.kind == "segment"), None)
