from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from runner_lab import H100

from kledger.runner.inspection import condition_checks, device_check
from kledger.timing import job
from kledger.timing.results import Conditions, KernelResult, Measurement, Status, Stop


def outcomes(floor=0.01, status=Status.passed, **seen):
    baseline = KernelResult(job.Kernel("probe", Path()), status)
    conditions = Conditions(**seen)
    found = Measurement(
        job.WorkloadSpec(), job.Settings(), H100, datetime.now(UTC), baseline, (), Stop.tight
    )
    checks = condition_checks(replace(found, noise_floor=floor, conditions=conditions))
    return {check.name: check.outcome for check in checks if check.outcome != "ok"}


@pytest.mark.parametrize(
    ("seen", "faults"),
    [
        ({}, {}),
        ({"other_tenants": 2}, {"tenants": "failed"}),
        ({"tenants_unknown": True}, {"tenants": "warning"}),
        ({"throttling": ("heat",)}, {"clocks": "warning"}),
        ({"floor": 0.05}, {"noise": "warning"}),
        ({"floor": 0.2}, {"noise": "failed"}),
        ({"floor": None, "status": Status.runtime_error}, {"noise": "failed"}),
    ],
)
def test_a_gpus_conditions(seen, faults):
    assert outcomes(**seen) == faults


def test_a_host_with_no_gpu_passes_only_if_the_cpu_is_asked_for():
    cpu = replace(H100, device="cpu")
    found = [
        device_check(*given).outcome for given in ((H100, "auto"), (cpu, "auto"), (cpu, "cpu"))
    ]
    assert found == ["ok", "failed", "ok"]
