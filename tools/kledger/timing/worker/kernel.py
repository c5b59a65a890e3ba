"""A kernel's file, loaded and given the reference's weights, and its calls between guard bands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from kledger.formatting import plural
from kledger.timing.checking.rows import is_identical
from kledger.timing.processes.messages import OpenedKernel, OpenKernel
from kledger.timing.signature import Slot
from kledger.timing.worker import compiling, loading, tensors, weights
from kledger.timing.worker.calling import Caller, output_parameters
from kledger.timing.worker.guard_bands import GuardBands
from kledger.timing.worker.own_code import OwnCodeTrace
from kledger.timing.worker.padding import Padding
from kledger.timing.worker.state import state_of_kernel


class LoadedKernel:
    def __init__(
        self,
        request: OpenKernel,
        wanted: Sequence[weights.Weight],
        device: torch.device,
        join: Callable[[], None],
    ) -> None:
        """`join` waits for the streams that the kernel need not join itself."""
        setup, signature = request.setup, request.signature
        self._signature, self._join, self._is_guarded = signature, join, request.guarded
        self._inputs: list[torch.Tensor] = []
        self._own_code: bool | None = None
        self._is_first = True
        self._bands = GuardBands(device, setup.full_check)
        # Code from torch.compile allocates for itself, so only its inputs get bands.
        pads = request.guarded and not request.compiled
        self._padding = Padding(self._bands, request.source.folder, join, pads)
        loading.seed_everything(setup.seed)
        with self._padding.watching():
            module, _ = loading.load(request.source, request.axes)
            symbol = loading.entry_point(module, request.symbol, request.compiled)
            init = tensors.decode(signature.init)
            construct = partial(loading.construct, getattr(module, symbol), init, setup.seed)
            built, own_names = weights.build_with(construct, wanted)
            function = loading.placed(built, device, signature.model_dtype, signature.choices)
        for name, weight in weights.named(function).items():
            if made := self._bands.of(weight):
                made.name, made.origin = f"its weight {name}", ""
        state = state_of_kernel(function, signature, own_names)
        destinations = output_parameters(function, signature)
        function = compiling.compiled(function) if request.compiled else function
        self.caller = Caller(function, destinations, signature, device, state)
        unmatched = [one.name for one in wanted if one.name not in own_names]
        hints = ([name[:200] for name in names[:6]] for names in (unmatched, [*destinations]))
        self.opened = OpenedKernel(symbol[:200], *hints)

    def inputs(self) -> list[torch.Tensor]:
        """The same tensors for every call, so that a kernel that remembers its answer shows."""
        self._inputs = self._inputs or [
            self._between_bands(slot, f"its input {slot.name}")
            if self._is_guarded
            else tensors.allocate(slot, self._bands.device)
            for slot in self._signature.inputs
        ]
        return self._inputs

    def release(self) -> None:
        self._inputs = []
        self.caller.release()

    def _between_bands(self, slot: Slot, name: str) -> torch.Tensor:
        data = self._bands.allocate(slot.size, getattr(torch, slot.dtype), name)
        return tensors.shaped(data, slot).data

    def call_guarded(self, arguments: list[Any], traces: bool = False) -> list[torch.Tensor]:
        """An untimed call. `findings` then says what it showed."""
        given, signature, borrowed, with_gaps = list(arguments), self._signature, [], []
        for slot, own in zip(signature.inputs, self.inputs(), strict=True):
            at, data = slot.position or 0, tensors.raw(own, slot)
            if given[at].data_ptr() != own.data_ptr():  # it is in memory that has no bands
                borrowed.append((original := tensors.raw(given[at], slot), data))
                data.copy_(original)
                given[at] = tensors.as_input(own, slot)
            if at in signature.writable and slot.size > slot.count * own.itemsize:
                with_gaps.append((slot, data.clone(), data))
        self.caller.give_outputs(
            lambda s, name: self._between_bands(s, f"its argument {name}"), True
        )
        call = self._call_first if self._is_first else self._call_padded
        outputs = call(given, traces)
        self.caller.release()
        for slot, output in zip(signature.returned, outputs, strict=False):
            if (made := self._bands.of(output)) and made.origin:
                made.name = slot.name
        for one in with_gaps:
            self._bands.overrun = self._bands.overrun or _write_in_a_gap(*one)
        for original, data in borrowed:
            original.copy_(data)  # where a changed input is looked for
        return outputs

    def _call_first(self, given: list[Any], traces: bool) -> list[torch.Tensor]:
        """Bands forbid resizing a storage, so a kernel that does goes on without padding."""
        self._is_first = False
        try:
            with self.caller.undone_on_error(given):
                return self._call_padded(given, traces)
        except RuntimeError as fault:
            if "not resizable" not in str(fault):
                raise
        self._padding.is_wanted = False
        return self._call_padded(given, traces)

    def _call_padded(self, given: list[Any], traces: bool) -> list[torch.Tensor]:
        self._join()
        is_empty = self._signature.has_an_empty_tensor  # then there may be nothing to launch
        trace = OwnCodeTrace(self._bands) if traces and not is_empty else None
        with self._padding.watching(trace, is_a_call=True) as is_watched:
            outputs = self.caller(given)
        self._join()
        if trace and is_watched:
            self._own_code = trace.verdict(outputs, not compiling.uses_compiler())
        return outputs

    def findings(self) -> dict[str, Any]:
        return {"overrun": self._bands.end_call(), "own_code": self._own_code}


def _write_in_a_gap(slot: Slot, before: torch.Tensor, after: torch.Tensor) -> str | None:
    """A view that is changed in place has neighbours, such as the other columns of its rows."""
    width = getattr(torch, slot.dtype).itemsize
    if is_identical(before, after):
        return None
    changed = (before != after).view(-1, width).any(1)
    changed.as_strided(slot.shape, slot.strides, slot.offset).fill_(False)
    if not (count := int(changed.sum())):
        return None
    return f"it changes {plural(count, 'element')} beside the view {slot.name}, and outside it"
