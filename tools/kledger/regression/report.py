"""The trials of `bench --against` in words, rows and JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from kledger.evaluation import report
from kledger.formatting import duration, listing, percent, plural, ratio
from kledger.records.samples import summarise
from kledger.regression.outcomes import Outcome, RevisionResult, passes
from kledger.regression.revisions import OldCommit
from kledger.regression.shared_files import SharedFile, Sharing
from kledger.timing.results import KernelResult, Status

HEADER = ("kernel", "shape", "old", "new", "change", "99% interval", "verdict")
NUMERIC = HEADER[2:6]


def headline(trials: Sequence[RevisionResult]) -> str:
    counts = Counter(trial.outcome for trial in trials)
    start = "Cannot tell" if counts[Outcome.inconclusive] else "Passes"
    parts = (f"{counts[outcome]:,} {outcome}" for outcome in Outcome if counts[outcome])
    failing = "Interrupted" if trials[-1].is_last_before_interrupt else "Fails"
    return f"{start if passes(trials) else failing}: {', '.join(parts)}"


def device(trials: Sequence[RevisionResult]) -> str:
    return trials[0].measurement.machine.product


def setting(trials: Sequence[RevisionResult], commit: OldCommit) -> str:
    limits = sorted({trial.case.threshold for trial in trials})
    allowed = " or ".join(f"{100 * limit:g}%" for limit in limits)
    named = (
        commit.sha[:7] if commit.sha.startswith(commit.ref) else f"{commit.ref} ({commit.sha[:7]})"
    )
    return f"Against {named}, on {device(trials)}. A kernel may take {allowed} longer."


def row(trial: RevisionResult) -> list[str]:
    cells = [trial.case.kernel, report.shape(trial.measurement)]
    cells += [_time(trial.old), _time(trial.new)]
    if change := trial.change:
        cells += [_signed(change.value), " to ".join(map(_signed, change.interval))]
    return [*cells, *[""] * (6 - len(cells)), trial.outcome.value]


def _time(result: KernelResult | None) -> str:
    if result and result.samples:
        return duration(summarise(result.samples)["median"])
    return result.status.value if result else ""


def _signed(share: float) -> str:
    return ratio(1 + share) if share >= 9 else f"{'-' if share < 0 else '+'}{percent(abs(share))}"


def label(trial: RevisionResult) -> str:
    return " · ".join(filter(None, row(trial)[:2]))


def explanation(trial: RevisionResult) -> Iterator[str]:
    """Why it has its verdict, where the row does not say. Lines of a log follow the first."""
    new, old, baseline = trial.new, trial.old, trial.measurement.baseline
    if baseline.status is not Status.passed:
        yield from report.failure("The reference cannot be used", baseline)
    elif trial.outcome is Outcome.gone:
        yield (
            "The old revision lists it, and it is gone. To rename or remove a kernel, change the "
            "list first, and keep the old name working until that is merged."
        )
    elif trial.fails_only_old_check and _failed(new):
        yield from report.failure("The reference has changed, and the old one refuses it", new)
    elif trial.case.old_reference and _failed(new):
        yield from report.failure("It fails the old revision's check", new)
    elif old is None and trial.outcome is Outcome.inconclusive:
        yield (
            f"The old revision lacks it, but had {_some(trial.former_names)}, which may be the "
            "same kernel under another name. Rename it in a change of its own."
        )
    elif new.status is not Status.passed:
        yield from report.failure("It fails" + (" as it did before" if _failed(old) else ""), new)
    elif old and _failed(old):
        yield from report.failure(_on_the_old_failure(trial, old), old)
    elif trial.shared and trial.outcome is Outcome.inconclusive:
        yield _on_sharing(trial.shared[0])
    elif trial.is_unchanged:
        yield "No file that it reads has changed, so any difference is noise."
    elif change := trial.change:
        words = [*report.on_slow_calls(change.slow_calls, "the other revision")]
        if trial.case.old_reference:
            words.append("This is with the old revision's reference, shape and limits.")
        if trial.outcome is Outcome.inconclusive:
            longer = 4 * max(trial.measurement.settings.budget_seconds, 5)
            words.append(
                f"After {plural(len(new.samples), 'round')}, the interval still holds the "
                f"threshold. Run again with --budget {longer:g}, on a quieter machine if you can."
            )
        if words:
            yield " ".join(words)


def _on_the_old_failure(trial: RevisionResult, old: KernelResult) -> str:
    if trial.changed_helpers and old.status is Status.incorrect_numerical:
        return (
            f"Old and new outputs differ. The reference uses {_some(trial.changed_helpers)}, "
            "which changed too, so the reference and the new kernel may both be wrong. Check that "
            "change, and give the reference its own code. The old revision now fails"
        )
    is_other = trial.reference_changed or trial.changed_helpers
    why = ", perhaps since the reference has changed" if is_other else ""
    return f"It is right now, but the old revision fails{why}"


def _on_sharing(shared: SharedFile) -> str:
    changed = _some(shared.changed)
    match shared.how:
        case Sharing.itself:
            return (
                f"The old revision read today's {changed}, which has changed. Open it by a path "
                "that starts from __file__ or from the current folder."
            )
        case Sharing.copy:
            return (
                f"The old revision read {shared.name}, a copy of {changed}, which has changed. "
                "Use the repository's own file: install its package with pip install -e."
            )
        case Sharing.built:
            return (
                f"The old revision read {shared.name}, which is not built again and may come from "
                f"a changed file: {changed}. To compare the two, give the command that builds it "
                "as build: in a list of kernels."
            )


def _some(names: Sequence[str]) -> str:
    return listing(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3:,} more"])


def _failed(result: KernelResult | None) -> bool:
    return result is not None and result.status is not Status.passed


def notes(trials: Sequence[RevisionResult]) -> list[str]:
    """Notes that apply to several rows, without repeats."""
    return list(dict.fromkeys(note for trial in trials for note in _notes(trial)))


def _notes(trial: RevisionResult) -> Iterator[str]:
    case, measurement = trial.case, trial.measurement
    if measurement.machine.caveat:
        yield measurement.machine.caveat
    if trial.compiled_sources_changed and not trial.shared:
        yield (
            "Compiled sources have changed. That change is timed only where a kernel builds them "
            "as it loads, or the list says how. An installed binary is the same for both revisions."
        )
    if trial.reference_changed:
        yield f"{case.reference} has changed. Both revisions were checked against the new one."
    if trial.changed_helpers:
        yield (
            f"{case.reference} uses {_some(trial.changed_helpers)}, which changed. Both "
            "revisions were checked against today's."
        )
    if trial.outcome is Outcome.new:
        yield f"{case.kernel} is not in the old revision, so it was only checked."
    for result in measurement.results:
        name = f"{case.kernel} ({result.implementation.name})"
        yield from (f"{name}: {note}" for note in result.notes)
    yield from (f"{case.reference}: {line}" for line in report.on_the_check(measurement))
    yield from report.conditions(measurement)


def document(trials: Sequence[RevisionResult], commit: OldCommit) -> dict[str, Any]:
    return {
        "against": commit.sha,
        "device": device(trials),
        "passes": passes(trials),
        "notes": notes(trials),
        "trials": [
            {
                "kernel": trial.case.kernel,
                "reference": trial.case.reference,
                "threshold": trial.case.threshold,
                "verdict": trial.outcome.value,
                "reason": next(explanation(trial), None),
                "unchanged": trial.is_unchanged,
                "change": trial.change and trial.change.value,
                "changeInterval": trial.change and list(trial.change.interval),
                "new": report.result_json(trial.new, trial.measurement),
                "old": trial.old and report.result_json(trial.old, trial.measurement),
            }
            for trial in trials
        ],
    }
