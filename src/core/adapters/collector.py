"""Python's garbage collector, set for a process that serves for a long time."""

import gc

_ALLOCATIONS_BETWEEN_PASSES = 30_000


def settle_collector() -> None:
    # What start-up made lives for good, and scanning it would pause the loop at every full collection.
    gc.freeze()
    # By default it runs several times within one turn, over objects that are all still in use.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_PASSES)
