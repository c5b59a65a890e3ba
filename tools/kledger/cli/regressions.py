"""What `kledger bench --against` runs and prints."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.cli.options import INTERRUPTED, Format
from kledger.cli.output import print_json, print_table, say, tell
from kledger.regression import report
from kledger.regression.base_list import old_list, with_base_list
from kledger.regression.building import build_revisions
from kledger.regression.outcomes import RegressionCase, RevisionResult, exit_code
from kledger.regression.revisions import OldCommit
from kledger.regression.trials import run_trials
from kledger.review import regression_summary
from kledger.review.outline import log_safe
from kledger.timing import harness
from kledger.timing.job import Settings


def compare_revisions(
    cases: Sequence[RegressionCase],
    ref: str,
    threshold: float,
    settings: Settings,
    summary: Path | None,
    output: Format,
) -> int:
    """The exit code. `threshold` is the command line's."""
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="kledger-")))
        commit = OldCommit(cases[0].folder, ref, scratch)
        # Opened first, so that a wrong path does not cost the whole run.
        file = summary and cleanup.enter_context(summary.open("a", encoding="utf-8"))
        before, trials, code = old_list(cases, commit, threshold), [], None
        build_revisions(cases, before, commit, dict(settings.variables), _tell)
        held = cleanup.enter_context(harness.Harness())
        asked = with_base_list(cases, before, commit, threshold)
        try:
            for trial in run_trials(asked, commit, held, settings, _tell):
                trials.append(trial)
        except KeyboardInterrupt:
            tell("Interrupted.")
            if not trials:
                raise
            code = INTERRUPTED
            trials[-1] = replace(trials[-1], is_last_before_interrupt=True)
        if file:
            file.write(regression_summary.render(trials, commit))
    if output is Format.json:
        print_json(report.document(trials, commit))
    else:
        _print(trials, commit)
    return code or exit_code(trials)


def _tell(line: str) -> None:
    tell(log_safe(line))


def _print(trials: Sequence[RevisionResult], commit: OldCommit) -> None:
    """A workflow's log would obey a command in a kernel's name or error."""
    say(log_safe(report.setting(trials, commit)))
    print_table(
        report.HEADER,
        (list(map(log_safe, report.row(t))) for t in trials),
        report.NUMERIC,
    )
    for trial in trials:
        for number, line in enumerate(report.explanation(trial)):
            say(log_safe(line if number else f"{report.label(trial)}: {line}"))
    for note in report.notes(trials):
        say(log_safe(note))
    say(f"{report.headline(trials)}.")
