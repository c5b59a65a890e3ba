"""A plan and its results, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from kledger.formatting import percent, plural
from kledger.present.boards import outcome_words
from kledger.present.wording import value_words
from kledger.ranking.evidence import TOLERANCE
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.runs import NOISE_FLOOR
from kledger.runner.plan import LeftOut, Plan
from kledger.runner.results import FinishedRun
from kledger.runner.spot_results import CheckedSample

_EXAMPLES = 3


def _name(registry: Registry, digest: str) -> str:
    return registry.get(digest, Record).name


def plan_lines(plan: Plan, registry: Registry) -> Iterator[str]:
    for task in sorted(plan.tasks, key=lambda task: _name(registry, task.workload)):
        yield _name(registry, task.workload) + (" (TF32)" if task.precision == "tf32" else "")
        yield from (f"  {_name(registry, k.implementation)}: {k.why}" for k in task.kernels)
    runs = plural(len(list(plan.slots())), "run")
    comparisons = plural(len(plan.tasks), "comparison")
    if plan.tasks or not plan.draws:
        yield f"Planned {runs} in {comparisons}." if plan.tasks else "Nothing to time."
    for one in plan.draws:
        count = plural(len(one.samples), "sample")
        yield f"Planned a spot check of {_name(registry, one.submission)}: {count}."


def left_out_lines(
    left_out: Iterable[LeftOut], registry: Registry, what: str = "Not timed"
) -> Iterator[str]:
    """One for each reason. The JSON lists every kernel."""
    by_reason: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for one in left_out:
        by_reason[one.reason] += [(kernel, one.workload) for kernel in one.implementations]
    for reason, pairs in by_reason.items():
        shown = [f"{_name(registry, k)} on {_name(registry, w)}" for k, w in pairs[:_EXAMPLES]]
        more = f" and {len(pairs) - _EXAMPLES:,} more" if len(pairs) > _EXAMPLES else ""
        yield f"{what}, {reason}: {', '.join(shown)}{more}."


def result_line(result: FinishedRun | CheckedSample, registry: Registry) -> str:
    if isinstance(result, CheckedSample):
        found, name = result.outcome, _name(registry, result.submission)
        why = f": {found.reason}" if found.reason else ""
        return f"{name}, {found.problem} #{found.sample}: {outcome_words(found)}{why}"
    run = result.run
    who = f"{_name(registry, run.implementation_digest)} on {_name(registry, run.workload_digest)}"
    if run.primary is None:
        return f"{who}: {run.status}: {run.description}"
    allowed = result.protocol.precision == "tf32"
    line = f"{who}: {value_words(run.primary)}{' with TF32 allowed' if allowed else ''}"
    if (floor := run.measured(NOISE_FLOOR) or 0) > TOLERANCE:
        line += f"; the machine was busy (noise floor {percent(floor)}). To time it again, remove "
        line += "the results and repeat this command"
    return line
