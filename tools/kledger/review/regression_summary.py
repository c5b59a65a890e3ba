"""The trials of `bench --against` as GitHub's Markdown, the worst first."""

from collections.abc import Iterator, Sequence

from kledger.formatting import plural
from kledger.regression import report
from kledger.regression.outcomes import Outcome, RevisionResult, passes
from kledger.regression.revisions import OldCommit
from kledger.review.markdown import escaped

# With these, it stays well within a job summary's 1 MiB.
_MOST_ROWS, _MOST_REMARKS = 200, 40
_SIGNS = dict.fromkeys([Outcome.failed, Outcome.gone, Outcome.slower], "❌ ")
_SIGNS |= {Outcome.inconclusive: "❔ "}


def render(trials: Sequence[RevisionResult], commit: OldCommit) -> str:
    worst_first = sorted(trials, key=lambda trial: list(Outcome).index(trial.outcome))
    sign = _SIGNS.get(worst_first[0].outcome, "✅ ") if passes(trials) else "❌ "
    remarks = [
        f"{report.label(trial)}: {reason}"
        for trial in worst_first
        if (reason := next(report.explanation(trial), None))
    ]
    remarks += report.notes(trials)
    blocks = [
        f"## {sign}{report.headline(trials)}, on {escaped(report.device(trials))}",
        escaped(report.setting(trials, commit)),
        "\n".join(_table(worst_first[:_MOST_ROWS])),
        _more(len(trials) - _MOST_ROWS, "more row"),
        "\n".join(f"- {escaped(remark)}" for remark in remarks[:_MOST_REMARKS]),
        _more(len(remarks) - _MOST_REMARKS, "more remark"),
    ]
    return "".join(f"{block}\n\n" for block in blocks if block)


def _table(trials: Sequence[RevisionResult]) -> Iterator[str]:
    yield f"| {' | '.join(name.capitalize() for name in report.HEADER)} |"
    yield "|---|---|--:|--:|--:|--:|---|"
    for trial in trials:
        kernel, shape, *figures, verdict = report.row(trial)
        marked = _SIGNS.get(trial.outcome, "") + verdict
        yield f"| {' | '.join([escaped(kernel, 150), escaped(shape, 150), *figures, marked])} |"


def _more(count: int, noun: str) -> str:
    return f"… and {plural(count, noun)}; the log has them." if count > 0 else ""
