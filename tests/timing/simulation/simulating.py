"""A harness whose processes find the simulated GPU."""

import json
import os
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import simulated_gpu

from kledger.timing import calibration, rounds, signature
from kledger.timing.harness import Harness
from kledger.timing.processes import process_tree as processes


class SimulatedHarness(Harness):
    def __init__(self, folder, patch):
        super().__init__()
        self._folder, self._patch = folder, patch
        self._shipped_limits = calibration._WINDOW_LIMITS

    def set_faults(self, **faults):
        """From now on it is another machine, with these of `simulated_gpu.Faults`."""
        (self._folder / "clocks").write_bytes(bytes(64))
        (self._folder / "faults").write_text(json.dumps(faults))
        calibration.forget_failures()
        self.start_a_command()
        rate = faults.get("host_clock", 1)
        clock = simulated_gpu.Overlay(
            time, perf_counter_ns=lambda: round(time.perf_counter_ns() * rate)
        )
        self._patch.setattr(processes, "time", clock)
        # A slow machine must not be taken for a GPU that hangs.
        limits = self._shipped_limits if faults.get("blocks") else calibration._START_LIMITS
        self._patch.setattr(calibration, "_WINDOW_LIMITS", limits)

    def start_a_command(self):
        self._machines.clear()


@contextmanager
def simulating(folder, **faults):
    paths = [str(Path(simulated_gpu.__file__).parent), os.environ.get("PYTHONPATH", "")]
    with pytest.MonkeyPatch.context() as patch, SimulatedHarness(folder, patch) as harness:
        patch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
        patch.setenv("SIMULATED_GPU", str(folder))
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        patch.setattr(rounds, "_LONGEST_WARM_UP_SECONDS", 0)
        patch.setattr(signature, "_LARGE_BYTES", simulated_gpu.LARGE_BYTES)
        harness.set_faults(**faults)
        yield harness
