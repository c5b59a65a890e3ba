"""The launcher: loads torch, touches no device and no submitted code, and forks workers."""

import ctypes
import faulthandler
import gc
import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from kledger.timing.processes import wire
from kledger.timing.processes.launcher_messages import (
    Fork,
    Forked,
    LauncherRequest,
    PrepareCompiler,
    Reap,
    Reaped,
)
from kledger.timing.processes.messages import Done, Message
from kledger.timing.worker.serving import serve

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_CHILD_SUBREAPER = 36
_prctl = ctypes.CDLL(None).prctl


def _prepare_compiler(for_cpu: bool) -> None:
    """Do once what every first torch.compile would: it takes longer than a round."""
    with suppress(Exception):  # these are private to torch, and only save time
        for module in ("compile_fx", "codegen.cpp" if for_cpu else "codegen.triton"):
            import_module(f"torch._inductor.{module}")
        import_module("torch.export._trace")
        import_module("torch._inductor.codecache").torch_key()
        if for_cpu:
            import_module("torch._inductor.cpu_vec_isa").pick_vec_isa()


def _become_worker(channel: int, output: int) -> NoReturn:
    try:
        os.setsid()
        _prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL), 0, 0, 0)
        _prctl(_PR_SET_DUMPABLE, 1, 0, 0, 0)  # the supervisor writes and reads its tensors
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")  # if memory runs out, this process goes and not the supervisor
        for stream in (1, 2):
            os.dup2(output, stream)
        os.close(output)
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
                gc.freeze()
                if not (child := os.fork()):
                    channel.close()
                    _become_worker(*descriptors)
                reply = Forked(child)
            case Reap(child):
                reply = Reaped(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
        for descriptor in descriptors:
            os.close(descriptor)
        wire.send(channel, reply)


if __name__ == "__main__":
    main()
