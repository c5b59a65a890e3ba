"""Caches on the host that a device has qualified, for one version of the harness.

It is not kept in a registry: `runner check` needs none, and a CI job's checkout is wiped.
"""

import os
import platform
from pathlib import Path

import msgspec

from kledger.atomic import replacing
from kledger.evaluation.qualification.outcome import ProbeResults
from kledger.evaluation.qualification.running import harness_digest
from kledger.formatting import short
from kledger.records import state
from kledger.records.canonical import content_digest
from kledger.timing.job import card_index
from kledger.timing.results import Machine


class QualificationCache:
    def __init__(self, machine: Machine, device: str) -> None:
        """`device` is as the user gave it. With the host's name, it tells equal GPUs apart."""
        card = os.environ.get("CUDA_VISIBLE_DEVICES"), card_index(device)
        place = platform.node(), machine.device, *(card if machine.device == "cuda" else ())
        home = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
        self._machine = machine
        name = short(content_digest(repr(place).encode()))
        self._path = state.state_folder(home) / f"qualified-{name}.json"

    def recall(self) -> ProbeResults | None:
        """Any change to the driver, the libraries or the harness calls for new probes."""
        try:
            found = msgspec.json.decode(self._path.read_bytes(), type=ProbeResults)
        except (FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
            return None
        is_current = (found.harness, found.machine) == (harness_digest(), self._machine)
        return found if is_current and found.sandbox and found.passed else None

    def remember(self, found: ProbeResults) -> None:
        with replacing(self._path) as file:
            file.write(msgspec.json.encode(found))

    def forget(self) -> None:
        self._path.unlink(missing_ok=True)
