"""A KernelIndex export: JSON Lines of {table, row}, whose rows hold whole manifests."""

import base64
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Any

from kledger.formatting import plural
from kledger.garbage_collection import seldom_collected
from kledger.importers.batch import Batch
from kledger.importers.fields import Field
from kledger.records import limits
from kledger.records.building import build
from kledger.records.findings import invalid, quoted
from kledger.records.kinds import MAINTAINER_KINDS
from kledger.records.manifests import record_from
from kledger.records.memory_budget import MemoryBudget, until_finding_limit
from kledger.records.notices import Retraction
from kledger.records.parsers.reading import read_json_lines
from kledger.records.record import Record
from kledger.records.sources import SourceFile

_DIGEST_COLUMNS = {
    "projects": None,
    "operations": "semanticDigest",
    "workloads": "workloadDigest",
    "implementations": "implementationDigest",
    "benchmark_runs": "runDigest",
    "kledger_records": "digest",
}
_WHY_LEFT_OUT = {
    "measurements": "it repeats what the runs hold",
    "record_events": "first places are derived from the runs",
    "operation_aliases": "operations are found by name and title",
    "artifacts": "it lists files without their content",
}
_EDITED = "the export was edited, so download it again"
_LINK_COLUMNS = (
    *("id", "projectId", "sourceId", "supersedesId"),
    *("retractedAt", "retractionReason", "publishedAt", "observedAt"),
)


class _Export:
    def __init__(self, path: Path) -> None:
        self.path, self.batch = path, Batch(budget=MemoryBudget([path]))
        self.rows: dict[str, list[tuple[int, dict[str, Any], Record]]] = defaultdict(list)
        self.credits: dict[str, dict[str, str]] = {}
        self.files: dict[str, tuple[int, str, bytearray]] = {}
        self._seen: set[str] = set()

    def read_row(self, line: int, document: Any) -> None:
        match document:
            case {"table": "sources", "row": {"id": source_id} as row}:
                policy = row["policy"] if isinstance(row.get("policy"), dict) else {}
                labels = {"credit": policy.get("attribution"), "license": policy.get("license")}
                self.credits[str(source_id)] = {k: str(v)[:200] for k, v in labels.items() if v}
                self.batch.keep([str(source_id), self.credits[str(source_id)]])
            case {"table": "kledger_files"}:
                self._file_part(Field.of_line(document, self.path, line)["row"])
            case {"table": str(table), "row": dict(row)} if table in _DIGEST_COLUMNS:
                record = self._record(table, row)
                links = {key: row.get(key) for key in _LINK_COLUMNS}
                self.batch.keep(links)
                self.rows[table].append((line, links, record))
            case {"table": str(table), "row": dict()}:
                why = _WHY_LEFT_OUT.get(table, "the registry has no such kind of record")
                self.batch.leave_out(f"table {table[:100]}, as {why}")
            case _:
                self.batch.refuse('not a line of an export, which is {"table": ..., "row": {...}}')

    def _file_part(self, row: Field) -> None:
        """A large file comes in several rows, in order."""
        first = row.line, row["name"].text(), bytearray()
        _, _, content = self.files.setdefault(row["digest"].text(), first)
        self.batch.keep([row[key].text() for key in ("name", "digest", "base64")])
        try:
            content += base64.b64decode(row["base64"].text(), validate=True)
        except ValueError:
            raise row["base64"].fault("is not Base64; download the export again") from None
        if len(content) > limits.SOURCE_FILE_BYTES:
            raise row.fault(f"takes a file past {limits.SOURCE_FILE_BYTES // limits.MIB} MiB")

    def add_files(self) -> None:
        for digest, (line, name, content) in self.files.items():
            self.batch.files.append(file := SourceFile(name, bytes(content)))
            if file.digest != digest:
                with self.batch.row(self.path, line):
                    message = f"the file {quoted(name)} does not have its row's digest; {_EDITED}"
                    self.batch.refuse(message, "digest-mismatch")

    def _record(self, table: str, row: dict[str, Any]) -> Record:
        manifest = row.get("manifest")
        if isinstance(manifest, dict) and "run" in manifest:
            for part in ("protocol", "environment"):
                shared = manifest.get(part), row.get(f"{part}Key")
                # Every run repeats them.
                if (spelling := repr(shared)) not in self._seen:
                    self._checked(*shared)
                    self.batch.keep(spelling)
                    self._seen.add(spelling)
            manifest = manifest["run"]
        return self._checked(manifest, row.get(_DIGEST_COLUMNS[table] or ""))

    def _checked(self, manifest: Any, claimed: object) -> Record:
        record = record_from(manifest)
        if claimed not in (None, record.digest):
            self.batch.refuse(
                f"the {record.kind}'s digest is {record.digest}, and its row says "
                f"{quoted(claimed)}; {_EDITED}",
                "digest-mismatch",
            )
        self.batch.add(record)
        return self.batch.records[record.digest]

    def link(self) -> None:
        """What rows say by id, which may come in any order. Labels are outside the digests."""
        projects = {str(row["id"]): project for _, row, project in self._with_ids("projects")}
        for _, row, implementation in self.rows["implementations"]:
            if project := projects.get(str(row["projectId"])):
                _label(implementation, {"project": project.name})
        runs = {str(row["id"]): run for _, row, run in self._with_ids("benchmark_runs")}
        for line, row, run in until_finding_limit(self.batch.findings, self.rows["benchmark_runs"]):
            _label(run, self.credits.get(str(row["sourceId"]), {}))
            with self.batch.row(self.path, line):
                if row["retractedAt"]:
                    self._retract(run, _reason(row["retractionReason"]), row["retractedAt"])
                if row["supersedesId"] and (earlier := runs.get(str(row["supersedesId"]))):
                    moment = row["publishedAt"] or run.at("observedAt")
                    self._retract(earlier, "Superseded in KernelIndex.", moment, run)

    def _with_ids(self, table: str) -> list[tuple[int, dict[str, Any], Record]]:
        return [entry for entry in self.rows[table] if entry[1]["id"] is not None]

    @cached_property
    def _with_notices(self) -> set[str]:
        """Our own exports hold the Retractions themselves, which the columns only repeat."""
        ours = (record for _, _, record in self.rows["kledger_records"])
        return {record.target_digest for record in ours if isinstance(record, Retraction)}

    def _retract(self, run: Record, reason: str, moment: Any, by: Record | None = None) -> None:
        if run.digest in self._with_notices:
            return
        spec = {"targetDigest": run.digest, "reason": reason, "issuedAt": moment}
        spec["supersededByDigest"] = by.digest if by else None
        self.batch.add(build(Retraction, f"retract-{run.name}", spec))


def _label(record: Record, labels: dict[str, str]) -> None:
    if labels:
        record.metadata["labels"] = labels | record.labels


def _reason(stated: Any) -> str:
    reason = stated.get("reason") if isinstance(stated, dict) else stated
    return str(reason or "Retracted in KernelIndex, with no reason given.")[:2000]


@seldom_collected()
def read_export(path: Path) -> Batch:
    export, line = _Export(path), 0
    for line, document in until_finding_limit(export.batch.findings, read_json_lines(path)):
        with export.batch.row(path, line):
            export.read_row(line, document)
    if not line:
        raise invalid("syntax", path, 1, "holds no rows; is the download whole?")
    export.link()
    export.add_files()
    if kept := sum(isinstance(r, MAINTAINER_KINDS) for r in export.batch.records.values()):
        export.batch.notes.append(
            f"The export holds {plural(kept, 'record')} of runners, hardware or costs, or "
            "amendments. These bear on other runs, so review them before you commit."
        )
    return export.batch
