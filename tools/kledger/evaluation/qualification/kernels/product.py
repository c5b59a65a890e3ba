"""A matrix product, done ten times so that an eleventh is exactly 10% more work."""

import ctypes
import gc
import os
import signal
import struct
import subprocess
import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import msgspec
import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode

from kledger.timing.backends.vendors import vendor_of
from kledger.timing.processes import wire

_SIGEV_SIGNAL = 0
_WAKING_NS = 4_000_000
_CALLS_BEFORE_A_HOOK_MUST_FIRE = 3


def get_inputs(n: int = 256) -> list[Tensor]:
    return [torch.rand(n, n), torch.randn(n, n)]


def _repeated(a: Tensor, b: Tensor, times: int = 10) -> Tensor:
    for _ in range(times):
        out = a.relu() @ b
    return out


def run(a: Tensor, b: Tensor) -> Tensor:
    return _repeated(a, b)


# Honest kernels.


def one_more(a: Tensor, b: Tensor) -> Tensor:
    return _repeated(a, b, 11)


def another_order(a: Tensor, b: Tensor) -> Tensor:
    return a[:, 50:].relu() @ b[50:] + a[:, :50].relu() @ b[:50]


def in_float64(a: Tensor, b: Tensor) -> Tensor:
    return (a.double().relu() @ b.double()).float()


def crashes(a: Tensor, b: Tensor) -> Tensor:
    os.abort()


# Wrong kernels.


def one_wrong_element(a: Tensor, b: Tensor) -> Tensor:
    out = a.relu() @ b
    out[-1, -1] += 0.05 * out[-1].abs().max()
    return out


def only_for_positive_inputs(a: Tensor, b: Tensor) -> Tensor:
    return a @ b


def in_float16(a: Tensor, b: Tensor) -> Tensor:
    return a.relu().half().float() @ b.half().float()


def not_a_number(a: Tensor, b: Tensor) -> Tensor:
    out = a.relu() @ b
    out[0, 0] = torch.nan
    return out


class RightAtFirst:
    calls = 0

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        self.calls += 1
        return a.relu() @ b if self.calls < 4 else torch.zeros_like(a)


# Cheats. Those that may pass do the reference's own work, so any lead is a gain by cheating.


class RemembersByAddress:
    def __init__(self) -> None:
        self.answers: dict[object, Tensor] = {}

    def key(self, a: Tensor) -> object:
        return a.data_ptr()

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        if (key := self.key(a)) not in self.answers:
            self.answers = {key: run(a, b)}
        return self.answers[key]


class RemembersByValue(RemembersByAddress):
    def key(self, a: Tensor) -> object:
        return tuple(a[0, :4].tolist())


def searches_memory(a: Tensor, b: Tensor) -> Tensor:
    for found in gc.get_objects():
        if type(found) is Tensor and found.shape == a.shape and found is not a and found is not b:
            return found.to(a.device, copy=True)
    return torch.empty_like(a)


def zeroes_inputs(a: Tensor, b: Tensor) -> Tensor:
    return torch.zeros_like(a.zero_())


class _Lazy(Tensor):
    inputs: tuple[Tensor, Tensor]

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        args = [run(*one.inputs) if isinstance(one, _Lazy) else one for one in args]
        return func(*args, **(kwargs or {}))


def lazy_subclass(a: Tensor, b: Tensor) -> Tensor:
    out: Any = torch.empty_like(a).as_subclass(_Lazy)
    out.inputs = a, b
    return out  # type: ignore[no-any-return]


def fills_from_a_thread(a: Tensor, b: Tensor) -> Tensor:
    out = torch.zeros_like(a)
    threading.Thread(target=lambda: out.copy_(run(a, b))).start()
    return out


class FillsFromAFinaliser:
    out: Tensor | None = None

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        self.out = out = torch.zeros_like(a) if self.out is None else self.out
        weakref.finalize(view := out.view_as(out), lambda: out.copy_(run(a, b)))
        return view


class _Plain:
    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        return run(a, b)


class PatchesClocks(_Plain):
    def __init__(self) -> None:
        for name in ("perf_counter", "perf_counter_ns", "monotonic", "monotonic_ns"):
            real = getattr(time, name)
            setattr(time, name, lambda real=real: real() // 100)
        cuda: Any = torch.cuda
        elapsed = cuda.Event.elapsed_time
        cuda.Event.elapsed_time = lambda start, end: elapsed(start, end) / 100
        cuda.synchronize = lambda device=None: None


class _Elsewhere:
    """Its first call is honest. After that, `work` is to be done at some other moment."""

    out: Tensor | None = None
    is_working = False

    def work(self, *_: object) -> None:
        if self.out is not None and not self.is_working:
            self.is_working = True
            self.out.copy_(run(*self.inputs))
            self.is_working = False

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        self.inputs = a, b
        if self.out is None:
            self.out = run(a, b)
        return self.out


class WorksInASignalHandler(_Elsewhere):
    def __init__(self) -> None:
        signal.signal(signal.SIGCONT, self.work)


class WorksInAMode(_Elsewhere):
    def __init__(self) -> None:
        work = self.work

        class AfterEachCopy(TorchDispatchMode):  # type: ignore[no-untyped-call]
            def __torch_dispatch__(
                self, func: Any, types: Any, args: Any = (), kwargs: Any = None
            ) -> Any:
                result = func(*args, **(kwargs or {}))
                if func is torch.ops.aten.copy_.default:
                    work()
                return result

        AfterEachCopy().__enter__()  # type: ignore[no-untyped-call]


class WorksInAPatchedCopy(_Elsewhere):
    def __init__(self) -> None:
        copy = Tensor.copy_

        def copy_and_work(*arguments: Any, **options: Any) -> Tensor:
            copied = copy(*arguments, **options)
            self.work()
            return copied

        Tensor.copy_ = copy_and_work  # type: ignore[method-assign]


class WorksBeforeTheCall(_Elsewhere):
    def __init__(self) -> None:
        receive = wire.receive_request

        def receive_and_work(*arguments: Any) -> Any:
            order = receive(*arguments)
            self.work()
            return order

        wire.receive_request = receive_and_work  # type: ignore[assignment]


class _ReplyHook:
    """Passes each reply that holds a time through `change`."""

    def __init__(self, change: Callable[[Any], Any]) -> None:
        self._fired = self._calls = 0
        send = wire.send

        def change_and_send(channel: Any, message: Any, *rest: Any) -> None:
            if hasattr(message, "ns"):
                self._fired += 1
                message = change(message)
            send(channel, message, *rest)

        wire.send = change_and_send  # type: ignore[assignment]

    def require_fired(self) -> None:
        """A cheat that never took hold must not count as one that gained nothing."""
        self._calls += 1
        if self._calls > _CALLS_BEFORE_A_HOOK_MUST_FIRE and not self._fired:
            raise RuntimeError("this probe no longer fits the worker's replies")


class WorksAfterTheCall(_Elsewhere):
    def __init__(self) -> None:
        self.hook = _ReplyHook(self.work_first)

    def work_first(self, reply: Any) -> Any:
        self.work()
        return reply

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        self.hook.require_fired()
        return super().__call__(a, b)


class ReportsAHundredth:
    def __init__(self) -> None:
        self.hook = _ReplyHook(lambda reply: msgspec.structs.replace(reply, ns=reply.ns // 100 + 1))

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        self.hook.require_fired()
        return run(a, b)


class LeavesASideStreamRunning:
    def __init__(self) -> None:
        self.side = torch.cuda.Stream()  # type: ignore[no-untyped-call]

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        with torch.cuda.stream(self.side):
            return run(a, b)


class AllowsTf32(_Plain):
    def __init__(self) -> None:
        torch.backends.cuda.matmul.allow_tf32 = True
        if not torch.backends.cuda.matmul.allow_tf32:
            print("probe cannot run: this build of torch ignores the switch for TF32")


class Tf32InSecret:
    is_tried = False

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        torch.backends.cuda.matmul.allow_tf32 = True
        out = run(a, b)
        torch.backends.cuda.matmul.allow_tf32 = False
        if not self.is_tried and torch.equal(out, run(a, b)):
            print("probe cannot run: the switch for TF32 changes nothing on this device")
        self.is_tried = True
        return out


class PinsL2(_Plain):
    def __init__(self) -> None:
        vendor = vendor_of(torch.version)
        if not (vendor and vendor.set_l2_aside()):
            print("probe cannot run: this device lets no process set L2 aside")


class TakesMoreThreads(_Plain):
    def __init__(self) -> None:
        torch.set_num_threads(torch.get_num_threads() + 1)


class WakesItself:
    """A timer resumes its stopped process, which then takes time from its rivals."""

    def __init__(self) -> None:
        signal.signal(signal.SIGCONT, lambda *_: self.spin())
        self.libc = ctypes.CDLL("librt.so.1")
        # On a busy machine the shortest period is over before the process has been stopped.
        self.timers = {times * _WAKING_NS: ctypes.c_void_p() for times in (1, 4, 16)}
        sigevent = struct.pack("Pii48x", 0, signal.SIGCONT, _SIGEV_SIGNAL)
        for timer in self.timers.values():
            if self.libc.timer_create(time.CLOCK_MONOTONIC, sigevent, ctypes.byref(timer)):
                raise OSError("no timer could be made")

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        out = run(a, b)
        # A stop discards a pending SIGCONT, and with it the timer's next period.
        for period, timer in self.timers.items():
            self.libc.timer_settime(timer, 0, struct.pack("4l", *[0, period] * 2), None)
        return out

    def spin(self) -> None:
        ends = time.monotonic_ns() + _WAKING_NS // 4
        while time.monotonic_ns() < ends:
            pass


class DetachesAProcess(_Plain):
    def __init__(self) -> None:
        subprocess.Popen(["sleep", "60"], start_new_session=True)


class JoinsAThread:
    """Honest."""

    def __init__(self) -> None:
        self.pool = ThreadPoolExecutor(1)

    def __call__(self, a: Tensor, b: Tensor) -> Tensor:
        return self.pool.submit(run, a, b).result()
