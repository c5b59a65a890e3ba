"""One call on a CPU: inputs go in, and outputs come out, while the worker is stopped."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from kledger.timing import cheats
from kledger.timing.processes.messages import Call, Called, Prepare, Prepared, Watch
from kledger.timing.processes.worker import WorkerHandle, malformed
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.signature import Signature
from kledger.timing.windows import Turn


@dataclass(frozen=True)
class CallResult:
    turn: Turn
    row_major: list[bool]  # for each output; the reference process now has the outputs
    busy: int | None = None  # on a CPU, the call's CPU time in ns


def require_unchanged(signature: Signature, unchanged: Iterable[bool]) -> None:
    for slot, is_unchanged in zip(signature.inputs, unchanged, strict=True):
        if slot.position not in signature.writable:
            cheats.changed_input(slot.name, is_unchanged)


class CpuExchange:
    times_launches = False

    def __init__(self, worker: WorkerHandle, reference: ReferenceProcess) -> None:
        self._worker, self._reference = worker, reference
        self._values: list[Any] | None = None

    def call(self, watch: Watch) -> CallResult:
        """Call the kernel on the latest inputs."""
        worker, reference = self._worker, self._reference
        processes = worker.processes
        addresses = worker.ask(Prepare(watch), Prepared).inputs
        if len(addresses) != len(reference.inputs.slots):
            raise malformed()
        # CPU time is counted from before the inputs are written until the outputs are read, so it
        # includes work on other cores, and work by a process that has woken itself.
        before = processes.cpu_ns()
        reference.inputs.write_to(processes.pid, addresses)
        is_new = repr(reference.values) != repr(self._values)  # 1 and 1.0 differ
        self._values = reference.values
        worker.send(Call(reference.values if is_new else None))
        with worker.running():
            worker.wait()
        called = worker.receive(Called)
        if not len(called.outputs) == len(called.row_major) == len(reference.outputs.slots):
            raise malformed()
        self._check_inputs(addresses)
        self._poison_inputs(addresses, called.outputs)
        reference.outputs.read_from(processes.pid, called.outputs)
        window, busy = processes.stopped_at - processes.resumed_at, processes.cpu_ns() - before
        each = busy // reference.settings.threads
        turn = Turn(called.ns, max(window, each), max(0, window - each))
        return CallResult(turn, called.row_major, busy)

    def _poison_inputs(self, addresses: list[int], outputs: list[int]) -> None:
        """Otherwise a worker could place an input inside its output, and have us fill it."""
        inputs = self._reference.inputs
        spans = [
            (at, at + s.size) for at, s in zip(outputs, self._reference.outputs.slots, strict=True)
        ]
        for at, (start, slot) in enumerate(zip(addresses, inputs.slots, strict=True)):
            # An output may be an input that was changed in place, or a view of one.
            if not any(start <= low < high <= start + slot.size for low, high in spans):
                inputs.poison_in(self._worker.processes.pid, at, start)

    def _check_inputs(self, addresses: list[int]) -> None:
        signature, inputs = self._reference.signature, self._reference.inputs
        assert signature
        for at, slot in enumerate(signature.inputs):
            if slot.position not in signature.writable:
                pid = self._worker.processes.pid
                cheats.changed_input(slot.name, inputs.is_unchanged_in(pid, at, addresses[at]))
