"""kledger qualify"""

import typer

from kledger.cli.options import Format, FormatOption
from kledger.cli.output import print_json, say
from kledger.cli.runner_options import (
    TIMING_MODULES,
    DeviceOption,
    JsonOption,
    TimerChoice,
    TimerOption,
)
from kledger.errors import require_extra


def command(
    device: DeviceOption = "auto",
    timer: TimerOption = TimerChoice.auto,
    output: FormatOption = Format.text,
    as_json: JsonOption = False,
) -> None:
    """Test bench on this device, with known cheats and honest kernels.

    It needs no registry and no sandbox. A runner's operator uses kledger runner check.
    """
    require_extra("timing", *TIMING_MODULES)
    from kledger.cli.qualifying import probe_lines
    from kledger.evaluation.qualification.running import qualify
    from kledger.progress import progress
    from kledger.timing.harness import Harness

    with Harness() as harness, progress("Qualifying") as advance:
        found = qualify(
            harness, device, False, lambda stage: advance(0, f"Qualifying: {stage}"), timer.value
        )
    if as_json or output is Format.json:
        print_json(found.to_json())
    else:
        for line in probe_lines(found, found.probes):
            say(line)
    if not found.passed:
        raise typer.Exit(1)
