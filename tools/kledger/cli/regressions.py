"""What `kledger bench --against` runs and prints."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.cli.options import Format
from kledger.cli.output import print_json, print_table, say
from kledger.regression import report
from kledger.regression.base_list import with_base_list
from kledger.regression.outcomes import RegressionCase, RevisionResult, exit_code
from kledger.regression.revisions import OldCommit
from kledger.regression.trials import run_trials
from kledger.review import regression_summary
from kledger.review.outline import inert
from kledger.timing import harness
from kledger.timing.job import Settings


def compare_revisions(
    watched: Sequence[RegressionCase],
    ref: str,
    threshold: float,
    settings: Settings,
    summary: Path | None,
    output: Format,
) -> int:
    """The exit code. `threshold` is the command line's."""
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="kledger-")))
        commit = OldCommit(watched[0].folder, ref, scratch)
        # Opened first, so that a wrong path does not cost the whole run.
        file = summary and cleanup.enter_context(summary.open("a", encoding="utf-8"))
        held = cleanup.enter_context(harness.Harness())
        trials = list(
            run_trials(with_base_list(watched, commit, threshold), commit, held, settings)
        )
        if file:
            file.write(regression_summary.render(trials, commit))
    if output is Format.json:
        print_json(report.document(trials, commit))
    else:
        _print(trials, commit)
    return exit_code(trials)


def _print(trials: Sequence[RevisionResult], commit: OldCommit) -> None:
    """A workflow's log would obey a command in a kernel's name or error."""
    say(inert(report.setting(trials, commit)))
    print_table(report.HEADER, (list(map(inert, report.row(t))) for t in trials), report.NUMERIC)
    for trial in trials:
        for number, line in enumerate(report.explanation(trial)):
            say(inert(line if number else f"{report.label(trial)}: {line}"))
    for note in report.notes(trials):
        say(inert(note))
    say(f"{report.headline(trials)}.")
