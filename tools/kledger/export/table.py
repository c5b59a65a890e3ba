"""Every run as one flat row, with its standing, for spreadsheets and data frames."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path

from kledger.atomic import replacing
from kledger.errors import require_extra
from kledger.present.wording import caveat_words, dtype_words
from kledger.ranking.comparisons import Entry
from kledger.ranking.standings import Standings

ExportRow = dict[str, str | float | None]
# Name and Parquet type. Columns are added at the end, and never removed.
COLUMNS = {
    **dict.fromkeys(("operation", "family", "axes", "dtype", "gpu"), "string"),
    **dict.fromkeys(("implementation", "project", "status", "metric", "statistic"), "string"),
    "value": "float64",
    "unit": "string",
    **dict.fromkeys(("interval_low", "interval_high"), "float64"),
    **dict.fromkeys(("samples", "rank"), "int64"),
    **dict.fromkeys(("ratio_to_first", "speedup"), "float64"),
    **dict.fromkeys(("excluded", "evidence", "observed_at", "harness", "title"), "string"),
    **dict.fromkeys(("source", "external_id", "credit", "license", "code_license"), "string"),
    **dict.fromkeys(("run", "comparison_key", "operation_digest", "workload_digest"), "string"),
    **dict.fromkeys(("implementation_digest", "protocol_digest", "environment_digest"), "string"),
    "caveat": "string",
}
_FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]|[\t\r\n]")
# A spreadsheet that splits at semicolons or tabs starts a cell after each, whatever the quotes.
_FORMULA_WITHIN = re.compile(r'([;\t\r\n])(?=[ "]{0,20}[-=+@])')


def _row(entry: Entry, standings: Standings) -> ExportRow:
    run, comparison, primary = entry.run, entry.comparison, entry.primary
    low, high = entry.interval or (None, None)
    return {
        "operation": comparison.operation.title,
        "family": comparison.operation.family,
        "axes": json.dumps(comparison.operation.axis_values(comparison.workload.axes)),
        "dtype": dtype_words(comparison) or None,
        "gpu": standings.device(comparison.environment),
        "implementation": entry.implementation.title,
        "project": entry.implementation.project_name,
        "status": run.status.value,
        "metric": primary.metric if primary else None,
        "statistic": primary.statistic if primary else None,
        "value": primary.value if primary else None,
        "unit": primary.unit if primary else None,
        "interval_low": low,
        "interval_high": high,
        "samples": primary.samples if primary else None,
        "rank": entry.rank,
        "ratio_to_first": entry.ratio_to_first if entry.rank else None,
        "speedup": entry.speedup,
        "excluded": " ".join(entry.reasons) or None,
        "evidence": entry.evidence.name,
        "observed_at": run.spec["observedAt"],
        "harness": comparison.protocol.harness,
        "title": run.title,
        "source": run.source,
        "external_id": run.external_id,
        "credit": run.labels.get("credit"),
        "license": run.labels.get("license"),
        "code_license": entry.implementation.license,
        "run": run.digest,
        "comparison_key": comparison.key,
        "operation_digest": comparison.operation.digest,
        "workload_digest": run.workload_digest,
        "implementation_digest": run.implementation_digest,
        "protocol_digest": run.protocol_digest,
        "environment_digest": run.environment_digest,
        "caveat": caveat_words(entry) or None,
    }


def rows(standings: Standings) -> Iterator[ExportRow]:
    return (_row(entry, standings) for c in standings.comparisons for entry in c.entries)


def as_text(cell: str) -> str:
    """`cell` with an apostrophe wherever a spreadsheet could see a formula begin."""
    cell = _FORMULA_WITHIN.sub(r"\1'", cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell


def write_csv(standings: Standings, path: Path) -> None:
    with replacing(path) as file, io.TextIOWrapper(file, "utf-8", newline="") as text:
        writer = csv.DictWriter(text, COLUMNS)
        writer.writeheader()
        for row in rows(standings):
            writer.writerow({k: as_text(v) if isinstance(v, str) else v for k, v in row.items()})


def write_parquet(standings: Standings, path: Path) -> None:
    require_extra("parquet", "pyarrow")
    import pyarrow.parquet

    table = pyarrow.Table.from_pylist(list(rows(standings)), pyarrow.schema(COLUMNS.items()))
    with replacing(path) as file:
        pyarrow.parquet.write_table(table, file, compression="zstd")
