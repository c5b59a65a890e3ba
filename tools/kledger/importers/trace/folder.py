"""A folder in either project's layout. A document's fields say what it is, not its place."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

from kledger.errors import LedgerError
from kledger.importers.batch import Batch
from kledger.importers.fields import Field
from kledger.importers.trace.definitions import read_definition, read_workload
from kledger.importers.trace.evaluations import add_evaluation
from kledger.importers.trace.solutions import add_solution
from kledger.progress import track
from kledger.records import limits
from kledger.records.definitions import Implementation, Operation
from kledger.records.findings import InvalidRecords, quoted
from kledger.records.memory_budget import MemoryBudget
from kledger.records.parsers.reading import DataFile, read_json_lines
from kledger.records.record import Record

R = TypeVar("R", bound=Record)
_LINES = ".jsonl", ".jsonl.zst", ".ndjson"
# Any one of these fields marks a document, so that one with a field missing gets an error.
_MARKS = {
    "trace": {"workload", "evaluation"},
    "solution": {"sources", "spec"},
    "definition": {"reference", "outputs"},
    "workload": {"axes", "uuid"},
}


class _Named(Generic[R]):
    """Records by name. Two folders may use one name, and then the nearer is meant."""

    def __init__(self) -> None:
        self._found: dict[object, list[tuple[str, R]]] = defaultdict(list)

    def add(self, key: object, document: Field, record: R) -> None:
        self._found[key].append((document.file, record))

    def nearest(self, key: object, asking: Field) -> R | None:
        by_nearness: dict[int, dict[R, str]] = defaultdict(dict)
        for file, record in self._found.get(key, ()):
            by_nearness[len(os.path.commonpath([file, asking.file]))][record] = file
        nearest = by_nearness[max(by_nearness, default=0)]
        if len(nearest) > 1:
            raise asking.fault(f"could mean {' or '.join(list(nearest.values())[:2])}; rename one")
        return next(iter(nearest), None)


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            wanted = name.lower().endswith((".json", *_LINES)) and not name.startswith(".")
            if wanted and Path(folder, name).is_file():
                yield Path(folder, name)


def _documents(path: Path) -> Iterator[Field]:
    if path.name.lower().endswith(_LINES):
        for line, value in read_json_lines(path, finite=False):
            yield Field.of_line(value, path, line)
    else:
        whole = Field.of_file(DataFile.read(path, finite=False))
        yield from whole.elements() if isinstance(whole.value, list) else [whole]


class _Reader:
    def __init__(self, labels: dict[str, str], budget: MemoryBudget) -> None:
        self.batch, self._labels = Batch(budget=budget), labels
        self.documents: dict[str, list[Field]] = {kind: [] for kind in _MARKS}
        self._operations, self._kernels = _Named[Operation](), _Named[Implementation]()
        self._traced: set[tuple[Operation, str]] = set()

    def sort(self, path: Path) -> None:
        try:
            for document in _documents(path):
                keys = document.value.keys() if isinstance(document.value, dict) else set()
                with self.batch.at(document):
                    if kind := next((k for k, marks in _MARKS.items() if keys & marks), None):
                        self.batch.keep(document.value)
                        self.documents[kind].append(document)
                    else:
                        self.batch.leave_out("not a definition, solution, workload or trace")
        except InvalidRecords as refusal:
            self.batch.findings += refusal.findings

    def definition(self, document: Field) -> None:
        found = read_definition(document)
        self.batch.files.append(found.reference)
        for key in (document["name"].text(), Path(document.file).parent):
            self._operations.add(key, document, self.batch.add(found.operation))

    def solution(self, document: Field) -> None:
        if operation := self._operation(document):
            kernel = add_solution(self.batch, document, operation, self._labels.get("license"))
            self._kernels.add((operation, document["name"].text()), document, kernel)

    def trace(self, document: Field) -> None:
        if not (operation := self._operation(document)):
            return
        case = self.batch.add(read_workload(document["workload"].required(), operation))
        if uuid := document["workload"]["uuid"].maybe(Field.text):
            self._traced.add((operation, uuid))
        if not document["evaluation"]:
            return  # FlashInfer-Bench keeps its workloads in this form.
        name = document["solution"].maybe(Field.text)
        if kernel := self._kernels.nearest((operation, name), document["solution"]):
            add_evaluation(self.batch, document, kernel, case, self._labels)
        else:
            self.batch.leave_out("its solution is not among the files")

    def workload(self, document: Field) -> None:
        operation = self._operations.nearest(Path(document.file).parent, document)
        if operation is None:
            self.batch.leave_out("a workload with no definition in its folder")
        elif (operation, document["uuid"].maybe(Field.text)) not in self._traced:
            self.batch.add(read_workload(document, operation, bare=True))

    def _operation(self, document: Field) -> Operation | None:
        name = document["definition"]
        operation = self._operations.nearest(name.text(), name)
        if operation is None:
            self.batch.leave_out(f"the definition {quoted(name.value)} is not among the files")
        return operation


def read_traces(paths: list[Path], labels: dict[str, str]) -> Batch:
    """`labels` may give the runs a `credit`, and the runs and solutions a `license`."""
    files = dict.fromkeys(file for path in paths for file in _files(path.absolute()))
    reader = _Reader(labels, MemoryBudget(files))
    for file in files:
        reader.sort(file)
    batch = reader.batch
    if not any(reader.documents.values()) and not batch.findings:
        raise LedgerError(f"{paths[0]}: holds no definition, solution, workload or trace")
    for read in (reader.definition, reader.solution, reader.trace, reader.workload):
        for document in track(reader.documents[read.__name__], f"Reading {read.__name__}s"):
            if len(batch.findings) < limits.FINDINGS:
                with batch.at(document):
                    read(document)
    return batch
