"""kledger volunteer"""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli.options import RootOption, finite
from kledger.cli.output import say, table_lines
from kledger.cli.runner_options import TIMING_MODULES, DeviceOption, TimerChoice, TimerOption
from kledger.errors import LedgerError, require_extra
from kledger.formatting import plural

if TYPE_CHECKING:
    from kledger.evaluation.host_report import HostReport
    from kledger.evaluation.volunteering import ShapeResult
    from kledger.timing.harness import Harness
    from kledger.timing.job import Settings
    from kledger.timing.results import Measurement

_SECONDS_TO_BUILD = 600  # some libraries compile inside their first call
_REPORT = "volunteer-report.txt"


def command(
    minutes: Annotated[
        float,
        typer.Option(
            metavar="N", min=0.01, max=1e5, callback=finite, help="To time for, after qualifying."
        ),
    ] = 30,
    device: DeviceOption = "cuda",
    timer: TimerOption = TimerChoice.auto,
    root: RootOption = None,
) -> None:
    """Qualify this GPU, time the standard set on it, and leave records for a pull request.

    Run it again to go on: what the registry has for this setup is skipped.
    """
    require_extra("timing", *TIMING_MODULES)
    from kledger.evaluation.host_report import HostReport
    from kledger.records import state
    from kledger.records.listing import find_root
    from kledger.timing import harness
    from kledger.timing.job import Limits, Settings

    root = find_root(root)
    session = _Session(root, HostReport(state.state_folder(root).parent / _REPORT))
    settings = Settings(device, timer=timer.value, limits=Limits(_SECONDS_TO_BUILD))
    try:
        with harness.Harness() as held:
            session.qualify(held, settings)
            session.time(held, settings, 60 * minutes)
    except KeyboardInterrupt:
        session.finish()
        raise
    except Exception as error:
        session.failed("Stopped", error)
    raise typer.Exit(session.finish())


class _Session:
    """Whatever it prints goes into the report too."""

    def __init__(self, root: Path, report: "HostReport") -> None:
        self._root, self._report = root, report
        self._runs = self._shapes = self._errors = self._failed_kernels = 0
        self._told: set[str] = set()

    def _print(self, lines: Iterable[str]) -> None:
        for line in lines:
            say(line, flush=True)
            self._report.add([line])

    def _tell_once(self, line: str) -> None:
        self._print({line} - self._told)
        self._told.add(line)

    def failed(self, subject: str, error: Exception) -> None:
        self._errors += 1
        kind = "" if isinstance(error, LedgerError) else f"{type(error).__name__} "
        self._print(f"{subject}: {kind}{error}".removesuffix("; try --device cpu").splitlines())
        self._report.add_error(error)

    def qualify(self, harness: "Harness", settings: "Settings") -> None:
        from kledger.cli.qualifying import probe_lines
        from kledger.evaluation.qualification.running import qualify
        from kledger.progress import progress

        self._print(["Qualifying the device, which takes a few minutes."])
        with progress("Qualifying") as advance:
            found = qualify(
                harness, settings.device, False, lambda stage: advance(0, stage), settings.timer
            )
        self._report.add([str(harness.detected(settings)), *probe_lines(found, found.probes)])
        for line in probe_lines(found, found.failures):
            say(line, flush=True)
        if not found.passed:
            raise LedgerError("nothing is recorded from a device that did not qualify")

    def time(self, harness: "Harness", settings: "Settings", seconds: float) -> None:
        from kledger.contribute.detection import author
        from kledger.evaluation.volunteering import shapes_in_order, time_standard_set

        root, left = self._root, len(shapes_in_order())
        for one in time_standard_set(
            root, harness, settings, seconds, author(root), self._tell_once
        ):
            left -= 1
            self._note(one)
        if left:
            self._print(["", f"The time is up, with {plural(left, 'shape')} left for another run."])

    def _note(self, outcome: "ShapeResult") -> None:
        self._runs, self._shapes = self._runs + outcome.runs, self._shapes + bool(outcome.runs)
        if outcome.error:
            self.failed(f"Skipped {outcome.shape}", outcome.error)
        for found in outcome.measurements:
            self._print(["", str(outcome.shape)])
            self._show(found)

    def _show(self, found: "Measurement") -> None:
        from kledger.evaluation import report

        self._print(table_lines(*report.table(found)))
        failed = [one for one in (found.baseline, *found.results) if one.reason]
        for result in failed[:1] if found.baseline.reason else failed:
            self._print(report.failure(f"Skipped {result.implementation.name}", result))
        self._print([*report.conditions(found), *report.not_recorded([found])])
        self._failed_kernels += len(failed)
        self._report.add([f"It took {found.seconds:.0f} s. Noise floor: {found.noise_floor}"])
        self._report.add_logs(found)

    def finish(self) -> int:
        """The exit code."""
        recorded = f"Recorded {plural(self._runs, 'run')} on {plural(self._shapes, 'shape')}."
        if self._runs:
            recorded += " Next: commit registry/ and open a pull request."
        self._print(["", recorded])
        if self._errors or self._failed_kernels:
            say(f"Something failed. Please read {self._report.path}, and attach it to an issue.")
        return int(bool(self._errors))
