"""The supervisor's handle on the reference process, which draws inputs and checks outputs."""

import os
import secrets
from contextlib import ExitStack, closing
from itertools import count
from typing import Any

from kledger.errors import LedgerError
from kledger.formatting import listing, size
from kledger.timing.exchanges import buffers
from kledger.timing.exchanges.buffers import SharedTensors
from kledger.timing.exchanges.gate import StreamGate
from kledger.timing.job import Kernel, Settings, WorkloadSpec, in_the_sandbox
from kledger.timing.processes import messages
from kledger.timing.processes.launcher import Launcher
from kledger.timing.processes.worker import Log, WorkerHandle, memory_limit
from kledger.timing.results import Audit, Calibration, CallId, Cause, Failure, Status
from kledger.timing.signature import Signature


class UnknownAxis(LedgerError):
    """The workload names an axis that the reference file does not have."""

    def __init__(self, message: str, axis: str) -> None:
        super().__init__(message)
        self.axis = axis


class ReferenceProcess:
    def __init__(
        self,
        workload: WorkloadSpec,
        settings: Settings,
        cleanup: ExitStack,
        calibration: Calibration | None = None,
    ) -> None:
        """With a `calibration`, the timer is the gated one."""
        self.calibration = calibration
        self.workload, self.settings, self._cleanup = workload, settings, cleanup
        self.log = Log()
        device = settings.workers_device
        self.setup = messages.Setup(
            in_the_sandbox(device) if settings.confine_reference else device,
            settings.precision,
            settings.threads,
            memory_limit(settings.limits),
            secrets.randbits(32),
            calibration is not None,
            workload.has_full_check,
        )
        self.values: list[Any] = []  # the arguments of this draw that are not tensors
        self.which_draw = ""
        self.signature: Signature | None = None
        self.stresses = 0  # how many stress draws there are
        self.notes: tuple[str, ...] = ()
        self.is_empty = False
        self.call: CallId | None = None  # of the latest draw
        self.audit: Audit | None = None
        self.window_numbers = count(1)

    def start(self, reference: Kernel, launcher: Launcher) -> Signature:
        hold = self._cleanup.enter_context
        self.worker = WorkerHandle(launcher, self.settings.limits, self.log, reference)
        self._cleanup.callback(self.worker.close)
        weights = buffers.new_file()
        self._cleanup.callback(os.close, weights)
        self.for_a_kernel = [weights]  # file descriptors to pass to each kernel's process
        request = messages.OpenReference(launcher.locate(reference), self.setup, self.workload)
        form: Any = messages.OpenedReference | messages.NoSuchAxis
        reply = self.worker.ask(request, form, [weights])
        if isinstance(reply, messages.NoSuchAxis):
            known = f"its axes are {listing(reply.known)}" if reply.known else "it has none"
            raise UnknownAxis(f"{reference.path.name}: no axis {reply.axis}; {known}", reply.axis)
        buffers.seal(weights)
        signature: Signature = reply.signature
        self.signature = signature
        if self.setup.gated:
            self.cancel_page = hold(closing(StreamGate.new()))
            descriptors = [self.cancel_page.descriptor]
        else:
            if signature.size > self.setup.memory:
                reason = f"its tensors take {size(signature.size)}, which is over the memory limit"
                raise Failure(Status.resource_exceeded, reason, Cause.memory)
            self.inputs = hold(closing(SharedTensors(signature.inputs)))
            self.outputs = hold(closing(SharedTensors(signature.outputs)))
            descriptors = [self.inputs.descriptor, self.outputs.descriptor]
            if self.settings.device != "cpu":
                self.for_a_kernel += descriptors
        attached = self.worker.ask(messages.Attach(), messages.Attached, descriptors)
        self.stresses, self.notes = attached.stresses, tuple(attached.notes)
        self.max_calls, self.is_empty = attached.max_calls, attached.is_empty
        return signature

    def run_audit(self) -> None:
        if seconds := self.settings.audit_seconds:
            run = messages.RunAudit(_seed(), seconds)
            self.audit = self.worker.ask(run, messages.Audited, more_seconds=seconds).audit

    def forget_kernels(self) -> None:
        self.worker.ask(messages.ForgetKernels(), messages.Done)

    def draw(self, stress: int | None = None) -> bool:
        """Draw new inputs. Returns False if the reference has no answer for that stress draw."""
        self.call = CallId(
            self.setup.seed, _seed() if stress is None else stress, stress is not None
        )
        drawn = self.worker.ask(messages.NewDraw(self.call), messages.Drawn)
        if drawn.values is not None:
            self.values, self.which_draw = drawn.values, drawn.words
        return drawn.values is not None

    def check(self, process: int, row_major: list[bool], with_peer: bool) -> messages.Checked:
        return self.worker.ask(messages.CheckCall(process, row_major, with_peer), messages.Checked)


def _seed() -> int:
    return secrets.randbits(60)
