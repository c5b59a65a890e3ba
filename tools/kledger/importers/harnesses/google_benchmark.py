"""Google Benchmark's JSON: an entry for each repetition, and for each aggregate of those."""

import re
import statistics
from collections import defaultdict

from kledger.formatting import NANOSECONDS
from kledger.importers.fields import Field
from kledger.importers.harnesses.cases import add_case, date_in, read_json
from kledger.importers.own_results import OwnResults
from kledger.importers.results import ImportedResult, Setting, TimingMethod
from kledger.records.findings import quoted
from kledger.records.status import Status

# It has a name, or holds a size. Any other part is a fixture's method or a label.
_ARGUMENT = re.compile(r"([^:=<]+)[:=]([^:].*)|(-?[0-9].*|[A-Z][0-9]{2,}(?:_?[A-Z][0-9]+)*)")
_SIZES = re.compile(r"-?[0-9]{1,15}(x[0-9]{1,15})*")
_HOW_IT_RAN = re.compile(
    r"(min_time|min_warmup_time|iterations|repeats):[0-9.]+|(process|manual|real)_time"
)
_OLD_AGGREGATE = re.compile("(.+)_(mean|median|stddev|BigO|RMS)")


def _case_of(entry: Field) -> tuple[str, str]:
    """Its name, and which aggregate it is. Early versions say that only in the name."""
    name = (entry["run_name"] or entry["name"]).text()
    if not entry["run_name"] and (old := _OLD_AGGREGATE.fullmatch(name)):
        return old[1], old[2]
    return name, entry["aggregate_name"].maybe(Field.text) or ""


def _split(name: str) -> tuple[str, list[Setting]]:
    """`BM_copy/fast/8/n:64/real_time` is the function `BM_copy/fast`, with arg0 and n."""
    function, *parts = name.split("/")
    settings: list[Setting] = []
    for part in parts:
        if _HOW_IT_RAN.fullmatch(part):
            continue
        if not (argument := _ARGUMENT.fullmatch(part)):
            function += f"/{part}"
            continue
        key, value = argument[1] or f"arg{len(settings)}", argument[2] or argument[3]
        if not _SIZES.fullmatch(value):
            settings.append((key, value))
        elif "x" in value:
            settings += ((f"{key}_{at}", int(size)) for at, size in enumerate(value.split("x")))
        else:
            settings.append((key, int(value)))
    return function, settings


def _nanoseconds(entry: Field) -> float:
    if (unit := entry["time_unit"].text()) not in NANOSECONDS:
        raise entry["time_unit"].fault("must be ns, us, ms or s")
    return entry["real_time"].number(0) * NANOSECONDS[unit]


def _read_case(results: OwnResults, name: str, entries: dict[str, list[Field]], date: str) -> None:
    repetitions = entries[""] or entries["mean"]
    if not repetitions:
        results.batch.leave_out("a fit of complexity, or an aggregate with no mean")
        return
    if any(entry["skipped"].maybe(Field.flag) for entry in repetitions):
        results.batch.leave_out("skipped by its benchmark")
        return
    failed = any(entry["error_occurred"].maybe(Field.flag) for entry in repetitions)
    times = [0.0] if failed else list(map(_nanoseconds, repetitions))
    spreads = [statistics.stdev(times)] if len(times) > 1 else map(_nanoseconds, entries["stddev"])
    mean, spread = statistics.fmean(times), max(spreads, default=0)
    function, settings = _split(name)
    timer = "manual" if "manual_time" in name.split("/") else "wall_clock"
    result = ImportedResult(
        operation=function,
        kernel=function,
        harness=TimingMethod("Google Benchmark", timer, "mean"),
        settings=settings,
        date=date,
        cells={"name": name, "real_time": str(mean)},
        value=mean,
        noise=spread / mean if spread > 0 and mean > 0 else None,
        status=Status.runtime_error if failed else Status.passed,
    )
    add_case(results, result)


def read_google_benchmark(results: OwnResults) -> None:
    document = read_json(results, "context", "Google Benchmark's --benchmark_out")
    date = date_in(results, document["context"]["date"])
    results.require("gpu", *(() if date else ["date"]))
    cases: dict[str, tuple[Field, dict[str, list[Field]]]] = {}
    for entry in document["benchmarks"].elements():
        with results.batch.at(entry):
            name, aggregate = _case_of(entry)
            cases.setdefault(name, (entry, defaultdict(list)))[1][aggregate].append(entry)
    for name, (first, entries) in cases.items():
        with results.batch.at(first):
            _read_case(results, name, entries, date)
    labelled = sorted({function for function, _ in map(_split, cases) if "/" in function})
    if results.stated.operation and labelled[1:]:
        results.batch.notes.append(
            f"Read as rival kernels: {quoted(labelled[0])} and {quoted(labelled[1])}. If such "
            "labels are inputs, leave out --operation, or name them as in size:small."
        )
