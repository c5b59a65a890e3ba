"""A bound on what a command keeps of its input, which may be far more than the files' size."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

from kledger.errors import LedgerError
from kledger.records import limits

T = TypeVar("T")
# Bytes beside the value itself: its place in indexes, its origin, its path and its findings.
_RECORD_OVERHEAD = 2000
_ROW_OVERHEAD = 500


def until_finding_limit(findings: Sized, items: Iterable[T]) -> Iterator[T]:
    """`items`, until working on them has filled `findings`."""
    return takewhile(lambda _: len(findings) < limits.FINDINGS, items)


class MemoryBudget:
    """Counted from the values themselves, so that an input is refused on every machine or none."""

    def __init__(self, files: Iterable[Path | str]) -> None:
        size = sum(os.path.getsize(file) for file in files if os.path.isfile(file))
        self._limit = limits.KEPT_BYTES * max(1, size / limits.INPUT_FILE_BYTES)
        self._spent = 0
        self._keys: set[str] = set()

    def keep(self, value: Any, place: Callable[[], tuple[str, int]], *, is_record: bool) -> None:
        """Count `value`, which comes from the file and line that `place` gives."""
        size, pending = _RECORD_OVERHEAD if is_record else _ROW_OVERHEAD, [value]
        while pending:
            item = pending.pop()
            size += sys.getsizeof(item) + 16
            if type(item) is dict:
                pending += item.values()
                # The parsers keep one copy of each key.
                new = [key for key in item if key not in self._keys]
                self._keys.update(new)
                size += sum(2 * sys.getsizeof(key) + 100 for key in new)
            elif type(item) is list:
                pending += item
            elif type(item) is str:
                size += len(item)  # Once more, as it is written out.
        self._spent += size
        if self._spent > self._limit:
            raise LedgerError(
                "{}:{}: ".format(*place())
                + f"the input up to here takes over the limit of {self._limit / limits.MIB:,.0f} "
                "MiB of memory; split it or, if it is compressed, give it uncompressed"
            )
