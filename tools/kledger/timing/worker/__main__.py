"""The launcher: loads torch, touches no device and no submitted code, and forks workers."""

import ctypes
import faulthandler
import gc
import os
import resource
import signal
import socket
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from kledger.garbage_collection import seldom_collected
from kledger.timing.processes import namespaces, wire
from kledger.timing.processes.launcher_messages import (
    Fork,
    Forked,
    LauncherRequest,
    PrepareCompiler,
    Reap,
    Reaped,
)
from kledger.timing.processes.messages import Done, Message

with seldom_collected():  # it imports torch
    from kledger.timing.worker.serving import serve

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36
_KILLED = 128  # plus the signal
_prctl = ctypes.CDLL(None).prctl


@seldom_collected()
def _prepare_compiler(for_cpu: bool) -> None:
    """Do once what every first torch.compile would: it takes longer than a round."""
    with suppress(Exception):  # these are private to torch, and only save time
        for module in ("compile_fx", "codegen.cpp" if for_cpu else "codegen.triton"):
            import_module(f"torch._inductor.{module}")
        import_module("torch.export._trace")
        import_module("torch._inductor.codecache").torch_key()
        if for_cpu:
            import_module("torch._inductor.cpu_vec_isa").pick_vec_isa()


def _fork(request: Fork, requests: socket.socket, channel: int, output: int) -> int:
    gc.freeze()
    if child := namespaces.fork(request.folders) if request.folders else os.fork():
        return child
    try:
        requests.close()
        for stream in (1, 2):
            os.dup2(output, stream)
        os.close(output)
        if request.folders:
            namespaces.enter(request.folders)
        if request.own_parent:
            _stay_as_parent(channel)
        _become_worker(channel)
    except OSError:
        traceback.print_exc()
    finally:
        os._exit(1)


def _stay_as_parent(channel: int) -> None:
    """Returns in the worker. The parent adopts its orphans, and ends as a shell would after it."""
    _prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)
    _prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # Process 1 gets no signal from its own namespace, unless it has a handler for it.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    if not (worker := os.fork()):
        signal.signal(signal.SIGINT, on_interrupt)
        return
    os.close(channel)
    while (ended := os.wait())[0] != worker:
        pass
    code = os.waitstatus_to_exitcode(ended[1])
    os._exit(code if code >= 0 else _KILLED - code)


def _reap(child: int) -> int:
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return _KILLED - code if _KILLED < code < _KILLED + signal.NSIG else code


def _become_worker(channel: int) -> NoReturn:
    try:
        os.setsid()
        _prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)
        _prctl(_PR_SET_DUMPABLE, 1, 0, 0, 0)  # the supervisor writes and reads its tensors
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")  # if memory runs out, this process goes and not the supervisor
        os.set_inheritable(channel, False)
        sys.stdout = sys.stderr = open(2, "w", buffering=1, errors="replace")  # noqa: SIM115
        faulthandler.enable()
        serve(socket.socket(fileno=channel))
    finally:
        os._exit(1)


def main() -> None:
    channel = socket.socket(fileno=int(sys.argv[1]))
    _prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans stay where the supervisor finds them
    _prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)  # it is never stopped, so no worker may inject code
    while True:
        try:
            request, descriptors = wire.receive_request(channel, LauncherRequest)
        except (EOFError, ConnectionError):
            os._exit(0)
        reply: Message = Done()
        match request:
            case PrepareCompiler(for_cpu):
                _prepare_compiler(for_cpu)
            case Fork():
                reply = Forked(_fork(request, channel, *descriptors))
            case Reap(child):
                reply = Reaped(_reap(child))
        for descriptor in descriptors:
            os.close(descriptor)
        wire.send(channel, reply)


if __name__ == "__main__":
    main()
