"""Whose fault a failure is, with real kernels."""

from contextlib import closing
from pathlib import Path

import pytest

from kledger.evaluation.batch import faults
from kledger.evaluation.batch.jobs import DeviceLost, Job, Source
from kledger.evaluation.batch.judge import Judge
from kledger.evaluation.problems import Problem
from kledger.timing.job import Settings, WorkloadSpec
from kledger.timing.processes import builds

REFERENCE = "import torch\ndef get_inputs(): return [torch.randn(64)]\ndef run(x): return x * 3\n"
RIGHT = "def run(x): return x * 3\n"
FULL = "raise OSError(28, 'No space left on device')"


@pytest.fixture(scope="module")
def judge():
    with closing(Judge(Settings("cpu", check_only=True, quick=True))) as held:

        def run(*texts, reference=REFERENCE):
            sources = tuple(Source(at, "x.py", text.encode()) for at, text in enumerate(texts))
            job = Job("p", Problem(Path("p.py"), WorkloadSpec()), reference.encode(), "", sources)
            return sorted(held.judge(job), key=lambda result: result.sample)

        yield run


def once(mark, statement):
    """Source that runs `statement` only the first time that it is loaded."""
    return f"import os\nif not os.path.exists('{mark}'):\n  os.mkdir('{mark}')\n  {statement}\n"


def test_only_what_may_be_the_machines_gets_a_second_try(judge, tmp_path):
    statements = FULL, "os.kill(os.getpid(), 9)", "os.abort()", "raise ValueError"
    found = judge(*(once(tmp_path / str(at), one) + RIGHT for at, one in enumerate(statements)))
    assert [one.status for one in found] == ["passed", "passed", "runtime_error", "compile_error"]


def test_a_sample_cannot_talk_its_way_out_of_the_count(judge):
    claim = "from kledger.timing.results import *\nraise Failure(Status.{}, 'not my fault')"
    found = judge(FULL, claim.format("invalid_reference"), claim.format("incomplete_evidence"))
    assert [one.status for one in found] == ["compile_error", "runtime_error", "runtime_error"]


@pytest.mark.parametrize(
    ("has_it", "status"), [(True, "compile_error"), (None, "incomplete_evidence")]
)
def test_a_missing_compiler_is_the_machines_fault(judge, monkeypatch, has_it, status):
    monkeypatch.setattr(faults, "find_spec", lambda name: has_it)
    found = judge("raise ImportError(\"No module named 'triton'\")", "import made_up_by_the_model")
    assert [one.status for one in found] == [status, "compile_error"]


def test_a_reference_is_refused_only_if_it_fails_alone(judge, tmp_path):
    [found] = judge(RIGHT, reference=once(tmp_path / "mark", FULL) + REFERENCE)
    assert found.passed
    for texts in ([RIGHT], []):
        [found] = judge(*texts, reference="def run(x): return x")
        assert found.status == "invalid_reference" and "get_inputs" in found.reason
    assert judge() == []


def test_a_sample_that_fills_the_disk_costs_only_itself(judge, monkeypatch):
    def full_disk():
        return next(builds._home().glob("*/junk"), None)

    monkeypatch.setattr(faults, "full_disk", full_disk)
    fill = "import os\nopen(os.environ['TORCH_EXTENSIONS_DIR'] + '/junk', 'w').write('x')\n"
    victim = f"import glob\nassert not glob.glob('{builds._home()}/*/junk')\n{RIGHT}"
    assert [one.status for one in judge(fill + FULL, victim)] == ["compile_error", "passed"]
    assert not full_disk()


def test_a_disk_that_stays_full_is_no_samples_failure(judge, monkeypatch):
    monkeypatch.setattr(faults, "_FULL_BELOW_BYTES", float("inf"))
    with pytest.raises(DeviceLost, match="is full"):
        judge("raise RuntimeError('Error building extension')")
