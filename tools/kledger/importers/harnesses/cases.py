"""What the readers of benchmark tools share: a case's settings, and a file's date."""

from dataclasses import replace

from kledger.importers.dates import read_instant
from kledger.importers.fields import Field
from kledger.importers.own_results import OwnResults
from kledger.importers.results import DTYPE_HEADINGS, KERNEL_HEADINGS, ImportedResult
from kledger.records.findings import quoted
from kledger.records.parsers.reading import DataFile
from kledger.records.parsers.tables import column_key


def add_case(results: OwnResults, result: ImportedResult) -> None:
    """A setting such as `impl` names the kernel, and one such as `dtype` the element type.

    Without --operation, the file's own name for the benchmark is the operation.
    """
    kernel, short_name, dtype, settings = result.kernel, result.short_name, result.dtype, []
    for name, value in result.settings:
        if isinstance(value, str) and column_key(name) in KERNEL_HEADINGS:
            is_own_operation = result.kernel == (results.stated.operation or result.operation)
            kernel = value if is_own_operation else f"{kernel} {value}"
            short_name = value
        elif isinstance(value, str) and column_key(name) in DTYPE_HEADINGS and not dtype:
            dtype = value
        else:
            settings.append((name, value))
    operation = results.stated.operation or result.operation
    named = replace(result, operation=operation, kernel=kernel, short_name=short_name)
    results.add(replace(named, dtype=dtype, settings=settings))


def read_json(results: OwnResults, key: str, writer: str) -> Field:
    """`key` is the field by which this tool's files are known."""
    document = Field.of_file(DataFile.read(results.path, finite=False))
    if not isinstance(document.value, dict) or not document[key]:
        raise document.fault(f"has no {key}; give the file that {writer} writes")
    return document


def date_in(results: OwnResults, field: Field) -> str:
    """Empty where --date stands in for it."""
    try:
        return read_instant(field.text()) if field else ""
    except ValueError as fault:
        if results.stated.date:
            return ""
        raise field.fault(f"{quoted(field.value)} {fault}, or give --date") from None
