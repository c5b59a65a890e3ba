"""Gathers one file's results into a batch that fits what the registry already holds."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from kledger.errors import LedgerError
from kledger.formatting import NANOSECONDS, listing, plural, token
from kledger.importers import result_records as records
from kledger.importers.batch import Batch
from kledger.importers.results import ImportedResult, ImportOptions, names_a_gpu
from kledger.importers.rivals import PendingRun, unmatched_rivals
from kledger.importers.specs import project_named
from kledger.importers.spellings import Spellings
from kledger.records import limits
from kledger.records.definitions import Implementation, Operation
from kledger.records.findings import invalid, quoted
from kledger.records.parsers.durations import to_nanoseconds
from kledger.records.parsers.tables import Table
from kledger.records.registry import Registry
from kledger.records.runs import IS_BASELINE, Run
from kledger.records.status import Status

_FILLED_IN = "operation", "gpu", "date", "dtype", "commit", "project"


class OwnResults:
    def __init__(self, path: Path, source: str, stated: ImportOptions, filed: Registry) -> None:
        self.path, self.stated, self.batch = path, stated, Batch(filed=filed)
        self._source, self._filed = source, filed
        self._spellings = Spellings(self._filed)
        self._runs: list[PendingRun] = []

    def filed_dates(self) -> set[datetime]:
        return {run.observed_at for run in self._filed.all(Run) if run.source == self._source}

    def require(self, *options: str, line: int = 1) -> None:
        """Ask once for all that no row of the file gives."""
        if missing := [name for name in options if not getattr(self.stated, name)]:
            flags = listing(f"--{name}" for name in missing)
            message = f"the file has {listing(f'no {name}' for name in missing)}; give {flags}"
            raise invalid("not-stated", self.path, line, message)

    def survey(self, table: Table, *options: str) -> None:
        """Report a table's overlong rows, and the `options` that it needs and lacks."""
        self.batch.report(table.survey())
        with self.batch.checking():
            self.require(*options, line=table.header_line)

    def add(self, result: ImportedResult) -> None:
        """The result of the batch's current row."""
        if self.batch.findings:  # Nothing will be stored, and an option may be missing.
            return
        if len(self._runs) >= limits.RESULTS:
            place = "{}:{}".format(*self.batch.here())
            raise LedgerError(f"{place}: over the limit of {limits.RESULTS:,} results; split it")
        result = self._completed(result)
        if not names_a_gpu(result.gpu):
            self.batch.refuse(f"{quoted(result.gpu)} names no GPU; give its model, as in --gpu L4")
            return
        if result.value is not None and not _is_above_zero(result):
            result = replace(result, value=None)
        if result.value is None and result.status == Status.passed:
            self.batch.leave_out("no figure above zero, or a time under 1 ns")
            return
        names = Counter(token(name) for name, _ in result.settings)
        if twice := [name for name, count in names.items() if count > 1]:
            self.batch.refuse(f"the axis {twice[0]} is given twice; keep one")
            return
        add = self.batch.add
        operation, workload = records.definitions_of(result)
        kernel = self._implementation(result, add(operation))
        environment = records.environment_of(result, self._spellings.gpu(result.gpu))
        table = add(workload), add(records.protocol_of(result)), add(environment)
        title = f"{kernel.title}: {operation.title}"
        self._runs.append(PendingRun(self.batch.here, result, kernel, table, title))

    def finish(self) -> Batch:
        """Any of a kernel's rows may call it the baseline, so the runs are made last."""
        batch, results = self.batch, [run.result for run in self._runs]
        if batch.findings:
            return batch
        for run in self._runs:
            with batch.working_at(run.place):
                self._add_run(run)
        if not (results or batch.left_out):
            raise LedgerError(f"{self.path}: holds no results")
        if self.stated.baseline and results and not any(r.is_baseline for r in results):
            raise LedgerError(
                f"{self.path}: has no kernel {quoted(self.stated.baseline)} for --baseline; "
                f"its first is {quoted(results[0].kernel)}"
            )
        for status, count in Counter(r.status for r in results if r.status != "passed").items():
            batch.notes.append(f"Kept {plural(count, 'failed case')} as {status}, with no rank.")
        for note, count in Counter(r.caveat for r in results if r.caveat).items():
            batch.notes.append(f"Noted on {plural(count, 'run')}: {note}")
        self._note_repeats()
        batch.notes += unmatched_rivals(self._runs)
        return batch

    def _add_run(self, run: PendingRun) -> None:
        _, result, kernel, table, title = run
        outcome, is_baseline = records.outcome_of(result, self._source), self._is_baseline(kernel)
        filed = self._filed.find(kernel.digest, Implementation) or kernel
        if result.is_baseline is not None and is_baseline != self._is_baseline(filed):
            native = outcome["sourceNative"]
            native["metrics"] = (native["metrics"] or {}) | {IS_BASELINE: int(is_baseline)}
        name, note = f"{kernel.title} {table[0].name}", result.notes or result.caveat or None
        self.batch.add_run(
            name, (kernel, *table), result.date, outcome, title=title, description=note
        )

    def _note_repeats(self) -> None:
        """Several figures for one case may be repeats, or cases that only look alike."""
        cases = defaultdict(list)
        for place, result, kernel, table, _ in self._runs:
            case = kernel.title, kernel.project_name, kernel.language, table, result.date
            cases[case].append((place, result))
        repeated = [
            rows for rows in cases.values() if len({(r.value, r.status) for _, r in rows}) > 1
        ]
        if not repeated:
            return
        columns: dict[str, None] = {}
        for rows in repeated:
            first, *others = (_cells(result) for _, result in rows)
            columns |= {c: None for c in first if any(first[c] != cells[c] for cells in others)}
        (here, result), (there, _), *_ = repeated[0]
        self.batch.notes.append(
            f"Repeated: {plural(len(repeated), 'case')} with several figures for one kernel and "
            f"date, such as {quoted(result.kernel)} on lines {here()[1]} and {there()[1]}. The "
            f"rows differ in {listing(columns or ['the figure'])}, and only one of them is ranked. "
            "Unless they are repeats, put the difference into the kernel's name or a new axis."
        )

    def _completed(self, result: ImportedResult) -> ImportedResult:
        given = {n: getattr(result, n) or getattr(self.stated, n) or "" for n in _FILLED_IN}
        given["operation"] = self._spellings.operation(given["operation"])
        if baseline := self.stated.baseline:
            names = result.kernel.casefold(), result.short_name.casefold()
            result = replace(result, is_baseline=baseline.casefold() in names)
        return replace(result, **given)  # type: ignore[arg-type]

    def _implementation(self, result: ImportedResult, operation: Operation) -> Implementation:
        def named(prefix: str = "") -> Implementation:
            name = self._spellings.kernel(operation.digest, prefix + result.kernel)
            return records.implementation_of(result, name, operation, prefix)

        kernel, labels = named(), self.batch.add_project(project_named(result.project))
        # A label is outside the digest, so the project goes into the name too. An earlier
        # release left it out, and what that filed for this project keeps its digest.
        if project := labels.get("project"):
            filed = self._filed.find(kernel.digest, Implementation)
            owners = {filed.project_name} if filed else self._spellings.projects_of(kernel)
            if owners != {project}:
                kernel = named(f"{project if result.project.isascii() else result.project}::")
        kept = self.batch.records[self.batch.add(kernel).digest]
        if labels := labels | ({"baseline": self._source} if result.is_baseline else {}):
            kept.metadata["labels"] = labels | kept.labels
        assert isinstance(kept, Implementation)
        return kept

    def _is_baseline(self, kernel: Implementation) -> bool:
        return kernel.labels.get("baseline") == self._source


def _cells(result: ImportedResult) -> Mapping[str, object]:
    figures = {"the figure": result.value, "samples": result.samples, "status": result.status}
    return result.cells or figures


def _is_above_zero(result: ImportedResult) -> bool:
    value = result.value or 0
    return (to_nanoseconds(value, result.unit) if result.unit in NANOSECONDS else value) > 0
