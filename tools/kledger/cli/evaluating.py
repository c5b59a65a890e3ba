"""What `kledger evaluate` prints, while it runs and at the end."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

from kledger.cli.options import Format
from kledger.cli.output import print_json, print_table, say, tell
from kledger.cli.reports import added_json, print_added
from kledger.evaluation.batch import summary
from kledger.evaluation.batch.jobs import Device
from kledger.evaluation.batch.run import Batch
from kledger.formatting import plural
from kledger.progress import progress
from kledger.records.boards import ProblemSet
from kledger.records.store import Added

_LOG_EVERY_SECONDS = 60


def judge_pending(batch: Batch, devices: Sequence[Device]) -> None:
    """Under a bar. Where there is no terminal, as in a cluster's job, with a line a minute."""
    statuses, pending = Counter(one.status for one in batch.results), batch.pending
    if done := statuses.total():
        tell(f"{plural(done, 'sample')} judged before, in {batch.file.path}; {pending:,} left.")
    started = logged = time.monotonic()
    with (
        progress(f"starting on {plural(len(devices), 'device')}", pending) as advance,
        closing(batch.run(devices, tell)) as results,
    ):
        for count, result in enumerate(results, 1):
            statuses[result.status] += 1
            left = (time.monotonic() - started) / count * (pending - count)
            line = f"{done + count:,} of {done + pending:,}: {summary.tally(statuses)}"
            advance(1, line := f"{line}, {_time_left(left)}")
            if not sys.stderr.isatty() and time.monotonic() - logged > _LOG_EVERY_SECONDS:
                tell(line)
                logged = time.monotonic()


def _time_left(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s left"
    return f"{seconds / 60:.0f} min left" if seconds < 5400 else f"{seconds / 3600:.1f} h left"


def print_summary(batch: Batch, output: Format, record: Callable[[], Added] | None = None) -> None:
    """The scores are shown even if `record` then refuses."""
    if output is Format.json:
        document = summary.document(batch)
        try:
            document |= {"recorded": added_json(record(), False)} if record else {}
        finally:
            print_json(document)
        return
    for line in summary.heading(batch, scores := batch.scores()):
        say(line)
    for header, rows, right in (
        (summary.SCORE_HEADER, list(summary.score_rows(scores)), "value"),
        (summary.FAILURE_HEADER, list(summary.failure_rows(batch)), "samples"),
    ):
        if rows:
            say()
            print_table(header, rows, [right])
    say()
    for line in summary.remarks(batch):
        say(line)
    say(f"Results: {batch.file.path}")
    if record:
        print_added(added := record())
        for one in (*added.new, *added.present):
            if isinstance(one, ProblemSet):
                say(f"See its place: kledger board {one.name}")
