"""A text file with enough about a machine and its faults to fix them without that machine."""

import os
import platform
import re
import traceback
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from kledger.errors import LedgerError
from kledger.evaluation.qualification.running import harness_digest
from kledger.hardware.devices import operating_system
from kledger.standard.catalog import libraries
from kledger.timing.processes.sandbox import require_sandbox
from kledger.timing.results import Measurement, Status

# No other variable is shown, since the report is meant to be posted.
_VARIABLES = re.compile(r"\w+_VISIBLE_DEVICES|(LD_LIBRARY_|PYTHON)PATH|HSA_OVERRIDE_GFX_VERSION")


class HostReport:
    """Each line is written at once, so a crash or a kill loses none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.write_text("")
        self.add(_about_the_host())

    def add(self, lines: Iterable[str]) -> None:
        text = "".join(f"{line}\n" for line in lines).replace(f"{Path.home()}/", "~/")
        with self.path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text)

    def add_error(self, error: BaseException) -> None:
        self.add("".join(traceback.format_exception(error)).splitlines())

    def add_logs(self, found: Measurement) -> None:
        for result in (found.baseline, *found.results):
            if result.status is not Status.passed and result.log:
                self.add([f"The whole log of {result.implementation.name}:", result.log])


def _about_the_host() -> Iterable[str]:
    yield f"Harness {harness_digest()}"
    yield f"{operating_system()}, {platform.platform()}, Python {platform.python_version()}"
    wanted = {*libraries(), "triton", "numpy", "kernel-ledger"}
    found = {
        f"{one.name}=={one.version}" for one in metadata.distributions() if _key(one) in wanted
    }
    yield " ".join(sorted(found))
    yield from (
        f"{name}={value}" for name, value in os.environ.items() if _VARIABLES.fullmatch(name)
    )
    try:
        require_sandbox()
        yield "The sandbox starts."
    except LedgerError as fault:
        yield f"No sandbox, which the standard set does not need: {fault}"


def _key(distribution: metadata.Distribution) -> str:
    return str(distribution.name).lower().replace("_", "-")
