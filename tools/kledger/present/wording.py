"""Results in words, the same on the site, in a review and at the command line."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from kledger.formatting import listing, percent, plural, quantity, ratio
from kledger.hardware.dtypes import UNSPECIFIED, dtypes_of
from kledger.ranking.comparisons import Comparison, Entry
from kledger.ranking.pairs import NARROW_LEAD, Basis, Pair, max_half_width_of, pair
from kledger.ranking.releases import successor_of
from kledger.ranking.source_tables import best_outsider
from kledger.ranking.speedups import SpeedVerdict
from kledger.records.definitions import Implementation, Operation, Project, Workload, WorkloadSuite
from kledger.records.notices import Acceptance
from kledger.records.registry import Registry
from kledger.records.runs import Run, RunValue

_REASONS = {
    "RETRACTED": "retracted",
    "SUPERSEDED": "superseded by a corrected run",
    "MISSING_PRIMARY_METRIC": "no measured value",
    "UNKNOWN_DIRECTION": "not known whether lower or higher is better",
    "OPERATION_MISMATCH": "its implementation and workload name different operations",
    "BELOW_PHYSICAL_FLOOR": "faster than the GPU's memory allows",
    "PEAK_BELOW_TENSORS": "its peak of memory is too small to hold its tensors",
    "RUNNER_REVOKED": "its runner's key is revoked",
    "FAILED_VERIFICATION": "a runner found this kernel wrong or cheating",
    "CLAIM": "a claim beside a source's table",
    "OLDER_RELEASE": "a newer release of its project is ranked",
    "REPEAT": "another run of this implementation is ranked",
}


def reason_words(code: str) -> str:
    return _REASONS.get(code) or code.removeprefix("STATUS_").replace("_", " ").lower()


def reasons_words(codes: Iterable[str]) -> str:
    return "; ".join(map(reason_words, codes))


def value_words(measurement: RunValue | None) -> str:
    return quantity(measurement.value, measurement.unit) if measurement else "no value"


def statistic_words(measurement: RunValue) -> str:
    """Such as "mean of 100"."""
    samples = f" of {measurement.samples:,}" if measurement.samples else ""
    return measurement.statistic.replace("_", " ") + samples


def interval_words(measurement: RunValue | None) -> str:
    if not measurement or not measurement.interval:
        return ""
    low, high = measurement.interval
    ends = [quantity(end, measurement.unit) for end in (low, high)]
    if ends[0] != ends[1]:
        return " – ".join(ends)
    # Three digits cannot tell the ends apart.
    margin = max(measurement.value - low, high - measurement.value)
    return f"± {quantity(margin, measurement.unit)}"


def metric_words(comparison: Comparison) -> str:
    metric, _, rest = comparison.metric.partition(":")
    return f"{rest.partition(':')[0]} {metric}".replace("_", " ") if rest else "no value"


def axes_words(axes: Mapping[str, int]) -> str:
    return ", ".join(f"{name}={value}" for name, value in axes.items())


def shape_words(shape: Iterable[int | str] | None) -> str:
    words = " × ".join(map(str, shape or ())) or "scalar"
    return "shape not stated" if words == UNSPECIFIED else words


def workload_words(comparison: Comparison) -> str:
    dtypes = "" if isinstance(comparison.workload, WorkloadSuite) else dtype_words(comparison)
    return " · ".join(dict.fromkeys(filter(None, [size_words(comparison), dtypes])))


def size_words(comparison: Comparison) -> str:
    workload = comparison.workload
    if isinstance(workload, WorkloadSuite):
        return f"suite of {plural(len(workload.cases), 'case')}"
    shapes = [shape_words(tensor.shape) for tensor in workload.tensors]
    size = axes_words(workload.axes) or ", ".join(shapes) or workload.title
    name = shape_name(workload, comparison.operation)
    return " · ".join(dict.fromkeys(filter(None, [name, size])))


def shape_name(workload: Workload, operation: Operation) -> str | None:
    """Its title, if it has one that does not just repeat the operation's."""
    return None if workload.title in (workload.name, operation.title) else workload.title


def dtype_words(comparison: Comparison) -> str:
    return "/".join(dtypes_of(comparison.operation, comparison.workload))


def revision_name(kernel: Implementation) -> str:
    """What tells it from the kernel's other revisions."""
    stated = " ".join(filter(None, [kernel.version, (kernel.commit or "")[:7]]))
    return stated or kernel.short


def rank_words(entry: Entry) -> str:
    comparison = entry.comparison
    if entry.rank is None:
        return f"not ranked: {reasons_words(entry.reasons)}"
    place = f"{'tied ' if entry.is_tied else ''}#{entry.rank} of {len(comparison.ranked):,}"
    place = place if comparison.is_contested else "only result"
    return ", ".join(filter(None, [place, rank_remark(entry), caveat_words(entry)]))


def release_words(older: Entry) -> str:
    """What became of an older release's value in the newest."""
    newest = successor_of(older)
    found, direction = pair(older, newest), older.comparison.direction
    change = "within noise"
    if found.winner:
        change = (
            f"{ratio(found.lead)} {direction.better if found.winner is newest else direction.worse}"
        )
    return (
        f"{newest.implementation.title} went from {value_words(older.primary)} in "
        f"{older.implementation.version} to {value_words(newest.primary)}: {change}"
    )


def caveat_words(entry: Entry) -> str:
    """What goes with its kernel's name wherever a run is shown."""
    wrong = ["a revision was found wrong"] * bool(entry.wrong_revision)
    return ", ".join(wrong + ["PyTorch operators only"] * entry.run.ran_only_pytorch)


def rank_remark(entry: Entry) -> str:
    """What a rank alone would misstate."""
    comparison = entry.comparison
    if entry.rank is None or not comparison.is_contested:
        return ""
    if entry.is_too_noisy:
        return "too noisy to place"
    if entry.is_level and entry.rank > 1:
        return "level with #1"
    if entry.is_level:
        return "" if comparison.level[1].rank == 1 else f"level with #{comparison.level[1].rank}"
    if entry.is_level_with_rank_ahead:
        return f"level with #{entry.rank - 1}"
    return "no winner" if entry.rank == 1 and comparison.too_noisy_run else ""


def speedup_words(entry: Entry) -> str:
    """Where it took turns with the reference, with the 99% interval that `bench` printed."""
    if entry.paired:
        speedup = entry.paired.speedup
        return f"{ratio(speedup.value)} ({' – '.join(map(ratio, speedup.interval))})"
    return ratio(entry.speedup) if entry.speedup else ""


def grounds_words(found: Pair) -> str:
    """Why one of two wins, or neither does."""
    if noisy := found.too_noisy_run:
        return f"{noisy.implementation.title} is too noisy to place"
    return "; ".join(filter(None, [_basis_words(found), _scale_words(found)]))


def _scale_words(found: Pair) -> str:
    """Where the lead is not the ratio of the two values, and no turns explain it."""
    for entry in () if found.interval else (found.ahead, found.behind):
        placed = quantity(entry.ranked_value, entry.comparison.unit)
        if entry.score != entry.own_score and placed != value_words(entry.primary):
            return (
                f"{entry.implementation.title} counts as {placed}, at the speed that the machine "
                "had when the reference was first timed"
            )
    return ""


def _basis_words(found: Pair) -> str:
    if found.basis in (Basis.turns, Basis.reference):
        how = "timed turn by turn"
        how = how if found.basis is Basis.turns else "by their speed-ups over the reference"
        if found.winner:
            return how
        return (
            f"{how}, they {'tie' if found.verdict is SpeedVerdict.tie else 'cannot be told apart'}"
        )
    widest, floor = max_half_width_of(found.behind), found.ahead.run.noise_floor
    return {
        Basis.equal: "their values are equal",
        Basis.noise_floor: "the lead is under the stated noise floor of " + percent(floor or 0),
        Basis.narrow_lead: f"a lead under {NARROW_LEAD:.0%} may be noise",
        Basis.values: f"the slower run's interval counts only up to {widest:.0%}"
        if found.ahead.interval and found.behind.interval
        else f"the lead is over the stated noise floor of {percent(floor)}"
        if floor
        else "there is no interval to tell that from noise",
        Basis.intervals: "the intervals do not overlap"
        if found.winner
        else "their intervals overlap",
    }[found.basis]


def margin_words(found: Pair) -> str:
    """Such as "1.50× faster" or "1.2% smaller"."""
    amount = percent(found.lead - 1) if found.lead < 1.05 else ratio(found.lead)
    return f"{amount.replace('0.0%', 'under 0.1%')} {found.ahead.comparison.direction.better}"


def ratio_heading(comparison: Comparison) -> str:
    """Over `ratio_to_first`, which for a throughput is not its value over the first's."""
    return "Slower by" if comparison.direction.higher_is_better else "Ratio to first"


def answer(comparison: Comparison) -> str:
    """Which kernel, by how much, and how sure."""
    first = comparison.level or comparison.ranked[:1]
    said = [_ranks_answer(comparison)]
    if found_wrong := [entry.implementation.title for entry in first if entry.wrong_revision]:
        names = listing(found_wrong[:3])
        said.append(f"A runner found a revision of {names} wrong, and has not passed this one.")
    return " ".join(filter(None, [*said, source_remark(comparison)]))


def source_remark(comparison: Comparison) -> str:
    """Where the source is a contender too. The first two of a table are always named beside it."""
    runs = {entry.implementation: entry for entry in comparison.ranked}
    if not (other := best_outsider(list(runs), comparison.source)):
        return ""
    is_named = runs[other] in comparison.ranked[:2]
    return own_kernels_words(
        "" if is_named else f"{other.title}, at {value_words(runs[other].primary)}"
    )


def own_kernels_words(best_other: str = "") -> str:
    more = f"; the best of the others is {best_other}" if best_other else ""
    return f"The source ranks its own kernels{more}."


def _ranks_answer(comparison: Comparison) -> str:
    if not comparison.ranked:
        if any("UNKNOWN_DIRECTION" in entry.reasons for entry in comparison.excluded):
            metric = metric_words(comparison)
            return f"Not ranked: it is not known whether a lower or a higher {metric} is better."
        return "No run here can be ranked."
    best = comparison.best
    name, value = best.implementation.title, value_words(best.primary)
    if not comparison.is_contested:
        return f"{name} is the only result, at {value} ({best.evidence})."
    if comparison.level:
        return _level_words(comparison)
    second = comparison.ranked[1]
    if (noisy := comparison.too_noisy_run) is best:
        return (
            f"No winner: {name} comes first at {value}, but is too noisy to place. "
            f"The next is {second.implementation.title}, at {value_words(second.primary)}."
        )
    if noisy:
        return (
            f"No winner: {name} comes first at {value}, but {noisy.implementation.title}, "
            f"at {value_words(noisy.primary)}, is too noisy to place."
        )
    found = pair(best, second)
    how = f", {grounds_words(found)}" if found.interval else ""
    how += f"; {scale}" if (scale := _scale_words(found)) else ""
    return (
        f"{name} {comparison.direction.best} at {value} ({best.evidence}), "
        f"{margin_words(found)} than {second.implementation.title}{how}."
    )


def _level_words(comparison: Comparison) -> str:
    best, level = comparison.best, comparison.level
    names = [entry.implementation.title for entry in level]
    last = pair(best, level[-1])
    about = "" if last.basis is Basis.equal else "about "
    share = level[-1].rank == 1
    sentence = (
        f"{listing(names, most=3)} {'tie for first' if share else 'are level'} at "
        f"{about}{value_words(best.primary)}: {grounds_words(last)}."
    )
    return sentence + (" The order is the source's." if comparison.source and not share else "")


def acceptance_words(acceptance: Acceptance, registry: Registry) -> str:
    """In words, since nobody can read its digests."""
    by_source: dict[str | None, list[Run]] = defaultdict(list)
    projects = []
    for digest in acceptance.records:
        if run := registry.find(digest, Run):
            by_source[run.source].append(run)
        elif project := registry.find(digest, Project):
            projects.append(f"{project.name} ({project.short})")
    parts = []
    for source, runs in by_source.items():
        operations = {registry.get(r.workload_digest, Workload).operation_digest for r in runs}
        counts = plural(len(runs), "run"), plural(len(operations), "operation")
        parts.append(f"{counts[0]} of {counts[1]} from {source or 'bench'}")
    if projects:
        parts.append(f"the project{'s' * bool(projects[1:])} {listing(sorted(projects))}")
    verb = "no longer accepts" if acceptance.is_withdrawal else "accepts"
    return f"{verb} {', and '.join(parts) or 'no known record'}"
