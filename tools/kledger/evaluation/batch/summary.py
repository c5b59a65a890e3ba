"""What a run ends with: its scores, and its failures grouped by cause."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from kledger.evaluation.batch.faults import lacked_a_gpu
from kledger.evaluation.batch.results_file import SampleResult
from kledger.evaluation.batch.run import Batch
from kledger.formatting import clipped, listing, plural, ratio
from kledger.grouping import grouped
from kledger.ranking.scores import Score, Scores
from kledger.records.status import Status

SCORE_HEADER = "score", "value", "95% interval", ""
FAILURE_HEADER = "samples", "cause", "for example"
_LONGEST_REASON = 70
_MOST_NAMED = 8
_SHOWN_K = 1, 5, 10, 100
_CAUSE = re.compile(
    r"illegal memory access|device-side assert|No module named '\w+'|defines no \w+"
    r"|(?<=it crashed: ).*"
)
_EXCEPTION = re.compile(r"\b[A-Z]\w*(Error|Exception|Exit)\b")
_OF_AN_EXTENSION = re.compile("the compiler's first error|Error building extension")


def heading(batch: Batch, scores: Scores) -> Iterator[str]:
    counts = f"{plural(scores.samples, 'sample')} on {plural(scores.problems, 'problem')}"
    devices = f", judged on {listing(names)}" if (names := _devices(batch)) else ""
    yield f"{counts}{devices}."
    yield f"Problem set: {batch.problem_set.title}."
    if batch.problem_set.cap:
        yield "Capped sizes make another problem set: do not quote these scores for the original."


def score_rows(scores: Scores) -> Iterator[tuple[str, str, str, str]]:
    for k, one in scores.pass_at_k.items():
        if k in (*_SHOWN_K, max(scores.pass_at_k)):
            yield _share_row(f"pass@{k}", one)
    for p, one in scores.fast_p.items():
        yield _share_row(f"fast_{p:g}", one)
    if mean := scores.geometric_mean:
        interval = " to ".join(map(ratio, mean.interval or ()))
        yield "geometric mean", ratio(mean.value), interval, "of the first samples that are right"
    for name, share, meaning in (
        ("surely faster", scores.surely_faster, "as fast_1, but beyond the noise"),
        ("own code", scores.own_code, "right, and ran more than PyTorch's operators"),
        ("both", scores.surely_faster_with_own_code, "surely faster, with code of its own"),
    ):
        if share:
            yield _share_row(name, share, meaning)


def _share_row(name: str, share: Score, meaning: str = "") -> tuple[str, str, str, str]:
    interval = " to ".join(f"{end:.0%}" for end in share.interval or ())
    return name, f"{share.value:.1%}", interval, meaning


def failures(batch: Batch) -> list[tuple[str, list[SampleResult]]]:
    """The commonest cause first."""
    failed = (one for one in _counted(batch) if not one.passed)
    return sorted(grouped(failed, _cause).items(), key=lambda group: -len(group[1]))


def _cause(result: SampleResult) -> str:
    if lacked_a_gpu(result):
        return "needs a GPU"
    is_told_apart = result.status in (Status.compile_error, Status.runtime_error)
    if _OF_AN_EXTENSION.search(reason := (result.reason or "") * is_told_apart):
        return f"{result.status.words}: C++ or CUDA"
    found = _CAUSE.search(reason) or _EXCEPTION.search(reason)
    return f"{result.status.words}: {_cut(found[0])}" if found else result.status.words


def failure_rows(batch: Batch) -> Iterator[tuple[int, str, str]]:
    for cause, (first, *rest) in failures(batch):
        yield 1 + len(rest), cause, f"{_label(first)}: {_cut(first.reason or '')}"
    missing = (one for one in batch.samples if not one.path)
    for lack, some in grouped(missing, lambda one: one.lack).items():
        yield len(some), lack, f"{some[0].problem} sample {some[0].name}"


def remarks(batch: Batch) -> Iterator[str]:
    for passes, verb in ((True, "passed"), (False, "failed")):
        if others := _judged_otherwise(batch, passes):
            ours = "fail" if passes else "pass"
            yield (
                f"KernelBench's tolerance would have {verb} {plural(len(others), 'sample')} "
                f"that we {ours}: {listing(map(_label, others), _MOST_NAMED)}."
            )
    if names := batch.without_samples:
        tried = " Their references were not tried." if batch.is_a_trial else ""
        yield f"Counted as failed, with no sample: {listing(names, _MOST_NAMED)}.{tried}"
    if weak := _weaknesses(batch):
        yield (
            f"A wrong kernel might pass on {listing(weak, _MOST_NAMED)}; "
            "see `weaknesses` in the results."
        )
    for name, reason in batch.refused.items():
        yield f"Left out {name}: {reason}"
    for why, some in grouped(not_judged(batch), lambda one: one.reason).items():
        yield f"Not judged, and not counted: {listing(map(_label, some), 3)}, since {why}."
    if not_judged(batch):
        yield "So these scores are incomplete. Mend the machine, and run the command again."


def not_judged(batch: Batch) -> list[SampleResult]:
    return [one for one in batch.results if not one.is_judged]


def document(batch: Batch) -> dict[str, Any]:
    problem_set = batch.problem_set
    return {
        "problemSet": {"title": problem_set.title, "cap": problem_set.cap},
        "devices": _devices(batch),
        "scores": batch.scores().document(),
        "failures": [
            {"cause": cause, "samples": _references(some)} for cause, some in failures(batch)
        ],
        "kernelbenchWouldPass": _references(_judged_otherwise(batch, True)),
        "kernelbenchWouldFail": _references(_judged_otherwise(batch, False)),
        "refused": [{"problem": name, "reason": why} for name, why in batch.refused.items()],
        "withoutSamples": batch.without_samples,
        "missing": [{"problem": s.problem, "sample": s.name} for s in batch.samples if not s.path],
        "notJudged": _references(not_judged(batch)),
        "resultsFile": str(batch.file.path),
        "results": msgspec.to_builtins(batch.results),
    }


def tally(statuses: Counter[Status]) -> str:
    aside = statuses[Status.invalid_reference] + statuses[Status.incomplete_evidence]
    failed = statuses.total() - statuses[Status.passed] - aside
    return f"{statuses[Status.passed]:,} passed, {failed:,} failed" + (
        f", {aside:,} not counted" if aside else ""
    )


def _counted(batch: Batch) -> list[SampleResult]:
    refused = batch.refused
    return [one for one in batch.results if one.is_judged and one.problem not in refused]


def _judged_otherwise(batch: Batch, passes: bool) -> list[SampleResult]:
    return [
        one
        for one in _counted(batch)
        if one.kernelbench_passes is passes and one.passed is not passes
    ]


def _weaknesses(batch: Batch) -> list[str]:
    return list(dict.fromkeys(one.problem for one in _counted(batch) if one.weaknesses))


def _devices(batch: Batch) -> list[str]:
    return sorted({one.machine.product for one in batch.results if one.machine})


def _references(results: Sequence[SampleResult]) -> list[dict[str, object]]:
    return [{"problem": one.problem, "sample": one.sample} for one in results]


def _label(result: SampleResult) -> str:
    return f"{result.problem} sample {result.sample}"


def _cut(text: str) -> str:
    return clipped(text, _LONGEST_REASON)
