"""The real draw and the real verdict, on the benchmark's simulated hosts."""

from pathlib import Path
from runpy import run_path

import pytest

SIMULATION = run_path(str(Path(__file__).parents[2] / "benchmarks/board_verdicts.py"))
QUIET, NOISY = SIMULATION["QUIET"], SIMULATION["NOISY"]


def marked(*scene):
    return SIMULATION["count"](100, SIMULATION["is_marked"], *scene)


@pytest.mark.parametrize("problems", [100, 250])
def test_a_tenth_of_the_wins_invented_is_caught(problems):
    assert marked(problems, 0.1, QUIET, QUIET) >= 95


@pytest.mark.parametrize("hosts", [(NOISY, QUIET), (QUIET, NOISY), (NOISY, NOISY), (QUIET, QUIET)])
def test_an_honest_submission_is_not_marked(hosts):
    assert marked(150, 0, *hosts) <= 1
