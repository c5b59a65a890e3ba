"""What every importer makes: records, their files, and an account of the rows left out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from kledger.errors import LedgerError
from kledger.grouping import grouped
from kledger.importers.corrections import Corrections
from kledger.importers.fields import BadField, Field
from kledger.importers.reimport_warnings import reimport_warnings
from kledger.importers.specs import Spec
from kledger.index.answers import whole_registry
from kledger.records import limits
from kledger.records.building import build, run_spec
from kledger.records.definitions import Project
from kledger.records.findings import FieldFault, Finding, InvalidRecords, in_order, invalid
from kledger.records.memory_budget import MemoryBudget
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.sources import SourceFile
from kledger.records.store import Added, store

R = TypeVar("R", bound=Record)
# A line of a JSON file takes a second parse to find, so it is looked up only for a message.
Place = Callable[[], tuple[str, int]]
_LOG_CHARACTERS = 100_000
_VALUES = re.compile(r'"[^"]*"|\d[\d.,-]*')


class _TooManyErrors(InvalidRecords):
    """No row keeps this fault: it ends the import."""


@dataclass
class Batch:
    records: dict[str, Record] = field(default_factory=dict)
    files: list[SourceFile] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    """How many rows were left out, by reason."""
    first_left_out: dict[str, str] = field(default_factory=dict)
    """Where the first row is, by reason."""
    notes: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    budget: MemoryBudget | None = None
    """For input that may expand far past its size on disk."""
    filed: Registry | None = None
    """The registry, if the importer has read it already."""
    _origins: dict[str, Place] = field(default_factory=dict)
    here: Place = field(default=lambda: ("<import>", 1))

    def row(self, path: object, line: int = 1) -> AbstractContextManager[None]:
        """Work on one row. Its faults are kept, at this file and line, while later rows go on."""
        return self.working_at(lambda: (str(path), line))

    def at(self, document: Field) -> AbstractContextManager[None]:
        """`row`, for a part of a JSON file."""
        file, locate, path = document.file, document.locate, document.path
        return self.working_at(lambda: (file, locate(path)))

    @contextmanager
    def working_at(self, place: Place) -> Iterator[None]:
        outer, self.here = self.here, place
        try:
            yield
        except _TooManyErrors:
            raise
        except BadField as refusal:
            self.report([refusal])
        except InvalidRecords as refusal:
            for found in refusal.findings:
                self.refuse(found.message, found.code)
        finally:
            self.here = outer

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Keep a fault at its own line and read on, so that one run reports them all."""
        try:
            yield
        except _TooManyErrors:
            raise
        except InvalidRecords as refusal:
            self.report([refusal])

    def report(self, faults: Iterable[InvalidRecords]) -> None:
        for fault in faults:
            self.findings += fault.findings
            if len(self.findings) >= limits.ROW_FINDINGS:
                message = f"reading stopped here, at the limit of {limits.ROW_FINDINGS:,} errors"
                last = replace(self.findings[-1], code="too-large", message=message)
                raise _TooManyErrors([*_by_cause(self.findings), last])

    def keep(self, value: object, *, is_record: bool = False) -> None:
        """Count something of the current row that stays in memory."""
        if self.budget:
            self.budget.keep(value, self.here, is_record=is_record)

    def add(self, record: R) -> R:
        if record.digest not in self.records:
            self.keep(record.manifest, is_record=True)
        self.records.setdefault(record.digest, record)
        self._origins.setdefault(record.digest, self.here)
        return record

    def add_project(self, project: Project | None) -> dict[str, str]:
        """The label that ties an implementation to `project`."""
        return {"project": self.add(project).name} if project else {}

    def add_run(
        self, name: str, parts: Sequence[Record], date: str, outcome: Spec, **metadata: object
    ) -> None:
        """Add the current row's run with its parts, or count the row if it repeats another."""
        run = build(Run, name, run_spec(list(map(self.add, parts)), date, outcome), **metadata)
        if run.digest in self.records:
            self.leave_out("an exact repeat of an earlier row")
        self.add(run)

    def add_log(self, text: str | None) -> dict[str, dict[str, str]] | None:
        """Keep the end of a failed run's log, and give the run's `evidence`."""
        if not text:
            return None
        self.files.append(file := SourceFile("log.txt", text[-_LOG_CHARACTERS:].encode()))
        return {"logs": file.artifact}

    def leave_out(self, reason: str, rows: int = 1) -> None:
        """Count the current row as one that holds no result that we can keep."""
        self.left_out[reason] += rows
        if reason not in self.first_left_out:
            self.keep(reason)
            self.first_left_out[reason] = "{}:{}".format(*self.here())

    def refuse(self, message: str, code: str = "bad-row") -> None:
        """The current row is wrong, so nothing will be imported."""
        self.report([invalid(code, *self.here(), message)])

    def require_rows(self, path: Path) -> None:
        if not (self.records or self.findings or self.left_out):
            raise LedgerError(f"{path}: has no rows under its header")

    def store(self, root: Path, *, dry_run: bool = False) -> tuple[Added, Corrections]:
        """File the records, with notices for the runs that they correct."""
        if self.findings:
            raise InvalidRecords(_by_cause(self.findings))
        filed = whole_registry(root) if self.filed is None else self.filed
        corrections = Corrections(filed, Registry(self.records.values()))
        self.notes += reimport_warnings(corrections)
        records = *self.records.values(), *corrections.notices
        try:
            added = store(root, records, self.files, dry_run=dry_run, locate=self._locate)
        except InvalidRecords as refusal:
            raise InvalidRecords(_by_cause(refusal.findings)) from None
        return added, corrections

    def _locate(self, record: Record, fault: FieldFault) -> Finding:
        path, line = self._origins.get(record.digest, self.here)()
        return Finding(fault.severity, fault.code, path, line, fault.message)


def _by_cause(findings: list[Finding]) -> Iterator[Finding]:
    """The first of a file's findings that differ only in their values, with the others' lines."""
    alike = grouped(in_order(findings), lambda f: (f.path, f.code, _VALUES.sub("", f.message)))
    for first, *others in islice(alike.values(), limits.FINDINGS):
        lines = [str(line) for line in sorted({found.line for found in others} - {first.line})]
        shown = ", ".join(lines[:3]) + (f" and {len(lines) - 3:,} more" if lines[3:] else "")
        also = f" (also on {'lines' if lines[1:] else 'line'} {shown})" if lines else ""
        yield replace(first, message=first.message + also)
