"""A contender is left out, by name, where its pin would not mean its kernel."""

from types import SimpleNamespace

import pytest

from kledger.evaluation.staging import libraries
from kledger.evaluation.staging.hosts import Host
from kledger.records.definitions import Implementation, Operation, WorkloadCase
from kledger.standard import catalog, requirements
from kledger.standard.adding import standard_records

RECORDS = standard_records()
KERNELS = {one.name: one for one in RECORDS if isinstance(one, Implementation)}
USUAL = {"torch": "2.13.0+cu130", "triton": "3.7.0", "nvidia-cutlass-dsl": "4.8.0"}


@pytest.mark.parametrize(
    "kernel, installed, variable, words",
    [
        ("rope-flash-attn", {}, None, None),
        ("rope-flash-attn", {"torch": "2.14.1"}, None, "torch<2.14,>=2.2, and this has 2.14.1"),
        ("rope-flash-attn", {"torch": "2.9.0a0+145a3a7.nv25.10"}, None, None),
        ("rmsnorm-flashinfer", {}, None, None),
        ("rmsnorm-flashinfer", {"nvidia-cutlass-dsl": None}, None, "it is not installed"),
        ("rmsnorm-flashinfer", {}, "FLASHINFER_USE_CUDA_NORM", "run another kernel"),
        ("quantise-fp8-flashinfer", {}, None, "needs nvidia-cuda-tileiras"),
        ("linear-cross-entropy-liger", {}, "LIGER_KERNEL_IMPL", "LIGER_KERNEL_IMPL is set"),
        ("rmsnorm-fused", {}, "LIGER_KERNEL_IMPL", None),
    ],
)
def test_what_a_library_needs(monkeypatch, kernel, installed, variable, words):
    def distributions(name):
        version = (USUAL | installed).get(name)
        return [SimpleNamespace(version=version)] if version else []

    monkeypatch.setattr(requirements, "metadata", SimpleNamespace(distributions=distributions))
    monkeypatch.setattr(libraries, "_installed", lambda name, pin: pin)
    if variable:
        monkeypatch.setenv(variable, "1")
    why = libraries.lacking(KERNELS[f"std-{kernel}"])
    assert words in why if words else why is None


def test_each_pinned_library_says_which_torch_it_needs():
    pinned = [one for one in catalog.libraries().values() if one.version]
    assert pinned and all(one.needs[0].startswith("torch") for one in pinned)


@pytest.mark.parametrize(
    "name, architecture, is_refused",
    [("rmsnorm", "sm_75", True), ("softmax", "sm_75", False), ("rmsnorm", "gfx942", False)],
)
def test_a_t4_is_not_asked_to_compile_bfloat16(name, architecture, is_refused):
    [operation] = [r for r in RECORDS if isinstance(r, Operation) and r.name == f"std-{name}"]
    cases = (r for r in RECORDS if isinstance(r, WorkloadCase))
    case = next(one for one in cases if one.operation_digest == operation.digest)
    stage = SimpleNamespace(operation=operation, workload=case)
    why = Host(architecture, True, None).unsuited(stage, KERNELS[f"std-{name}-compiled"])
    assert bool(why) == is_refused
