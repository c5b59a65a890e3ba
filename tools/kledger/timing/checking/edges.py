"""A reference's own edge cases: its usual inputs, changed by a function that it declares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from kledger.timing.checking.declarations import fault_in, require_parameters
from kledger.timing.results import Failure


@dataclass(frozen=True)
class Edge:
    name: str
    change: Callable[..., Any]

    def fault(self, why: str) -> Failure:
        return fault_in(self._where, why)

    @property
    def _where(self) -> str:
        return f'["edges"]["{self.name}"]'

    def apply(self, drawn: list[Any]) -> None:
        """The function changes the tensors in place, or returns all the inputs anew."""
        require_parameters(self._where, self.change, "every input", len(drawn))
        returned = self.change(*drawn)
        if isinstance(returned, torch.Tensor) and len(drawn) == 1:
            is_a_part = returned.untyped_storage() is drawn[0].untyped_storage()
            returned = None if is_a_part else [returned]
        if not isinstance(returned, list | tuple):
            return
        if list(map(_form, returned)) != list(map(_form, drawn)):
            raise self.fault(
                "must return every input, in the shape that get_inputs gives. "
                "To check another shape, give it with --axis"
            )
        # Copies first, since it may return the same tensors in another order.
        fresh = [one.clone() if isinstance(one, torch.Tensor) else one for one in returned]
        for at, value in enumerate(fresh):
            drawn[at] = drawn[at].copy_(value) if isinstance(value, torch.Tensor) else value


def _form(value: object) -> object:
    return value.shape if isinstance(value, torch.Tensor) else None
