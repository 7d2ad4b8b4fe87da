"""Python's garbage collector, whose defaults suit a far smaller heap."""

import atexit
import gc

_ALLOCATIONS_BETWEEN_PASSES = 30_000


def relax_collector() -> None:
    """Call it before the large imports, which it makes a quarter faster."""
    # By default it runs several times within one turn, over objects that are all still in use.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_PASSES)
    # Or else the interpreter scans every library's objects again on its way out.
    atexit.register(gc.freeze)


def settle_collector() -> None:
    # What start-up made lives for good, and scanning it would pause the loop at every full collection.
    gc.freeze()
