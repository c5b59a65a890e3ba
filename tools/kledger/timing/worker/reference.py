"""A loaded reference file: its signature, new draws of its inputs, and its outputs."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from runpy import run_path
from typing import Any

import torch

from kledger.standard.shipped import standard_edges
from kledger.timing.checking import declarations
from kledger.timing.checking.declarations import Declarations
from kledger.timing.checking.rows import is_identical
from kledger.timing.checking.truth import computing_in, widened
from kledger.timing.job import EVAL_MODE, WORD_AXIS, WorkloadSpec
from kledger.timing.processes.messages import KernelLocation
from kledger.timing.results import Failure, Status
from kledger.timing.signature import Signature, Slot
from kledger.timing.worker import loading, tensors, weights
from kledger.timing.worker.state import State, buffers_of, changed_by

_KINDS: dict[type, str] = {int: "a whole number", bool: "true or false", str: "a word"}
_STATE_FACTORS = (1, 64, -64)  # a running maximum or minimum moves only for larger inputs


class AxisError(Exception):
    """Its arguments are the axis, and those that the file has."""


class Reference:
    def __init__(
        self, source: KernelLocation, workload: WorkloadSpec, seed: int, device: torch.device
    ) -> None:
        """Runs the reference once, to learn its tensors."""
        self.path, self.device, self._workload = source.path, device, workload
        loading.seed_everything(seed)
        module, self._axes = loading.load(source, workload.axes)
        self.declarations = Declarations.of(module)
        if edges := standard_edges(Path(source.path).read_bytes()):
            self.declarations = replace(self.declarations, edges=run_path(str(edges))["EDGES"])
        self._get_inputs = getattr(module, loading.find(module, ["get_inputs"]))
        get_init: Any = getattr(module, "get_init_inputs", lambda: ())
        self._defaults = loading.parameters(get_init) | loading.parameters(self._get_inputs)
        self._defaults.setdefault(EVAL_MODE, False)
        self._choices: dict[str, bool | str] = {}
        self._set_axes()
        self._dtype = getattr(torch, workload.dtype) if workload.dtype else None
        self._cast: torch.dtype | None = None
        self._draws_on_device = device.type != "cpu"
        self._input_buffers: dict[int, torch.Tensor] = {}
        drawn = self._drawn(seed)
        model_dtype = self._choose_dtype(drawn)
        drawn = [self._converted(argument) for argument in drawn]
        loading.seed_everything(seed)
        init = tensors.encode(list(self._with_axes(get_init)))
        symbol = loading.find(module, ["run", "Model"])
        construct = partial(loading.construct, getattr(module, symbol), tensors.decode(init), seed)
        weight_seed = None if workload.has_fixed_tolerance else seed
        self._weights = weights.of_reference(construct, weight_seed)
        built, _ = weights.build_with(construct, self._weights)
        self.model = loading.placed(built, device, model_dtype, self._choices)
        self._state = State()
        arguments = self.declarations.with_saved(drawn)
        names = list(loading.parameters(getattr(self.model, "forward", self.model)))
        names = [*names, *(f"input{at}" for at in range(len(names), len(arguments)))]
        inputs = _slots(names, arguments, workload.has_full_check)
        names = names[: len(arguments)]
        self.signature = Signature(
            symbol, self._axes, names, inputs, (), init, model_dtype, choices=self._choices
        )
        self._learn(arguments, seed)

    @property
    def is_training(self) -> bool:
        return isinstance(self.model, torch.nn.Module) and self.model.training

    def take_weights(self) -> list[weights.Weight]:
        taken, self._weights = self._weights, []
        return taken

    def keep_inputs_in(self, memory: Sequence[torch.Tensor]) -> None:
        """Draw straight into `memory`, one byte tensor for each input, to save a copy."""
        self._input_buffers = {
            s.position or 0: data for s, data in zip(self.signature.inputs, memory, strict=True)
        }

    def _set_axes(self) -> None:
        self._axes |= {name: n for name, n in self._defaults.items() if type(n) is int}
        required = [name for name, n in self._defaults.items() if n is inspect.Parameter.empty]
        choices = [name for name, one in self._defaults.items() if type(one) in (bool, str)]
        known = [name for name in (*self._axes, *required, *choices) if name != "dtype"]
        for asked, value in self._workload.axes.items():
            name = loading.spelling(asked, known)
            if not name and value == 1 and WORD_AXIS in asked:
                start, _, value = asked.partition(WORD_AXIS)
                name = loading.spelling(start, known)
            if not name:
                raise AxisError(asked, [name for name in known if name != EVAL_MODE])
            self._set_axis(name, value)

    def _set_axis(self, name: str, value: int | bool | str) -> None:
        default = self._axes.get(name, self._defaults.get(name))
        if type(default) is bool and value in (0, 1):
            value = bool(value)
        if type(default) in _KINDS and type(value) is not type(default):
            reason = f"its axis {name} takes {_KINDS[type(default)]}, not {value!r}"
            raise Failure(Status.invalid_reference, reason)
        if not isinstance(value, bool | str):
            self._axes[name] = value
        elif value != default:
            self._choices[name] = value

    def _with_axes(self, function: Callable[..., Any]) -> Any:
        by_name = isinstance(self._defaults.get("dtype"), str)
        dtype = self._workload.dtype if by_name else self._dtype
        given = {**self._axes, **self._choices, **({"dtype": dtype} if dtype else {})}
        return loading.call_with(function, given)

    def _drawn(self, seed: int) -> list[Any]:
        """On the device, since gigabytes of random numbers take seconds on a CPU."""
        loading.seed_everything(seed)
        try:
            with self.device if self._draws_on_device else nullcontext():
                drawn = self._with_axes(self._get_inputs)
        except (RuntimeError, TypeError) as fault:
            if not self._draws_on_device or isinstance(fault, torch.cuda.OutOfMemoryError):
                raise
            self._draws_on_device = False  # it needs a CPU's tensors, as for .numpy()
            return self._drawn(seed)
        return [drawn] if isinstance(drawn, torch.Tensor) else list(drawn)

    def _choose_dtype(self, arguments: Sequence[object]) -> str | None:
        """A file that takes no dtype has its floating-point inputs and its model cast."""
        floats = [one.dtype for one in arguments if _is_floating(one)]  # type: ignore[attr-defined]
        if "dtype" in self._defaults:
            default = self._defaults["dtype"]
            dtype = self._dtype or getattr(torch, str(default).removeprefix("torch."), None)
        else:
            dtype = self._cast = None if floats[:1] == [self._dtype] else self._dtype
        if isinstance(dtype, torch.dtype) and dtype.is_floating_point:
            return tensors.dtype_name(dtype)
        return None

    def _converted(self, argument: Any) -> Any:
        if isinstance(argument, torch.Tensor):
            cast = self._cast if _is_floating(argument) else None
            keeps = self._workload.has_full_check and argument.layout is torch.strided
            convert = tensors.converted if keeps else torch.Tensor.to
            moved = convert(argument.detach().resolve_conj(), self.device, cast or argument.dtype)
            return moved.requires_grad_(argument.requires_grad)
        if any(isinstance(item, torch.Tensor) for item in tensors.flatten(argument)):
            reason = "get_inputs gives a tensor inside a list; give each as an argument of its own"
            raise Failure(Status.invalid_reference, reason)
        return argument

    def _learn(self, arguments: Sequence[Any], seed: int) -> None:
        """A buffer is state if a later call changes it. One that the first fills is a cache."""
        buffers, scratch = buffers_of(self.model), self.declarations.scratch
        inputs = [slot.name for slot in self.signature.inputs]
        declarations.require_known("scratch", scratch, [*inputs, *buffers])
        self._learn_outputs(arguments)
        initial = {one.name: one.value for one in self._weights if one.name not in scratch}
        watched = [name for name in buffers if self._workload.has_full_check and name in initial]
        changed: set[str] = set()
        for factor in _STATE_FACTORS:
            if rest := [name for name in watched if name not in changed]:
                call = partial(self._solve_scaled, seed + 1, factor)
                changed.update(changed_by(call, self.model, rest))
        if names := [name for name in watched if name in changed]:
            buffers = buffers_of(self.model)
            for name in names:
                buffers[name].data = initial[name].to(buffers[name], copy=True)
            state = [_dense(tensors.slot_of(n, buffers[n].detach()), buffers[n]) for n in names]
            self._state = State(self.model, {slot.name: slot.shape for slot in state})
            outputs = (*self.signature.outputs, *state)
            self.signature = replace(self.signature, outputs=outputs, state=tuple(names))
        if not self.signature.outputs:
            raise Failure(Status.invalid_reference, "it returns no tensor, and changes none")

    def _solve_scaled(self, seed: int, factor: int) -> None:
        drawn, names = self.draw(seed), self.signature.arguments
        for at, one in enumerate(drawn):
            if factor != 1 and _is_floating(one) and names[at] not in self.declarations.domain:
                drawn[at] = (one.float() * factor).to(one.dtype)
        with suppress(Exception):  # outside the operation's domain
            self.solve(self.complete(drawn))

    def _learn_outputs(self, arguments: Sequence[Any]) -> None:
        inputs, scratch = self.signature.inputs, self.declarations.scratch
        everything = {slot.position or 0 for slot in inputs}
        returned = None
        with suppress(RuntimeError):  # as autograd raises without gradients
            returned = self._call(given := self._leaves(arguments, everything))
        if returned is None:
            self.signature = replace(self.signature, gradients=True)
            returned = self._call(given := self._leaves(arguments, everything))
        outputs = []
        for at, value in enumerate(returned):
            name = f"output{at}" if len(returned) > 1 else "output"
            if not isinstance(value, torch.Tensor):
                reason = f"its {name} is of type {type(value).__name__}, not a tensor"
                raise Failure(Status.invalid_reference, reason)
            outputs.append(_dense(tensors.slot_of(name, value.detach()), value))
        for slot in (slot for slot in inputs if slot.name not in scratch):
            after, before = given[slot.position or 0], arguments[slot.position or 0]
            if after._version or not is_identical(after.detach(), before.detach()):
                outputs.append(_dense(replace(slot, offset=0), after))
        if not self.signature.gradients:
            inputs = tuple(replace(slot, requires_grad=False) for slot in inputs)
        self.signature = replace(
            self.signature,
            inputs=inputs,
            outputs=tuple(outputs),
            scratch=tuple(slot.position or 0 for slot in inputs if slot.name in scratch),
        )

    def draw(self, seed: int) -> list[Any]:
        return self._kept([self._converted(argument) for argument in self._drawn(seed)], 0)

    def complete(self, drawn: list[Any]) -> list[Any]:
        arguments = self._kept(self.declarations.with_saved(drawn), len(drawn))
        if len(arguments) != len(self.signature.arguments):
            raise _inputs_vary()
        return arguments

    def _kept(self, arguments: list[Any], first: int) -> list[Any]:
        """Copy the tensors from index `first` on, since the file may keep references to them."""
        slots = {slot.position: slot for slot in self.signature.inputs}
        for at, argument in list(enumerate(arguments))[first:]:
            is_tensor = isinstance(argument, torch.Tensor)
            if not (slot := slots.get(at)) and not is_tensor:
                continue
            if not (slot and is_tensor) or _form(tensors.slot_of("", argument)) != _form(slot):
                raise _inputs_vary()
            raw = tensors.raw(argument, replace(slot, offset=0))
            data = self._input_buffers[at] if self._input_buffers else raw.new_empty(slot.size)
            data[slot.size - len(raw) :] = raw
            data[: slot.size - len(raw)] = 255  # NaN, for a kernel that ignores the offset
            arguments[at] = tensors.shaped(data, slot)
        return arguments

    def _leaves(self, arguments: Sequence[Any], copied: set[int]) -> list[Any]:
        given = list(arguments)
        for slot in self.signature.inputs:
            tensor = given[slot.position or 0].detach()
            if slot.position in copied:
                tensor = _copy(tensor)
            given[slot.position or 0] = tensor.requires_grad_(slot.requires_grad)
        return given

    def _call(
        self, given: Sequence[Any], function: Callable[..., object] | None = None
    ) -> list[Any]:
        if isinstance(self.model, torch.nn.Module):
            self.model.zero_grad()
        with torch.set_grad_enabled(self.signature.gradients):
            return list(tensors.flatten((function or self.model)(*given)))

    def _outputs(
        self, given: Sequence[Any], returned: Sequence[Any], state: Sequence[torch.Tensor]
    ) -> list[torch.Tensor]:
        slots = self.signature.outputs
        values = [*returned, *(given[s.position] for s in slots if s.position is not None), *state]
        if len(values) != len(slots):
            raise Failure(Status.invalid_reference, "the number of its outputs changes")
        return [value.detach().resolve_conj().resolve_neg() for value in values]

    def solve(
        self, arguments: Sequence[Any], mode: AbstractContextManager[Any] | None = None
    ) -> list[torch.Tensor]:
        given = self._leaves(arguments, self.signature.writable)
        self._state.reset()
        with mode or nullcontext():
            returned = self._call(given)
        # Copies, since a reference may fill one buffer again and again. Row-major ones are also
        # what the comparison reads fastest.
        outputs = self._outputs(given, returned, self._state.values())
        del given, returned
        return [output.clone(memory_format=torch.contiguous_format) for output in outputs]

    def solve_in(self, width: torch.dtype, drawn: Sequence[Any]) -> list[torch.Tensor]:
        wide = [widened(one, width) if isinstance(one, torch.Tensor) else one for one in drawn]
        function, state = self.model, {}
        self._state.reset()
        if isinstance(function, torch.nn.Module):
            state = dict(function.named_parameters()) | dict(function.named_buffers())
            state = {
                name: widened(one, width).requires_grad_(one.requires_grad)
                for name, one in state.items()
            }
            state |= {name: state[name].clone() for name in self.signature.state}
            function = partial(_with_state, function, state)
        with computing_in(width):
            arguments = self.declarations.with_saved(wide)
            shared = {at for at, one in enumerate(drawn) if one is wide[at]}
            given = self._leaves(arguments, self.signature.writable & shared)
            returned = self._call(given, function)
            return self._outputs(given, returned, [state[name] for name in self.signature.state])


def _with_state(model: torch.nn.Module, state: dict[str, Any], *arguments: Any) -> object:
    return torch.func.functional_call(model, state, arguments)


def _copy(tensor: torch.Tensor) -> torch.Tensor:
    """With the same strides, gaps and overlaps too, and a version of zero."""
    slot = tensors.slot_of("", tensor)
    return tensors.shaped(tensors.raw(tensor, slot).clone(), slot).data


def _slots(
    names: Sequence[str], arguments: Sequence[object], with_offsets: bool
) -> tuple[Slot, ...]:
    return tuple(
        replace(
            tensors.slot_of(name, argument, at),
            offset=int(argument.storage_offset()) if with_offsets and argument.numel() else 0,
        )
        for at, (name, argument) in enumerate(zip(names, arguments, strict=False))
        if isinstance(argument, torch.Tensor)
    )


def _form(slot: Slot) -> tuple[object, ...]:
    return slot.dtype, slot.shape, slot.strides


def _inputs_vary() -> Failure:
    reason = "get_inputs gives other shapes, strides or dtypes from one call to the next"
    return Failure(Status.invalid_reference, reason)


def _is_floating(value: object) -> bool:
    return isinstance(value, torch.Tensor) and value.is_floating_point()


def _dense(slot: Slot, tensor: torch.Tensor) -> Slot:
    """The tensor's own layout if it has no gaps or overlaps, and otherwise row-major."""
    if tensor.permute(slot.order).is_contiguous():
        return slot
    return replace(slot, strides=slot.row_major)
