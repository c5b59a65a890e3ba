"""One call of a kernel in this very process, where a debugger or a sanitizer can see it."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path

from kledger.timing import cheats
from kledger.timing.backends.devices import describe, open_device
from kledger.timing.checking.checker import Checker
from kledger.timing.checking.rows import is_identical
from kledger.timing.checking.sampling import Tally
from kledger.timing.checking.shortcuts import reject_trivial_workload
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.processes.builds import Builds
from kledger.timing.processes.messages import KernelLocation, OpenKernel, Setup
from kledger.timing.processes.worker import memory_limit
from kledger.timing.results import CallId, Failure, Status
from kledger.timing.worker import policy, tensors
from kledger.timing.worker.guard_bands import FILLS
from kledger.timing.worker.kernel import LoadedKernel
from kledger.timing.worker.reference import Reference


def replay(
    reference_file: Path,
    kernel: Kernel,
    workload: WorkloadSpec,
    settings: Settings,
    call: CallId,
    scratch: Path,
    guarded: bool,
) -> None:
    """Raises `Failure` if the call is wrong, and lets the kernel's own exceptions through."""
    name = settings.device
    if name == "auto":
        name = "cuda" if describe(name).card else "cpu"
    device, memory = open_device(name, gated=False), memory_limit(settings.limits)
    how = name, settings.precision, settings.threads, memory, call.weights
    setup = Setup(*how, full_check=workload.has_full_check)
    policy.apply(setup, device.where)
    with closing(Builds(scratch)) as builds:

        def locate(one: Kernel) -> KernelLocation:
            folder = (one.tree or one.path.parent).absolute()
            return KernelLocation(
                str(one.path.absolute()), str(folder), str(builds.folder_for(one))
            )

        reference = Reference(
            locate(Kernel("", reference_file)), workload, setup.seed, device.where
        )
        checker, signature = Checker(reference, workload, setup.precision), reference.signature
        reject_trivial_workload(checker)
        is_known = not call.is_stress or call.draw < len(checker.stresses)
        if not (is_known and checker.draw_for(call)):
            raise Failure(Status.invalid_reference, f"this workload has no call {call}")
        request = OpenKernel(locate(kernel), setup, signature, kernel.symbol, False, {}, guarded)
        loaded = LoadedKernel(request, reference.take_weights(), device.where, device.finish)
        for _ in range(len(FILLS) if guarded else 1):
            _call(loaded, checker, guarded)


def _call(loaded: LoadedKernel, checker: Checker, guarded: bool) -> None:
    drawn, signature = checker.draw.arguments, checker.draw.signature
    arguments = list(drawn)
    for slot, own in zip(signature.inputs, loaded.inputs(), strict=True):
        tensors.raw(own, slot).copy_(tensors.raw(drawn[slot.position or 0], slot))
        arguments[slot.position or 0] = tensors.as_input(own, slot)
    loaded.caller.prepare()
    call = loaded.call_guarded if guarded else loaded.caller
    outputs = [one.detach() for one in call(arguments)]
    if overrun := loaded.findings()["overrun"]:
        raise Failure(Status.policy_violation, f"{overrun}. {checker.which_draw}")
    for slot in signature.inputs:
        if (at := slot.position or 0) not in signature.writable:
            cheats.changed_input(slot.name, is_identical(arguments[at].detach(), drawn[at]))
    if fault := checker.judge(outputs, defaultdict(Tally)).fault:
        raise Failure(Status.incorrect_numerical, fault)
