"""Which code is our own, whichever registry it is read from."""

from collections.abc import Iterable
from functools import cache

from kledger.standard.catalog import standards


@cache
def _contents() -> frozenset[bytes]:
    return frozenset(
        one.source(stem).content for one in standards() for stem in ("reference", *one.contenders)
    )


def is_shipped(contents: Iterable[bytes]) -> bool:
    """By bytes, since anyone can give a record a standard one's name."""
    return _contents().issuperset(contents)
