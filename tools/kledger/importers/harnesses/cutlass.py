"""The CSV of CUTLASS's profiler: a row for each kernel and problem."""

import re
from collections.abc import Sequence

from kledger.importers.columns import AXIS, Column, setting_in, stated_roles
from kledger.importers.harnesses.cases import add_case
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportedResult, TimingMethod
from kledger.records.findings import quoted
from kledger.records.parsers.tables import Row, Table, column_key
from kledger.records.status import Status

_HARNESS = TimingMethod("CUTLASS profiler", "cuda_events", "mean")
_REQUIRED = "problem", "provider", "operationkind", "operation", "disposition", "status", "runtime"
_STATUSES = {
    **dict.fromkeys(("passed", "not_verified"), Status.passed),
    "incorrect": Status.incorrect_numerical,
    "failed": Status.runtime_error,
}
_NOT_RUN = "not_supported", "invalid_problem", "not_run"
_NOT_VERIFIED = "The profiler did not check this kernel's output (not_verified)."
# Choices that make one compiled kernel run differently, with the values that its name implies.
_LAUNCH = {
    "split_k_mode": ("serial", "none"),
    "split_k_slices": ("1",),
    "raster_order": ("heuristic",),
    "swizzle_size": ("1",),
    "use_pdl": ("false", "0"),
    "eq_gemm_provider": ("none",),
    "enable_sm90_mixed_dtype_shuffle_test": ("false", "0"),
}
_OF_THE_KERNEL = re.compile(
    r"op_class|iterator_algorithm|stages|m(in|ax)_cc|(cta|cluster|warps|inst)_[mnk](_fallback)?"
)
_DERIVED = re.compile(r"bytes|flops|flops_byte|runtime_\d+|gb_s|gflops")


def _kernel(row: Row) -> str:
    name = row.name("operation")
    launch = {key: str(setting_in(row, key)[1]).lower() for key in _LAUNCH}
    chosen = [key for key, usual in _LAUNCH.items() if launch[key] not in ("", *usual)]
    if "_0x0x" in name:  # Its cluster's shape is left to the launch.
        chosen += [key for key in row.table.columns if key.startswith("cluster_")]
    provider = [] if column_key(row.name("provider")) == "cutlass" else [row.name("provider")]
    choices = (f"{key}={setting_in(row, key)[1]}".lower() for key in chosen)
    return " ".join([*provider, name, *choices])


def _result(row: Row, problem: list[str]) -> ImportedResult:
    if (disposition := row.text("disposition").lower()) not in _STATUSES:
        raise row.fault(f"disposition is {quoted(disposition)}, which the profiler does not write")
    status = _STATUSES[disposition]
    if status is Status.passed and row.text("status").lower() not in ("", "success"):
        status = Status.runtime_error
    return ImportedResult(
        operation=row.name("operationkind"),
        kernel=_kernel(row),
        harness=_HARNESS,
        settings=[setting_in(row, column) for column in problem if row.text(column)],
        dtype=(row.text("a") or row.text("activation")).partition(":")[0],
        language="cuda",
        cells=row.by_heading(),
        value=None if row.lacks("runtime") else row.number("runtime"),
        unit="ms",
        status=status,
        caveat=_NOT_VERIFIED if disposition == "not_verified" else "",
    )


def _is_of_the_problem(column: str) -> bool:
    is_other = _OF_THE_KERNEL.fullmatch(column) or _DERIVED.fullmatch(column)
    return not (is_other or column in (*_REQUIRED, *_LAUNCH))


def read_cutlass(results: OwnResults, stated: Sequence[Column] = ()) -> None:
    table = Table(results.path, _REQUIRED)
    table.figures = "runtime", "gb_s", "gflops"
    results.survey(table, "gpu", "date")
    roles = stated_roles(results.batch, table, stated)
    problem = [
        column
        for column, at in table.columns.items()
        if (roles[at] == AXIS if at in roles else _is_of_the_problem(column))
    ]
    for row in table:
        with results.batch.row(results.path, row.line):
            row.require("operationkind", "operation", "disposition")
            if row.text("disposition").lower() in _NOT_RUN:
                results.batch.leave_out("skipped, as the kernel does not take the problem")
            else:
                add_case(results, _result(row, problem))
