"""Every standard operation on a CPU: its records are true, and its check tells right from lazy."""

import random
import runpy
from functools import partial

import pytest
import torch
from checking_trial import checker_for, faults
from lazy_kernels import LAZY

from kledger.hardware.architectures import runs_on
from kledger.hardware.dtypes import canonical_dtype, torch_name
from kledger.records.definitions import WorkloadCase
from kledger.standard.catalog import standards
from kledger.standard.operation_records import operation_record, workload_records
from kledger.timing.checking.audit import audit
from kledger.timing.checking.checker import _widths
from kledger.timing.worker.tensors import flatten

pytestmark = pytest.mark.usefixtures("as_in_a_worker")
each_standard = pytest.mark.parametrize("standard", standards(), ids=lambda one: one.folder)


def called_as_by_the_harness(kernel, checker):
    signature = checker.reference.signature

    def call(*arguments):
        given = list(arguments)
        for slot in signature.inputs:
            given[slot.position] = given[slot.position].clone().requires_grad_(slot.requires_grad)
        with torch.set_grad_enabled(signature.gradients):
            outputs = [output.detach() for output in flatten(kernel(*given))]
        assert forms(outputs) == forms(checker.draw.expected)
        for at in {slot.position for slot in signature.inputs} - signature.writable:
            assert given[at].equal(arguments[at])
        return outputs

    return call


def forms(tensors):
    return [(tuple(one.shape), canonical_dtype(str(one.dtype))) for one in tensors]


@each_standard
def test_it_passes_the_audit_and_its_cpu_contenders_pass_and_lazy_kernels_fail(standard, tmp_path):
    checker = checker_for(tmp_path, standard.source().content.decode())
    found = audit(checker, random.Random(0), float("inf"))
    assert (found.unseen, found.undecided, checker.why_no_truth) == ((), (), None)
    assert_only_lazy_kernels_fail(standard, checker)


def assert_only_lazy_kernels_fail(standard, checker):
    honest = ["reference"] + [
        stem
        for stem, one in standard.contenders.items()
        if one.library == "torch" and runs_on(one.architectures, "x86_64", gpu=False)
    ]
    kernels = {stem: runpy.run_path(str(standard.path(stem)))["run"] for stem in honest}
    lazy = LAZY[standard.folder]
    kernels |= {name: partial(kernel, kernels["reference"]) for name, kernel in lazy.items()}
    failed = faults(checker, {n: called_as_by_the_harness(k, checker) for n, k in kernels.items()})
    assert lazy and sorted(failed) == sorted(lazy), failed


@pytest.mark.parametrize("name", ["cross-entropy", "linear-cross-entropy"])
def test_a_float32_loss_does_not_send_a_large_workload_to_float64(name, tmp_path, monkeypatch):
    monkeypatch.setattr("kledger.timing.signature._LARGE_BYTES", 0)
    [standard] = [one for one in standards() if one.folder == name]
    checker = checker_for(tmp_path, standard.source().content.decode())
    assert _widths(checker.reference) == [torch.float32]
    assert_only_lazy_kernels_fail(standard, checker)


@each_standard
def test_its_records_state_the_tensors_of_its_reference_at_every_shape(standard):
    reference, operation = (
        runpy.run_path(str(standard.path("reference"))),
        operation_record(standard),
    )
    saved = reference.get("KLEDGER_CHECK", {}).get("saved")

    def arguments(workload):
        dtype = getattr(torch, torch_name(standard.dtype))
        drawn = reference["get_inputs"](**workload.axes, dtype=dtype)
        return [*drawn, saved(*drawn)] if saved else drawn

    small, *large = (r for r in workload_records(standard, operation) if type(r) is WorkloadCase)
    with torch.device("meta"):
        for workload in (small, *large):
            drawn = filter(torch.is_tensor, arguments(workload))
            assert forms(drawn) == [(one.shape, one.dtype) for one in workload.tensors]

    sizes = operation.axis_values(small.axes)
    stated = [
        (tuple(sizes.get(n, n) for n in one.shape), one.dtype or standard.dtype)
        for one in standard.outputs.values()
    ]
    with torch.enable_grad():
        assert forms(flatten(reference["run"](*arguments(small)))) == stated


def test_the_costs_of_ragged_work_are_those_of_every_draw():
    by_folder = {one.folder: one for one in standards()}
    decode, moe = by_folder["attention-decode"], by_folder["moe"]
    get_inputs = runpy.run_path(str(decode.path("reference")))["get_inputs"]
    for axes in decode.all_shapes.values():
        lengths = get_inputs(**axes | {"heads": 1, "kv_heads": 1, "head_dim": 1})[-1]
        assert lengths.sum() == operation_record(decode).axis_values(axes)["cached"]
    routing = runpy.run_path(str(moe.path("reference")))["routing"]
    for axes in moe.all_shapes.values():
        chosen, _ = routing(axes["tokens"], axes["experts"], axes["top_k"])
        assert len(chosen.unique()) == min(axes["experts"], chosen.numel())
