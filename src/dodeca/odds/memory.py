"""A hint to the allocator for work that makes and drops large arrays by the thousand."""

import numpy as np


def reuse_freed_memory() -> None:
    """With glibc this more than halves the solver's time. Elsewhere it does nothing.

    glibc hands freed memory back to the system, and faults it in again page by page, until it has
    seen a larger block freed. This block is never touched, so it takes up no memory itself.
    """
    np.empty(12_000_000, np.uint8)
