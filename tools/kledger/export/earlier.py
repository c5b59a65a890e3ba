"""Tells an earlier export, which may be replaced, from a file of the user's own."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import zstandard

from kledger.errors import LedgerError, require_extra
from kledger.export import runtime_dataset, table

_FEWEST_COLUMNS = 35  # The first release's. Later ones add theirs at the end.
_NAMES_A_RUN = re.compile("^# run sha256:", re.MULTILINE)
_OUR_FIRST_ROW = re.compile(rb'\{"table":"\w+","row":\{"id":"[0-9a-f-]{14}5')  # UUID version 5
_LONGEST_START = 2**14


def require_replaceable(path: Path, is_export: Callable[[Path], bool], force: bool) -> None:
    """A pipe or an empty file has nothing to lose."""
    if force or not path.is_file() or not path.stat().st_size:
        return
    try:
        if is_export(path):
            return
    except (ValueError, LookupError, TypeError, zstandard.ZstdError):
        pass  # It is of another format altogether.
    raise LedgerError(
        f"{path} exists, and is not an earlier export of this kind, so nothing was written; "
        "choose another name, or give --force to replace it"
    )


def _start(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(_LONGEST_START).decode(errors="replace")


def _has_our_columns(names: list[str]) -> bool:
    return len(names) >= _FEWEST_COLUMNS and names == list(table.COLUMNS)[: len(names)]


def is_csv(path: Path) -> bool:
    return _has_our_columns(_start(path).splitlines()[0].split(","))


def is_parquet(path: Path) -> bool:
    return _has_our_columns(_parquet(path).schema_arrow.names)


def _parquet(path: Path) -> Any:
    require_extra("parquet", "pyarrow")
    import pyarrow.parquet

    return pyarrow.parquet.ParquetFile(path)


def is_runtime_dataset(path: Path) -> bool:
    """Other people's datasets have the same columns, but only our `code` names a run."""
    if path.suffix.lower() == ".csv":
        header, _, code = _start(path).partition("\n")
        names = header.split(",")
    else:
        file = _parquet(path)
        names, first = file.schema_arrow.names, next(file.iter_batches(1), None)
        code = first.to_pylist()[0]["code"] if first else ""
    return names == list(runtime_dataset.COLUMNS) and (not code or bool(_NAMES_A_RUN.search(code)))


def is_card(path: Path) -> bool:
    return bool(re.match(r"# GPU kernel runtimes\n\n.* holds \S+ measured run", _start(path)))


def is_kernelindex(path: Path) -> bool:
    """KernelIndex's own export has the same tables, but its ids do not follow from a name."""
    with zstandard.open(path) if path.suffix.lower() == ".zst" else path.open("rb") as file:
        start = file.read(_LONGEST_START)
    return not start or bool(_OUR_FIRST_ROW.match(start))
