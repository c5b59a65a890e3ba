"""A worker's main loop: answer each request with its result or a failure."""

import socket
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from kledger.timing.backends.devices import describe
from kledger.timing.processes import messages, wire
from kledger.timing.processes.messages import Failed, Message
from kledger.timing.results import Cause, Failure, Status
from kledger.timing.worker import loading, policy
from kledger.timing.worker.cpu_worker import CpuWorker
from kledger.timing.worker.gated_worker import GatedWorker
from kledger.timing.worker.kernel_worker import KernelWorker
from kledger.timing.worker.plain_worker import PlainWorker
from kledger.timing.worker.reference_worker import ReferenceWorker
from kledger.timing.worker.shapes import trace_shapes

_COMPILERS = ("torch._dynamo", "torch._inductor", "triton.compiler", "triton.runtime.errors")
# These come as a plain RuntimeError, so only the message identifies them.
_OUT_OF_MEMORY = (
    "can't allocate memory",
    "Cannot allocate memory",
    "std::bad_alloc",
    "out of memory",
    "_ALLOC_FAILED",
    "_ALLOCATION_FAILED",
    "_OUT_OF_MEMORY",
)
_LONGEST_REASON = 600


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
            failure = error if isinstance(error, Failure) else _failure(error, folder, not worker)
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


def _failure(error: BaseException, folder: str, loading: bool) -> Failure:
    reason = _explain(error, folder)
    exhausted = isinstance(error, MemoryError | torch.cuda.OutOfMemoryError)
    if exhausted or any(words in str(error) for words in _OUT_OF_MEMORY):
        return Failure(Status.resource_exceeded, reason, Cause.memory)
    builds = loading or type(error).__module__.startswith(_COMPILERS)
    cause = Cause.missing_module if isinstance(error, ModuleNotFoundError) else None
    return Failure(Status.compile_error if builds else Status.runtime_error, reason, cause)


def _explain(error: BaseException, folder: str) -> str:
    """Log the traceback without the harness's frames, and give the kernel's last line in it."""
    report = traceback.TracebackException.from_exception(error)
    harness = Path(__file__).parents[1]
    report.stack[:] = [f for f in report.stack if not Path(f.filename).is_relative_to(harness)]
    print("".join(report.format()), end="")
    places = [
        f"{Path(frame.filename).name}:{frame.lineno}: "
        for frame in report.stack
        if Path(frame.filename).is_relative_to(folder) and "site-packages" not in frame.filename
    ]
    text = str(error).strip().partition("\n")[0]
    return f"{''.join(places[-1:])}{type(error).__name__}: {text}"[:_LONGEST_REASON]
