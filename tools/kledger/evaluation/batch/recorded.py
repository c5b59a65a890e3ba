"""Between a batch and a registry: a recorded problem set to run, and results to submit."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from kledger.errors import LedgerError
from kledger.evaluation.batch.problem_sets import RunnableSet
from kledger.evaluation.batch.results_file import SampleResult
from kledger.evaluation.batch.run import Batch
from kledger.evaluation.problems import Problem
from kledger.evaluation.recording import comparator, environment_record, protocol_record
from kledger.evaluation.snapshots import publishable
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.formatting import listing, plural
from kledger.hardware.dtypes import canonical_dtype, torch_name
from kledger.records.boards import ProblemSet
from kledger.records.outcomes import Outcome, short_reason
from kledger.records.parsers.durations import instant
from kledger.records.sources import is_safe_path
from kledger.records.submitting import Setup
from kledger.timing.job import Kernel, WorkloadSpec
from kledger.timing.results import SpeedVerdict, Status


def staged_set(
    record: ProblemSet, finder: SourceFinder, asked: WorkloadSpec, scratch: Path
) -> RunnableSet:
    problems = {}
    for at, (name, pinned) in enumerate(record.problems.items()):
        if (content := finder.read(pinned.digest, pinned.file_name)) is None:
            raise LedgerError(
                f"the registry does not keep {pinned.file_name} of {record.name}; "
                "give --checkout with a clone that has this version of it"
            )
        is_plain = (
            is_safe_path(pinned.file_name) and Path(pinned.file_name).name == pinned.file_name
        )
        path = scratch / str(at) / (pinned.file_name if is_plain else "reference.py")
        path.parent.mkdir()
        path.write_bytes(content)
        dtype = asked.dtype or torch_name(pinned.dtype or "")
        problems[name] = Problem(
            path, replace(asked, axes={**pinned.axes, **asked.axes}, dtype=dtype)
        )
    return RunnableSet(record.title, problems)


def require_publishable(folder: Path, paths: Iterable[Path]) -> None:
    allowed = set(publishable(Kernel("", folder, tree=folder)).values())
    if withheld := [str(path) for path in paths if path not in allowed]:
        raise LedgerError(
            f"{listing(withheld, 1)}: ignored by git, or a link to such a file or out of its "
            f"folder, so --record does not publish it. Copy {folder} to where git does not ignore "
            "it, or run git add --force on it"
        )


def setup_of(batch: Batch, asked: WorkloadSpec) -> Setup:
    """Its date is that of the last result, so that recording twice gives one submission."""
    results, settings = batch.results, batch.settings
    if waiting := batch.pending + sum(not one.is_judged for one in results):
        raise LedgerError(
            f"nothing was recorded, since {plural(waiting, 'sample')} could not be judged; "
            "mend the machine, and run the command again"
        )
    machines = [one.machine for one in results if one.machine]
    if not any(one.status is not Status.invalid_reference for one in results) or not machines:
        raise LedgerError("nothing was recorded, since no sample was run")
    kinds = {f"{one.product} with PyTorch {one.torch} and {one.timer}" for one in machines}
    if len(kinds) > 1:
        raise LedgerError(
            f"nothing was recorded, since the samples ran on {listing(sorted(kinds), 3)}; "
            "evaluate them all on one, with another --out"
        )
    [(commonest, _)] = Counter(map(repr, machines)).most_common(1)
    machine = next(one for one in machines if repr(one) == commonest)
    return Setup(
        protocol_record(machine, settings),
        environment_record(machine, settings),
        instant(datetime.fromtimestamp(int(batch.file.path.stat().st_mtime), UTC)),
        comparator(asked),
        asked.dtype and canonical_dtype(asked.dtype),
    )


def outcomes_of(batch: Batch) -> Iterator[Outcome]:
    results, refused = {(one.problem, one.sample): one for one in batch.results}, batch.refused
    for problem, why in refused.items():
        yield Outcome(problem, 0, Status.invalid_reference, reason=short_reason(why))
    for one in (one for one in batch.samples if one.problem not in refused):
        if one.path:
            yield _outcome(results[one.problem, one.name], one.number)
        else:
            yield Outcome(one.problem, one.number, Status.compile_error, reason="it has no code")


def _outcome(result: SampleResult, number: int) -> Outcome:
    low, high = result.speedup_interval or (0, 0)
    return Outcome(
        result.problem,
        number,
        result.status,
        result.speedup,
        (max(low, 1e-9), min(high, 1e9)) if result.speedup else None,
        result.verdict is SpeedVerdict.faster,
        round(result.median_ns) if result.median_ns else None,
        result.own_code,
        short_reason(result.reason),
        result.source_digest,
    )
