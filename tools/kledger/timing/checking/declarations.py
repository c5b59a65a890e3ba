"""What a reference declares in KLEDGER_CHECK: the things that no default can know."""

import inspect
import math
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Self

import torch

from kledger.formatting import listing, plural
from kledger.timing.results import Failure, Status

NAME = "KLEDGER_CHECK"
_KEYS = ("domain", "scratch", "compare", "saved", "edges")
_MOST_EDGES = 200


def fault_in(where: str, why: str) -> Failure:
    return Failure(Status.invalid_reference, f"{NAME}{where} {why}")


@dataclass(frozen=True)
class Domain:
    """The values that an input may take."""

    low: float = -math.inf
    high: float = math.inf
    as_drawn: bool = False
    detected: bool = True  # whether the structure that its draws show is kept

    @classmethod
    def read(cls, name: str, declared: object) -> Self:
        match declared:
            case "positive":
                return cls(low=0)
            case "negative":
                return cls(high=0)
            case "as_drawn":
                return cls(as_drawn=True)
            case "any":
                return cls(detected=False)
            case (int() | float() as low, int() | float() as high) if low < high:
                return cls(low, high)
        forms = '"positive", "negative", "as_drawn", "any" or (low, high)'
        raise fault_in(f'["domain"]["{name}"]', f"is {declared!r:.60}; give {forms}")

    def confine(self, values: torch.Tensor) -> torch.Tensor:
        if self.low >= 0 or self.high <= 0:  # mirrored, since clamping would leave zeros
            values = values.abs_() if self.low >= 0 else values.abs_().neg_()
        return values.clamp_(self.low, self.high)

    def holds(self, tensor: torch.Tensor) -> bool:
        if (self.low, self.high) == (-math.inf, math.inf) or not tensor.numel():
            return True
        low, high = torch.tensor([self.low, self.high]).to(tensor.dtype).double()
        values = tensor.double()
        return bool(values.min() >= low and values.max() <= high)


@dataclass(frozen=True)
class Declarations:
    domain: Mapping[str, Domain] = field(default_factory=dict)
    scratch: Collection[str] = ()
    compare: Mapping[str, object] = field(default_factory=dict)
    saved: Callable[..., Any] | None = None
    edges: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    @classmethod
    def of(cls, module: ModuleType) -> Self:
        for name in vars(module):
            if name != NAME and name.upper().replace("_", "").startswith("KLEDGERCHECK"):
                raise fault_in("", f"is misspelt as {name}")
        declared = getattr(module, NAME, {})
        if not isinstance(declared, dict):
            raise fault_in("", "must be a dictionary")
        for key, value in declared.items():
            if key not in _KEYS:
                raise fault_in("", f"has the unknown key {key!r}; its keys are {listing(_KEYS)}")
            if key in ("domain", "compare") and not isinstance(value, dict):
                raise fault_in(f'["{key}"]', "must be a dictionary, by the names of tensors")
        scratch, saved = declared.get("scratch", ()), declared.get("saved")
        if not isinstance(scratch, str | list | tuple | set):
            raise fault_in('["scratch"]', "must be a list of the names of inputs and buffers")
        if not (saved is None or callable(saved)):
            raise fault_in('["saved"]', "must be a function of the inputs")
        edges = declared.get("edges", {})
        if not (isinstance(edges, dict) and all(map(callable, edges.values()))):
            raise fault_in('["edges"]', "must give a function of the inputs for each edge's name")
        if len(edges) > _MOST_EDGES:
            raise fault_in('["edges"]', f"has over {_MOST_EDGES} edges")
        return cls(
            {name: Domain.read(name, one) for name, one in declared.get("domain", {}).items()},
            [scratch] if isinstance(scratch, str) else list(scratch),
            declared.get("compare", {}),
            saved,
            {str(name)[:100]: change for name, change in edges.items()},
        )

    def with_saved(self, arguments: list[Any]) -> list[Any]:
        """The arguments, then what a forward pass on them would have kept for the backward pass."""
        if not self.saved:
            return list(arguments)
        require_parameters('["saved"]', self.saved, "every input", len(arguments))
        kept = self.saved(*arguments)
        return [*arguments, *([kept] if isinstance(kept, torch.Tensor) else kept)]


def require_parameters(where: str, function: Callable[..., Any], what: str, count: int) -> None:
    try:
        with suppress(ValueError):  # one of torch's own functions, which have no signature
            inspect.signature(function).bind(*range(count))
    except TypeError:
        raise fault_in(where, f"must take {what}: {plural(count, 'argument')}") from None


def require_known(key: str, names: Collection[object], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            choices = f"it may name {listing(known)}" if known else "there is none to name"
            raise fault_in(f'["{key}"]', f"names {name!r}, which is no such tensor; {choices}")
