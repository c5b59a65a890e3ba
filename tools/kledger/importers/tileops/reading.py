"""From a night's cases to runs."""

import math
import re
from pathlib import Path

from kledger import git
from kledger.errors import LedgerError
from kledger.formatting import duration
from kledger.hardware.dtypes import BITS, canonical_dtype
from kledger.importers.batch import Batch
from kledger.importers.dates import read_instant
from kledger.importers.tileops import records, review
from kledger.importers.tileops.libraries import LIBRARIES, REPOSITORY, SOURCE
from kledger.importers.tileops.nightly import (
    META,
    RESULTS,
    Case,
    Night,
    SourceTree,
    night_in_folder,
    night_on_branch,
)
from kledger.importers.tileops.templates import Call, Sizes, Template
from kledger.records.findings import InvalidRecords, invalid, quoted
from kledger.records.runs import NOISE_FLOOR

# One call, timed in two cases of a night, differs by 2% at most. No second night is kept.
_LEAST_NOISE_PERCENT = 5
_CHANGED = "its benchmark has changed since the importer was written; see --trust-changed"


def read_tileops(path: Path, checkout: Path | None, *, trust_changed: bool = False) -> Batch:
    if not path.is_dir():
        advice = f"give a clone of tile-ai/TileOPs, or the folder that holds {RESULTS} and {META}"
        raise LedgerError(f"{path}: is not a folder; {advice}")
    has_results = bool(checkout) or (path / META).exists()
    clone = checkout or path
    if has_results and not checkout and not (path / ".git").exists():
        advice = "give a clone of tile-ai/TileOPs with --checkout"
        raise LedgerError(f"{path}: these results name cases, not shapes; {advice}")
    git.require_history(clone, "holds each case's shape")
    night = night_in_folder(path) if has_results else night_on_branch(clone)
    commit = night.meta["commit"].required()
    if not re.fullmatch("[0-9a-f]{40}", commit.text()):
        raise commit.fault("is not a whole commit")
    reader = _Reader(night, SourceTree(clone, commit.text()), trust_changed)
    for case in night.cases:
        with reader.batch.row(night.file, case.line):
            reader.add(case)
    return reader.batch


class _Reader:
    def __init__(self, night: Night, tree: SourceTree, trust_changed: bool) -> None:
        self.batch = Batch()
        self._night, self._tree, self._trust_changed = night, tree, trust_changed
        self._environment = records.environment_of(night.meta)

    def add(self, case: Case) -> None:
        if isinstance(problem := self._problem(case), str):
            self.batch.leave_out(problem, len(case.tags) or 1)
        elif len(calls := self._fit_calls(case, problem[0])) > 1:
            self._add_table(case, calls, *problem)
        elif calls:
            self.batch.leave_out("no rival is left beside it")

    def _problem(self, case: Case) -> tuple[Template, Sizes, str] | str:
        """With the source's word for its dtype; or why the whole case is left out."""
        source = case.properties.get("op", "")
        if not (case.passed and case.tags):
            return "a case that was skipped, or failed"
        if len(case.tags) == 1 or SOURCE not in case.tags:
            return "no rival is timed beside TileOPs"
        if (source, case.label) not in self._tree.rows:
            return "the manifests do not give its shape"
        row, dtype = self._tree.rows[source, case.label]
        if isinstance(problem := review.problem_of(source, row), str):
            return problem
        if canonical_dtype(dtype) not in BITS:
            return "a dtype that is not imported"
        return (
            _CHANGED if self._has_changed(case) and not self._trust_changed else (*problem, dtype)
        )

    def _add_table(
        self, case: Case, calls: dict[str, Call], template: Template, sizes: Sizes, dtype: str
    ) -> None:
        operation = self.batch.add(records.operation_of(template, sizes, canonical_dtype(dtype)))
        workload = records.workload_of(operation, sizes, case.label.removesuffix(f"-{dtype}"))
        if template.flops is not None:
            self.batch.add(records.cost_of(template.flops, operation, workload))
        lines = self._tree.functions(case.file).get(case.function, "")
        timed_at = f"{REPOSITORY}/blob/{self._tree.commit}/{case.file}{lines}"
        shape = " ".join(f"{axis}={size}" for axis, size in sizes.axes.items())
        floor = self._noise_floor(case, list(calls))
        for tag, call in calls.items():
            self.batch.add(LIBRARIES[call.library].project)
            kernel = records.implementation_of(call, operation, self._night.meta, timed_at)
            self.batch.add_run(
                f"{kernel.title} {workload.name}",
                (kernel, workload, records.PROTOCOL, self._environment),
                self._date(case),
                self._outcome(case, tag, floor),
                title=f"{kernel.title} at {shape}",
                description=self._gaps(case, tag, floor),
                labels=records.CREDIT,
            )

    def _has_changed(self, case: Case) -> bool:
        """Whether a rival is called fairly is known only from reading the call."""
        content, paths = self._tree.content, (case.file, *review.SHARED_FILES)
        changed = (content(path) != content(path, review.REVIEWED) for path in paths)
        return not content(case.file) or any(changed)

    def _fit_calls(self, case: Case, template: Template) -> dict[str, Call]:
        module = case.properties.get("op_module") or SOURCE
        known = {SOURCE: Call(SOURCE, f"{module}.{template.source}"), **template.rivals}
        calls = {}
        for tag in case.tags:
            call = known.get(tag, "a rival that the importer does not know")
            if case.properties.get(f"{tag}_timing") != "cupti":
                call = "not timed by CUPTI"
            if isinstance(call, Call):
                calls[tag] = call
            else:
                self.batch.leave_out(call)
        return calls

    def _noise_floor(self, case: Case, tags: list[str]) -> float:
        """The widest spread of a table's runs, so that none gains by another's unsteadiness."""

        def spread(tag: str) -> float:
            low, median, high = (
                self._figure(case, f"{tag}_device_busy{part}_ms") for part in ("_p10", "", "_p90")
            )
            return (high - low) / median

        return max(_LEAST_NOISE_PERCENT, math.ceil(round(100 * max(map(spread, tags)), 6))) / 100

    def _gaps(self, case: Case, tag: str, floor: float) -> str | None:
        busy, whole = (
            self._figure(case, f"{tag}_{name}_ms") for name in ("device_busy", "latency")
        )
        if whole <= busy * (1 + floor):
            return None
        return (
            f"With the gaps between its launches, a call from Python took {duration(whole * 1e6)}."
        )

    def _outcome(self, case: Case, tag: str, floor: float) -> dict[str, object]:
        names = "device_busy_ms", "device_busy_p10_ms", "device_busy_p90_ms", "latency_ms"
        metrics = {name: self._figure(case, f"{tag}_{name}") for name in (*names, "n_kernels")}
        noise = {"metric": NOISE_FLOOR, "unit": "ratio", "statistic": "maximum", "value": floor}
        return {
            "timing": {
                "primaryStatistic": "median",
                "samples": round(self._figure(case, f"{tag}_n_samples")),
                "latencyNs": {"median": round(metrics["device_busy_ms"] * 1e6)},
            },
            "measurements": [noise],
            "sourceNative": {
                "source": SOURCE,
                "externalId": f"{case.name}/{tag}",
                "metrics": metrics,
            },
            "evidence": {"harness": {"repository": REPOSITORY, "commit": self._tree.commit}},
        }

    def _figure(self, case: Case, name: str) -> float:
        text = case.properties.get(name, "")
        try:
            if 1e-6 <= (figure := float(text)) < 1e9:
                return figure
        except ValueError:
            pass
        raise self._fault(case, f"{name} is {quoted(text)}, not a number above zero")

    def _date(self, case: Case) -> str:
        try:
            return read_instant(case.started)
        except ValueError as fault:
            raise self._fault(
                case, f"its suite's timestamp {quoted(case.started)} {fault}"
            ) from None

    def _fault(self, case: Case, message: str) -> InvalidRecords:
        # The whole report is on one line, so the message names the case.
        return invalid("bad-row", self._night.file, case.line, f"{quoted(case.name)}: {message}")
