"""A dispatch mode that moves every tensor that a kernel makes between guard bands."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import torch
from torch.utils._python_dispatch import (
    TorchDispatchMode,
    _get_current_dispatch_mode_stack,
    _pop_mode,
    _push_mode,
)

from kledger.timing.checking.modes import StepMode, tensors_in
from kledger.timing.worker.compiling import uses_compiler
from kledger.timing.worker.guard_bands import GuardBands
from kledger.timing.worker.own_code import OwnCodeTrace

_PYTORCH = ("aten", "prim", "prims", "profiler", "quantized", "mkl", "mkldnn", "onednn")
_EMPTY = ("empty", "new_empty")


class Padding(StepMode):
    supports_higher_order_operators = True

    def __init__(
        self, bands: GuardBands, folder: str, join: Callable[[], None], is_wanted: bool
    ) -> None:
        """`folder` holds the kernel's files, and `join` waits for all its streams."""
        super().__init__()
        self._bands, self._folder, self._join = bands, folder, join
        self.is_wanted, self._fills_empty = is_wanted, False
        self._trace: OwnCodeTrace | None = None

    @classmethod
    def ignore_compile_internals(cls) -> bool:
        return True  # or torch.compile would fall back to eager

    def __exit__(self, *error: Any) -> None:
        """torch would pop the topmost mode, which may be one that the kernel has left on."""
        stack = _get_current_dispatch_mode_stack()[::-1]
        theirs = [_pop_mode() for _ in range(stack.index(self) if self in stack else 0)]
        super().__exit__(*error)  # type: ignore[no-untyped-call]
        for mode in reversed(theirs):
            _push_mode(mode)

    @contextmanager
    def watching(
        self, trace: OwnCodeTrace | None = None, is_a_call: bool = False
    ) -> Iterator[bool]:
        """Gives whether it is on. In older torch, any mode stops torch.compile for good."""
        is_safe = hasattr(TorchDispatchMode, "ignore_compile_internals")
        is_on = self.is_wanted and (is_safe or "torch._dynamo" not in sys.modules)
        self._trace, self._fills_empty = trace, is_a_call and self._bands.poisons
        with self if is_on else nullcontext():
            yield is_on
        self._trace = None

    def step(self, operator: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> Any:
        if not isinstance(operator, torch._ops.OpOverload) or self._is_capturing():
            return operator(*arguments, **options)
        operands = list(self._on_the_device([*arguments, *options.values()]))
        if operator.namespace not in _PYTORCH and operands:
            return self._inside(operator, arguments, options)
        name, is_mutable = operator.__name__, operator._schema.is_mutable
        trace = self._trace
        written = trace.before_operator(operands, is_mutable) if trace else ()
        given = {one.untyped_storage().data_ptr() for one in operands}
        result = self._run(operator, arguments, options)
        if is_mutable and not uses_compiler():
            grown = arguments[:1] if name.startswith("resize") else [*options.values()]
            for one in self._on_the_device(grown):
                if one.untyped_storage().data_ptr() not in given:
                    moved = self._moved(one, False).untyped_storage()
                    one.set_(moved, one.storage_offset(), one.shape, one.stride())
        if trace:
            trace.note(written)
        is_empty = name.startswith(_EMPTY)
        # Compiled code keeps its own account of what its operators return.
        if is_mutable or (uses_compiler() and not is_empty):
            return result
        if name.startswith("lift_fresh") and operands and operands[0].untyped_storage().resizable():
            given = set()  # from torch.tensor

        def padded(value: Any) -> Any:
            if type(value) in (tuple, list):
                return type(value)(map(padded, value))
            is_new = any(
                one.untyped_storage().data_ptr() not in given for one in self._on_the_device(value)
            )
            return self._moved(value, is_empty) if is_new else value

        return padded(result)

    def _is_capturing(self) -> bool:
        """A CUDA graph would repeat our copies in every timed call."""
        return self._bands.device.type != "cpu" and torch.cuda.is_current_stream_capturing()

    def _on_the_device(self, value: object) -> Iterator[torch.Tensor]:
        for one in tensors_in(value):
            is_plain = type(one) in (torch.Tensor, torch.nn.Parameter) and not one.is_nested
            is_dense = is_plain and one.layout is torch.strided and not one.is_quantized
            if is_dense and one.device == self._bands.device and one.numel():
                yield one

    def _inside(self, operator: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> Any:
        """Follow a custom operator in, so that what it allocates is padded before it is written."""
        key = getattr(torch._C.DispatchKey, self._bands.device.type.upper())
        with self:
            return operator.redispatch(torch._C.DispatchKeySet(key), *arguments, **options)

    def _run(self, operator: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> Any:
        try:
            return operator(*arguments, **options)
        except RuntimeError as fault:
            if "not resizable" not in str(fault):
                raise
        # Memory between bands cannot grow, so the `out` or the resized tensor leaves them first.
        for one in [*tensors_in([*options.values()])] or arguments[:1]:
            if self._bands.of(one):
                one.set_(one.untyped_storage().clone(), one.storage_offset(), (0,), (1,))
        return operator(*arguments, **options)

    def _moved(self, tensor: torch.Tensor, is_empty: bool) -> torch.Tensor:
        bands, size = self._bands, tensor.untyped_storage().nbytes()
        if tensor.is_conj() or tensor.is_neg() or size % tensor.itemsize:
            return tensor
        if bands.is_time_to_sweep:
            self._join()
            dropped = bands.dropped()
            if self._trace:
                self._trace.forget(dropped)
            bands.sweep(dropped)
        with suppress(torch.cuda.OutOfMemoryError):  # then it goes without, and does not fail
            name = f"a tensor of shape {list(tensor.shape)}"
            data = bands.allocate(size, tensor.dtype, name, self._origin())
            if not is_empty:
                data.copy_(tensor.as_strided((size // tensor.itemsize,), (1,), 0).view(torch.uint8))
            elif self._fills_empty:
                data.fill_(255)  # NaN, so that what is left unwritten shows
            if self._trace:
                self._trace.note([bands.of(data)])
            layout = tensor.shape, tensor.stride(), tensor.storage_offset()
            return data.view(tensor.dtype).as_strided(*layout).data
        return tensor

    def _origin(self) -> str:
        frame: Any = sys._getframe()
        while frame and not is_own_file(frame.f_code.co_filename, self._folder):
            frame = frame.f_back
        place = frame and f"{Path(frame.f_code.co_filename).name}:{frame.f_lineno}"
        return f", which it made at {place}" if place else ""


def is_own_file(path: str, folder: str) -> bool:
    return path.startswith(folder) and "site-packages" not in path and not path.startswith(_HARNESS)


_HARNESS = str(Path(__file__).parents[1])

# Or Dynamo would compile the mode itself, where a compiled function calls an operator.
with suppress(AttributeError):
    _frames: Any = torch._C._dynamo.eval_frame
    _skip = _frames._FrameExecStrategy(*[_frames._FrameAction.SKIP] * 2)
    _frames.set_code_exec_strategy(StepMode.__torch_dispatch__.__code__, _skip)
