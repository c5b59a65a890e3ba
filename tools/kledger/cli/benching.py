"""What `kledger bench` prints, as each measurement comes and at the end."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kledger.cli.options import INTERRUPTED, Format
from kledger.cli.output import print_json, print_table, say, tell
from kledger.cli.reports import added_json, print_added
from kledger.errors import LedgerError
from kledger.evaluation import report
from kledger.evaluation.bench import Bench, BenchOptions
from kledger.importers.kernelbench.published import published_records
from kledger.timing import harness
from kledger.timing.results import Measurement


def run_bench(options: BenchOptions, output: Format) -> int:
    """The exit code. After an interrupt or an error, what was finished is still reported."""
    found: list[Measurement] = []
    with TemporaryDirectory(prefix="kledger-") as scratch, harness.Harness() as held:
        bench = Bench(replace(options, identify=published_records), held, Path(scratch), tell)
        try:
            for measurement in bench.run():
                found.append(measurement)
                if output is Format.text:
                    _print(bench, measurement, first=len(found) == 1)
        except KeyboardInterrupt:
            _finish(bench, found, output)
            tell("Interrupted.")
            return INTERRUPTED
        except LedgerError:
            if found:
                _finish(bench, found, output)
            raise
        return _finish(bench, found, output)


def _print(bench: Bench, measurement: Measurement, first: bool) -> None:
    if not first:
        say()
    say(report.heading(measurement))
    print_table(*report.table(measurement))
    for remark in report.remarks(measurement, bench.replay_command):
        say(remark, flush=True)


def _finish(bench: Bench, found: list[Measurement], output: Format) -> int:
    added, failed = bench.filing.added if bench.filing else None, report.failures(found)
    noisy = list(report.not_recorded(found)) if added else []
    if output is Format.json:
        document: dict[str, Any] = report.document(found, bench.replay_command) | {
            "leftOut": bench.left_out + noisy
        }
        if added:
            document["recorded"] = added_json(added, False) | {"published": bench.published}
        print_json(document)
    else:
        for line in ("", *lines) if (lines := list(report.summary(found))) else ():
            say(line)
        if added:
            say()
            print_added(added)
            for line in report.published(bench.published):
                say(line)
    for line in (*report.left_out(failed), *noisy) if added else ():
        tell(line)
    return int(bool(failed or noisy))
