"""The edits that importing again cannot apply, each with what to do. A command ends its line."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from kledger.formatting import plural
from kledger.importers.corrections import Corrections
from kledger.importers.observations import Observation, result_of
from kledger.records.definitions import Implementation
from kledger.records.findings import quoted
from kledger.records.record import Record
from kledger.records.runs import Run

_PARTS = {
    "date": "date",
    "kernel": "kernel's name, project or version",
    "workload": "operation or shape",
    "environment": "GPU or software",
    "protocol": "harness, statistic or unit",
}
_SHOWN_ONLY: dict[str, dict[str, Callable[[Record], str | None]]] = {
    Run.kind: {"note": lambda record: record.description},
    Implementation.kind: {
        "project": lambda record: record.labels.get("project"),
        "url": lambda record: " ".join(record.source_urls),
    },
}


def reimport_warnings(corrections: Corrections) -> Iterator[str]:
    left = [
        run
        for run in corrections.observations.of
        if run.digest not in corrections.given and run not in corrections.superseded
    ]
    standing = list(filter(corrections.stands, left))
    part, copies = _lookalikes(
        corrections, [*standing, *filter(corrections.manual_retraction, left)]
    )
    for run, notice in list(corrections.withheld.items())[:1]:
        yield (
            f"Still retracted: {plural(len(corrections.withheld), 'run')}, such as {_named(run)} "
            f"({quoted(notice.reason)}). To bring it back: kledger retract {notice.short} "
            "--reason TEXT"
        )
    for old, new in list(copies.items())[:1]:
        found = (
            f"Added separately: {plural(len(copies), 'run')} with the same figures as an "
            f"earlier one, but another {_PARTS[part]}. If {_named(new)} is"
        )
        if not corrections.stands(old):
            added = [copy for was, copy in copies.items() if not corrections.stands(was)]
            yield f"{found} the retracted {old.short}: {_retract(added)}"
        else:
            link = f" --superseded-by {new.short}" * (part != "workload" and len(copies) == 1)
            yield f"{found} a correction: {_retract(filter(corrections.stands, copies))}{link}"
    yield from _replaced_whole(corrections)
    yield from _missing(corrections, [run for run in standing if run not in copies])
    yield from _listed_twice(corrections, standing)
    yield from _outside_the_digest(corrections)


def _named(run: Run) -> str:
    return f"{run.short} {quoted(run.title)}"


def _retract(runs: Iterable[Run]) -> str:
    return f"kledger retract {' '.join(run.short for run in runs)} --reason TEXT"


def _replaced_whole(corrections: Corrections) -> Iterator[str]:
    """An edit leaves some figures alone. A backward pass after a forward pass leaves none."""
    pairs = corrections.superseded.items()
    if (
        len(pairs) > 1
        and all(result_of(old) != result_of(new) for old, new in pairs)
        and not any(map(corrections.stands, corrections.claimed))
    ):
        yield (
            "Every figure changed. If this file is another benchmark and no correction, import "
            "the earlier file again, and then this one under another operation or time of day."
        )


def _parts(observation: Observation, but: str) -> Hashable:
    at = Observation._fields.index(but)
    return observation[:at] + observation[at + 1 :]


def _lookalikes(corrections: Corrections, left: list[Run]) -> tuple[str, dict[Run, Run]]:
    """Filed runs and new ones that differ in one part. A few among many are chance."""
    handled = {*corrections.superseded.values(), *corrections.withheld}
    new = [r for r in corrections.claimed if r.digest not in corrections.filed and r not in handled]

    def without(part: str, run: Run) -> Hashable:
        return _parts(corrections.observations.of[run], but=part), *run.source_metrics.values()

    for part in _PARTS if new else ():
        earlier = {without(part, run): run for run in left if run.source_metrics}
        copies = {earlier[key]: run for run in new if (key := without(part, run)) in earlier}
        if len(copies) * 2 >= len(new):
            return part, copies
    return "", {}


def _missing(corrections: Corrections, standing: list[Run]) -> Iterator[str]:
    """Runs that were timed along with some that are imported again."""

    def occasion(run: Run) -> Hashable:
        operation = corrections.observations.kernels[run].operation_digest
        return run.source, run.observed_at, operation, run.environment_digest, run.protocol_digest

    again = [*filter(corrections.stands, corrections.claimed), *corrections.superseded]
    occasions = set(map(occasion, again))
    if missing := [run for run in standing if occasion(run) in occasions]:
        yield (
            f"Kept: {plural(len(missing), 'run')} of the same date and operation that this import "
            f"lacks, such as {_named(missing[0])}. If you removed "
            f"{'their rows' if missing[1:] else 'its row'}: {_retract(missing)}"
        )


def _listed_twice(corrections: Corrections, standing: list[Run]) -> Iterator[str]:
    """A kernel's other runs keep the licence or language that they were imported with."""
    seen = corrections.observations

    def place(run: Run) -> Hashable:
        return _parts(seen.of[run], but="date")

    given = defaultdict(set)
    for run in corrections.claimed:
        given[place(run)].add(seen.kernels[run])
    if twice := [run for run in standing if given[place(run)] - {seen.kernels[run]}]:
        yield (
            f"Listed twice: {quoted(seen.kernels[twice[0]].title)} has another licence or language "
            f"in {plural(len(twice), 'earlier run')}, such as {twice[0].short} of "
            f"{twice[0].observed_at.date()}. Import those again with the same, or retract them."
        )


def _outside_the_digest(corrections: Corrections) -> Iterator[str]:
    counts, first = Counter[str](), dict[str, str]()
    for record in corrections.given:
        filed = corrections.filed.find(record.digest, type(record))
        for name, read in _SHOWN_ONLY.get(record.kind, {}).items():
            if filed and read(record) and read(record) != read(filed):
                counts[name] += 1
                first.setdefault(name, f"{quoted(read(record))}, edit the metadata in {filed.path}")
    for name, count in counts.items():
        yield (
            f"Not applied: the {name} of {plural(count, 'record')}, since an import rewrites no "
            f"file. To make it {first[name]}"
        )
