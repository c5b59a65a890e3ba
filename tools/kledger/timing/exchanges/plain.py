"""One call under the plain timer. The worker copies the tensors itself, and is trusted."""

from kledger.timing.exchanges.cpu import CallResult, require_unchanged
from kledger.timing.processes.messages import Call, Called, Prepare, Prepared, Watch
from kledger.timing.processes.worker import WorkerHandle, malformed
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.windows import Turn


class PlainExchange:
    def __init__(self, worker: WorkerHandle, reference: ReferenceProcess) -> None:
        self._worker, self._reference = worker, reference
        self._late: list[bool] = []

    @property
    def times_launches(self) -> bool:
        return 2 * sum(self._late) > len(self._late)

    def call(self, watch: Watch) -> CallResult:
        """Call the kernel on the latest inputs."""
        worker, signature = self._worker, self._reference.signature
        assert signature
        worker.ask(Prepare(watch), Prepared)
        called = worker.ask(Call(self._reference.values), Called)
        counts = len(called.unchanged), len(called.row_major)
        if counts != (len(signature.inputs), len(signature.outputs)):
            raise malformed()
        require_unchanged(signature, called.unchanged)
        if not watch:
            self._late.append(called.was_late)
        window = worker.processes.stopped_at - worker.processes.resumed_at
        return CallResult(Turn(called.ns, window), called.row_major)
