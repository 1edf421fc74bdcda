"""Two hints to glibc's allocator. With any other they do nothing."""

import sys


def reuse_freed_memory() -> None:
    """More than halves the time of work that makes and drops large arrays by the thousand.

    glibc hands freed memory back to the system, and faults it in again page by page, until it has
    seen a larger block freed. This block is never touched, so it takes up no memory itself.
    """
    bytes(12_000_000)


def return_freed_memory() -> None:
    """Hands back the freed memory that lies between blocks in use, which glibc would keep."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(ctypes.c_size_t(0))
