"""tritonbench's table: the input, and then a column headed KERNEL-METRIC for each pair."""

import re
from collections import defaultdict

from kledger.importers.columns import setting_in
from kledger.importers.harnesses.cases import add_case
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportedResult, Setting, TimingMethod
from kledger.records.parsers.tables import Row, Table
from kledger.records.status import Status

_HARNESS = TimingMethod("tritonbench", statistic="median")
_UNITS = {"latency": "ms", "tflops": "tflops", "gbps": "gbps"}
_SUMMARIES = "average", "hashes"
_OF_THE_INPUT = "hw_roofline"


def _metrics(headings: dict[str, str]) -> dict[str, dict[str, str]]:
    """Each kernel's columns, by metric."""
    found = defaultdict[str, dict[str, str]](dict)
    for column, heading in list(headings.items())[1:]:
        kernel, _, metric = heading.rpartition("-")
        if kernel:
            found[kernel][metric.lower()] = column
    return found


def wrote(table: Table, headings: dict[str, str]) -> bool:
    """perf_report's lines may have such names too, but not its one column of inputs or its CSV."""
    (inputs, *others), kernels = headings, _metrics(headings).values()
    measured = {c for metrics in kernels if metrics.keys() & _UNITS for c in metrics.values()}
    if not measured or {*others} - measured - {_OF_THE_INPUT}:
        return False
    is_its_csv = table.separator == ";" and table.decimal_mark(min(measured)) != ","
    return is_its_csv or inputs == "x_val" or inputs.startswith("(")


def _settings(row: Row, column: str, heading: str) -> list[Setting]:
    """`(M, N, K)` over `(8, 16, 32)` is three axes."""
    names, values = (
        re.split(r"\s*[,|]\s*", re.sub(r"[()\[\]]", "", text).strip(", "))
        for text in (heading, row.name(column))
    )
    if row.has_number(column) and len(names) == 1:
        return [setting_in(row, column)]
    if len(names) != len(values):
        names = [f"dim{at}" for at in range(len(values))]
    return [
        (name, int(value) if re.fullmatch("-?[0-9]{1,15}", value) else value.strip("'"))
        for name, value in zip(names, values, strict=True)
    ]


def _status(row: Row, columns: dict[str, str], ranked: str) -> Status | None:
    """None for a case that was skipped. A kernel's first column holds its error, if it had one."""
    first = next(iter(columns.values()))
    if not row.has_number(ranked) and not (row.has_number(first) or row.lacks(first)):
        known = {"not supported": None, "cuda oom": Status.resource_exceeded}
        return known.get(row.name(first).lower(), Status.runtime_error)
    accuracy = columns.get("accuracy", "")
    is_wrong = row.has_number(accuracy) and row.number(accuracy) == 0
    return Status.incorrect_numerical if is_wrong else Status.passed


def read_rows(
    results: OwnResults, table: Table, headings: dict[str, str], unit: str | None
) -> None:
    kernels, (inputs, *_) = _metrics(headings), headings
    if headings[inputs].rpartition("-")[2].lower() in _UNITS:
        raise table.header_fault("the first column is a metric; put the input first")
    offered = [name for name in _UNITS if any(name in metrics for metrics in kernels.values())]
    metric = next((name for name in offered if unit in (None, _UNITS[name])), None)
    if metric is None:
        units = " or ".join(_UNITS[name] for name in offered)
        raise table.header_fault(f"has no column in {unit}; give --unit {units}")
    # Speed-ups are over the one kernel that has none.
    plain = [kernel for kernel, metrics in kernels.items() if "speedup" not in metrics]
    for row in (row for row in table if row.text(inputs).lower() not in _SUMMARIES):
        for kernel, columns in kernels.items():
            with results.batch.row(results.path, row.line):
                column = columns.get(metric, "")
                if (status := _status(row, columns, column)) is None:
                    results.batch.leave_out("skipped, as the kernel does not support the input")
                    continue
                result = ImportedResult(
                    kernel=kernel,
                    harness=_HARNESS,
                    settings=_settings(row, inputs, headings[inputs]),
                    value=row.number(column) if row.has_number(column) else None,
                    unit=_UNITS[metric],
                    status=status,
                    is_baseline=[kernel] == plain if len(plain) == 1 < len(kernels) else None,
                )
                add_case(results, result)
    if len(offered) > 1:
        results.batch.notes.append(f"Ranked by {metric}. --unit chooses another of its metrics.")
