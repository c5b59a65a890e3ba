from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from textwrap import dedent

import pytest
import torch

from kledger.timing import harness as harness_module
from kledger.timing import job
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Limits, Settings, WorkloadSpec

# The least that gives every kind of result. The limit is one that no load on the machine reaches.
QUICK = Settings("cpu", budget_seconds=0, rounds=2, round_seconds=0, limits=Limits(600))
PRELUDE = "import gc, os, sys, threading, time\nimport torch\n"


@pytest.fixture(scope="session")
def harness():
    with Harness() as shared:
        yield shared


@pytest.fixture
def quick_commands(monkeypatch, harness):
    """Commands use the shared harness, and take the fewest samples."""
    monkeypatch.setattr(harness_module, "Harness", lambda: nullcontext(harness))
    monkeypatch.setattr(job, "Settings", partial(job.Settings, round_seconds=0))


@pytest.fixture(scope="session")
def write_kernel(tmp_path_factory):
    def write(name, source):
        path = tmp_path_factory.mktemp("kernel") / f"{name}.py"
        path.write_text(PRELUDE + dedent(source))
        return path

    return write


class Race:
    """A measurement whose results are found by name."""

    def __init__(self, measurement):
        self.measurement, self.baseline = measurement, measurement.baseline

    def __getitem__(self, name):
        return next(one for one in self.measurement.results if one.implementation.name == name)

    def assert_passed(self, *names):
        for result in (self.baseline, *map(self.__getitem__, names)):
            assert result.status == "passed", (
                result.implementation.name,
                result.reason,
                result.log,
            )
            assert all(result.samples)

    def assert_failed(self, name, status, words=""):
        result = self[name]
        assert (result.status, result.samples, result.speedup) == (status, (), None), result.reason
        assert words in result.reason


@pytest.fixture(scope="session")
def race(harness, write_kernel):
    """Time kernels, given as source text by name, against a reference given likewise."""

    def run(reference, kernels=(), workload=None, compiled=(), on=harness, **settings):
        entered = [
            Kernel(name, write_kernel(name, source), compiled=name in compiled)
            for name, source in dict(kernels).items()
        ]
        path = write_kernel("reference", reference)
        return Race(
            on.measure(path, entered, workload or WorkloadSpec(), replace(QUICK, **settings))
        )

    return run


@pytest.fixture(scope="module")
def as_in_a_worker():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with torch.no_grad():
        yield
    torch.set_num_threads(threads)
