"""A worker's main loop: answer each request with its result or a failure."""

import socket
from collections.abc import Sequence
from typing import Any

from kledger.timing.backends.devices import describe
from kledger.timing.processes import messages, wire
from kledger.timing.processes.messages import Failed, Message
from kledger.timing.results import Failure
from kledger.timing.worker import loading, policy
from kledger.timing.worker.cpu_worker import CpuWorker
from kledger.timing.worker.errors import failure_from
from kledger.timing.worker.gated_worker import GatedWorker
from kledger.timing.worker.kernel_worker import KernelWorker
from kledger.timing.worker.plain_worker import PlainWorker
from kledger.timing.worker.reference_worker import ReferenceWorker
from kledger.timing.worker.shapes import trace_shapes


def serve(channel: socket.socket) -> None:
    channel.send(b"hello")
    worker: KernelWorker[Any] | ReferenceWorker | None = None
    folder = ""
    while True:
        expected = worker.REQUESTS if worker else messages.FirstRequest
        request, descriptors = wire.receive_request(channel, expected)
        try:
            if worker:
                reply = worker.handle(request, descriptors)
            else:
                folder = request.source.folder if hasattr(request, "source") else ""
                worker, reply = _open(request, descriptors)
            wire.send(channel, reply)
        except (Exception, SystemExit) as error:
            failure = (
                error if isinstance(error, Failure) else failure_from(error, folder, not worker)
            )
            reason = failure.reason.encode(errors="replace").decode()
            wire.send(channel, Failed(failure.status, reason, failure.cause))


def _open(request: messages.FirstRequest, descriptors: Sequence[int]) -> tuple[Any, Message]:
    match request:
        case messages.Describe(device):
            return None, describe(device)
        case messages.TraceShapes(source):
            return None, trace_shapes(source)
        case messages.Load(source):
            policy.limit_files()
            loading.load(source, {})
            return None, messages.Done()
        case messages.OpenReference():
            worker: KernelWorker[Any] | ReferenceWorker = ReferenceWorker(request, descriptors[0])
        case _ if request.setup.device == "cpu":
            worker = CpuWorker(request, *descriptors)
        case _:
            worker = (GatedWorker if request.setup.gated else PlainWorker)(request, *descriptors)
    return worker, worker.opened
