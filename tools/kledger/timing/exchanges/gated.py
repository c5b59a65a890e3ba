"""Calls through shared GPU memory. The reference process fills it, opens the gate, and times."""

from contextlib import closing, suppress

from kledger.timing.exchanges.cpu import CallResult, require_unchanged
from kledger.timing.exchanges.gate import StreamGate
from kledger.timing.processes import messages, wire
from kledger.timing.processes.messages import (
    Called,
    Done,
    Prepare,
    Prepared,
    Queue,
    QueueKind,
    Watch,
    Windowed,
)
from kledger.timing.processes.worker import WorkerHandle, malformed
from kledger.timing.reference_process import ReferenceProcess
from kledger.timing.results import Failure
from kledger.timing.windows import Turn

# A kernel that synchronises would wait at the gate for ever, so the gate opens after this.
QUEUE_TIMEOUT_SECONDS = 0.1
_LATE_TURNS = 3  # in a row; fewer may be a busy machine, or a module that is loaded late
_BURST_TIMEOUT_FACTOR = 3  # times the expected time to queue a burst's calls


class GatedExchange:
    def __init__(self, worker: WorkerHandle, reference: ReferenceProcess, buffer_id: int) -> None:
        """A kernel keeps its `buffer_id` in every round, so new buffers replace its old ones."""
        assert reference.signature
        self._worker, self._reference = worker, reference
        self._buffer_id = buffer_id
        self._signature = reference.signature
        self._is_shared = self._has_run = self._was_ahead = False
        self._kind: QueueKind = "sample"
        self._calls = 1
        self._late_turns = 0
        self._queueing = 0.0  # seconds, for one call
        self.was_late = False  # in the last window, the gate opened before all was queued

    @property
    def times_launches(self) -> bool:
        """Whether it cannot be queued ahead, and so is called after the gate has opened."""
        return self._late_turns >= _LATE_TURNS

    @property
    def knows_queue_mode(self) -> bool:
        """Whether its calls have shown if it can be queued ahead or not."""
        return self.times_launches or (self._was_ahead and not self._late_turns)

    def call(self, watch: Watch) -> CallResult:
        """Call it on the latest inputs. A first or a watched call waits, so is not queued ahead."""
        ahead, self._has_run = self._has_run and not (self.times_launches or watch), True
        called, window = self._window(self._kind, ahead, watch)
        if ahead and self._kind == "sample":
            self._late_turns = self._late_turns + 1 if self.was_late else 0
            self._was_ahead = True
            self._queueing = window.waited or self._queueing
        require_unchanged(self._signature, window.unchanged)
        count = len(self._signature.outputs)
        if len(called.row_major) != count * self._calls:
            raise malformed()
        row_major = called.row_major[window.checked * count :][:count]
        return CallResult(Turn(called.ns, window.ns), row_major)

    def idle(self, ahead: bool) -> int:
        """The window of a burst whose calls do nothing."""
        window = self._window("idle", ahead)[1]
        self._worker.ask(messages.Review(), messages.Reviewed)
        return window.ns

    def queue_as(self, kind: QueueKind, calls: int) -> None:
        if calls != self._calls:
            self._unshare()
        self._kind, self._calls = kind, calls

    def _window(self, kind: QueueKind, ahead: bool, watch: Watch = None) -> tuple[Called, Windowed]:
        worker, reference = self._worker, self._reference
        values = [reference.values]
        try:
            self._share()
            if self._calls > 1:
                stage = messages.FillBurst(self._buffer_id, kind == "idle")
                values = reference.worker.ask(stage, messages.FilledBurst).values
            worker.ask(Prepare(watch), Prepared)
            number = next(reference.window_numbers)
            worker.send(Queue(number, kind, ahead, values))
            expected = 0 if kind == "sample" else self._calls * self._queueing
            timeout = QUEUE_TIMEOUT_SECONDS + _BURST_TIMEOUT_FACTOR * expected
            window = self._run_both(messages.Window(self._buffer_id, number, timeout))
            self.was_late = window.waited is None
            return worker.receive(Called), window
        except Failure:
            self._is_shared = False  # its process is about to be ended
            with suppress(Failure):  # if the reference process failed, its next request shows it
                reference.worker.ask(messages.Unshare(self._buffer_id), Done)
            raise
        finally:
            if self._signature.is_large:  # so that only one worker at a time holds the tensors
                self._unshare()

    def _run_both(self, request: messages.Window) -> Windowed:
        reference = self._reference.worker
        reference.send(request)
        with reference.running():
            try:
                with self._worker.running():
                    self._worker.wait()
            finally:
                self._reference.cancel_page.words.done = request.number
                reference.processes.ignore_new_processes()
                reference.wait()
                window = reference.receive(Windowed)
        return window

    def _share(self) -> None:
        if self._is_shared:
            return
        # The descriptor goes straight between the two workers: the supervisor accepts none.
        ours, theirs = wire.pair()
        with ours, theirs, closing(StreamGate.new()) as gate:
            share = messages.Share(self._buffer_id, self._calls)
            self._reference.worker.ask(share, Done, [gate.descriptor, ours.fileno()])
            self._worker.ask(messages.Map(self._calls), Done, [gate.descriptor, theirs.fileno()])
        self._is_shared = True

    def _unshare(self) -> None:
        if self._is_shared:
            self._is_shared = False
            self._reference.worker.ask(messages.Unshare(self._buffer_id), Done)
            with suppress(Failure):  # it is closed, or its next request will show the failure
                self._worker.ask(messages.Unmap(), Done)
