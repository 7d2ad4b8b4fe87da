"""An instance's live products, as a process holds them."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from core.domain.instance import Instance
from core.domain.products import rows_of
from core.knowledge.products.index import ProductIndex
from core.store import products
from core.store.database import Tx


@dataclass(frozen=True)
class Shelf:
    version: int = 0
    count: int = 0
    json: str = field(default="[]", repr=False)
    hidden: tuple[str, ...] = ()

    @cached_property
    def index(self) -> ProductIndex:
        """Slow the first time, so call it in a thread."""
        return _index(self.json, self.hidden)


@lru_cache(maxsize=1)  # A replay builds each fixture's world anew.
def _index(json: str, hidden: tuple[str, ...]) -> ProductIndex:
    return ProductIndex(rows_of(json), hidden)


def current_shelf(tx: Tx, instance_id: str, instance: Instance, held: Shelf) -> Shelf:
    """`held`, unless the list has changed, so that no other edit builds the index again."""
    live, hidden = products.live(tx, instance_id), instance.products.hide
    if live and (live.id, hidden) == (held.version, held.hidden):
        return held
    row = products.whole(tx, instance_id) if live else None
    return Shelf(row.id, row.row_count, row.content, hidden) if row else Shelf()
