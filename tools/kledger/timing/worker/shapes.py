"""Finds which axis sizes each dimension, by doubling one axis at a time on torch's meta device.

It depends on the file alone, so that every workload of a reference names the same operation.
"""

from collections.abc import Mapping
from typing import Any

import torch

from kledger.timing.checking.declarations import Declarations
from kledger.timing.processes.messages import KernelLocation, Traced
from kledger.timing.worker import loading, tensors

_Sizes = dict[str, list[list[int]]]


def _trace(source: KernelLocation, changed: Mapping[str, int]) -> tuple[dict[str, int], _Sizes]:
    with torch.device("meta"), torch.enable_grad():
        module, axes = loading.load(source, changed)
        get_init: Any = getattr(module, "get_init_inputs", lambda: ())
        defaults = loading.parameters(get_init) | loading.parameters(module.get_inputs)
        axes |= {name: n for name, n in defaults.items() if type(n) is int} | dict(changed)
        drawn = loading.call_with(module.get_inputs, axes)
        arguments = [drawn] if isinstance(drawn, torch.Tensor) else list(drawn)
        arguments = Declarations.of(module).with_saved(arguments)
        sizes = {"inputs": [list(one.shape) for one in arguments if torch.is_tensor(one)]}
        try:
            target = getattr(module, loading.find(module, ["run", "Model"]))
            init = loading.call_with(get_init, axes)
            built = loading.construct(target, init, 0)
            function = loading.placed(built, torch.device("meta"), None)
            returned: Any = tensors.flatten(function(*arguments))
            sizes["outputs"] = [list(one.shape) for one in returned]
        except Exception:  # such as a kernel that reads its inputs' values
            sizes["outputs"] = []
    return axes, sizes


def trace_shapes(source: KernelLocation) -> Traced:
    axes, usual = _trace(source, {})
    varied = {name: value * 2 or 1 for name, value in axes.items()}
    doubled = {name: _trace(source, {name: value})[1] for name, value in varied.items()}

    def dimension(side: str, tensor: int, at: int) -> int | str | None:
        size = usual[side][tensor][at]
        seen = {
            name: sizes[side][tensor][at] if sizes[side] else None
            for name, sizes in doubled.items()
        }
        movers = [name for name, other in seen.items() if other not in (size, None)]
        if len(movers) == 1 and (axes[movers[0]], varied[movers[0]]) == (size, seen[movers[0]]):
            return movers[0]
        return None if movers or None in seen.values() else size

    return Traced(
        {
            side: [
                tuple(dimension(side, tensor, at) for at in range(len(shape)))
                for tensor, shape in enumerate(shapes)
            ]
            for side, shapes in usual.items()
        }
    )
