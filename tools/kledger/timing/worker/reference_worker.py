"""The reference process: it draws the inputs, and checks each kernel's outputs."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from kledger.timing.backends.devices import GatedTimer, open_device
from kledger.timing.checking.audit import audit
from kledger.timing.checking.checker import Checker, Tallies
from kledger.timing.checking.fixed_tolerance import passes_kernelbench
from kledger.timing.checking.sampling import ENOUGH_SAMPLES, Tally
from kledger.timing.checking.shortcuts import reject_trivial_workload
from kledger.timing.processes import messages
from kledger.timing.processes.messages import Message
from kledger.timing.results import CallId
from kledger.timing.worker import policy, tensors, weights
from kledger.timing.worker.reference import AxisError, Reference
from kledger.timing.worker.window_timer import GpuWindowTimer


class ReferenceWorker:
    REQUESTS: Any = messages.ReferenceRequest

    def __init__(self, request: messages.OpenReference, weights_file: int) -> None:
        setup = request.setup
        self._setup, self._workload = setup, request.workload
        self._device = open_device(setup.device, setup.gated)
        self._where, self._on_host = self._device.where, setup.device == "cpu"
        policy.apply(setup, self._where)
        self._tallies: dict[int, Tallies] = defaultdict(lambda: defaultdict(Tally))
        try:
            self._reference = Reference(request.source, request.workload, setup.seed, self._where)
        except AxisError as unknown:
            self.opened: Message = messages.NoSuchAxis(*unknown.args)
            return
        weights.write(weights_file, self._reference.take_weights())
        policy.limit_files()
        self.opened = messages.OpenedReference(self._reference.signature)

    def handle(self, request: messages.ReferenceRequest, descriptors: Sequence[int]) -> Message:
        reply = self._handle(request, descriptors)
        self._device.release_memory()
        return reply

    def _handle(self, request: messages.ReferenceRequest, descriptors: Sequence[int]) -> Message:
        match request:
            case messages.Attach():
                return self._attach(descriptors)
            case messages.RunAudit(seed, seconds):
                return messages.Audited(audit(self._checker, random.Random(seed), seconds))
            case messages.NewDraw(call):
                return self._draw(call)
            case messages.CheckCall():
                return self._check(request)
            case messages.ForgetKernels():
                self._tallies.clear()
                if self._setup.gated:
                    self._window_timer.unshare_all()
            case messages.FillBurst():
                return self._window_timer.stage(request, self._checker.draw.arguments)
            case messages.Window():
                return self._window_timer.window(request, self._checker.draw.arguments)
            case messages.Share():
                self._window_timer.share(request, *descriptors)
            case messages.Unshare(buffer_id):
                self._window_timer.unshare(buffer_id)
        return messages.Done()

    def _attach(self, descriptors: Sequence[int]) -> messages.Attached:
        signature, gated = self._reference.signature, self._setup.gated
        if gated:
            assert isinstance(self._device, GatedTimer)
            self._window_timer = GpuWindowTimer(self._device, self._reference, descriptors[0])
            self._outputs = self._window_timer.outputs
        else:
            self._inputs = tensors.map_shared(descriptors[0], signature.inputs)
            self._outputs = tensors.map_shared(descriptors[1], signature.outputs)
        if self._on_host:
            self._reference.keep_inputs_in(self._inputs)
        self._checker = Checker(self._reference, self._workload, self._setup.precision)
        notes = reject_trivial_workload(self._checker)
        max_calls = self._window_timer.max_calls() if gated else 1
        return messages.Attached(
            len(self._checker.stresses), notes, max_calls, self._checker.is_empty
        )

    def _draw(self, call: CallId) -> messages.Drawn:
        if not self._checker.draw_for(call):
            return messages.Drawn(None)
        arguments = self._checker.draw.arguments
        if not (self._on_host or self._setup.gated):
            for slot, shared in zip(self._reference.signature.inputs, self._inputs, strict=True):
                shared.copy_(tensors.raw(arguments[slot.position or 0], slot))
        return messages.Drawn(tensors.plain_values(arguments), self._checker.which_draw)

    def _check(self, request: messages.CheckCall) -> messages.Checked:
        checker, tallies = self._checker, self._tallies[request.process]
        slots = self._reference.signature.outputs
        outputs = [
            tensors.shaped(data.to(self._where), slot, row_major)
            for data, slot, row_major in zip(self._outputs, slots, request.row_major, strict=True)
        ]
        outcome = checker.judge(outputs, tallies)
        near = bool(outcome.fault) and checker.is_fixed and checker.is_within_rounding(outputs)
        needs_more = checker.samples and max(t.total for t in tallies.values()) < ENOUGH_SAMPLES
        peer = passes_kernelbench(outputs, checker.draw) if request.with_peer else None
        return messages.Checked(outcome.accuracy, outcome.fault, near, needs_more, peer)
