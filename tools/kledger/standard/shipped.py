"""Which code is our own, whichever registry it is read from."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kledger.standard.catalog import standards


@cache
def _contents() -> frozenset[bytes]:
    return frozenset(
        one.source(stem).content for one in standards() for stem in ("reference", *one.contenders)
    )


def is_shipped(contents: Iterable[bytes]) -> bool:
    """By bytes, since anyone can give a record a standard one's name."""
    return _contents().issuperset(contents)


def standard_edges(reference: bytes) -> Path | None:
    """A standard reference's edges. They have a file of their own, since records pin its bytes."""
    files = Path(__file__).parent.glob("operations/*/edges.py")
    return next((f for f in files if f.with_name("reference.py").read_bytes() == reference), None)
