"""The rule for each output: the default one, or the one that the reference declares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import torch

from kledger.formatting import percent
from kledger.timing.checking.declarations import fault_in, require_known, require_parameters
from kledger.timing.checking.draws import Draw
from kledger.timing.checking.fixed_tolerance import FixedTolerance
from kledger.timing.checking.resolution import is_continuous
from kledger.timing.checking.rows import CheckResult
from kledger.timing.checking.sampling import Tally
from kledger.timing.checking.tolerances import steps_apart
from kledger.timing.signature import Signature, Slot

ValueSource = int | Callable[..., torch.Tensor]  # an argument's position, or a function of them all
_QUANTISED_SHARE = 0.02


class Comparator:
    """The default: within rounding of the truth."""

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        return draw.judge(at, got)


@dataclass
class Fixed(Comparator):
    tolerance: FixedTolerance

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        return self.tolerance.judge(got, draw.expected[at])


@dataclass
class AnyOrder(Comparator):
    dim: int

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        def view(output: torch.Tensor) -> torch.Tensor:
            return output.sort(self.dim).values

        return _about("once sorted", draw.judge(at, got, view))


@dataclass
class Quantised(Comparator):
    share: float

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        expected = draw.expected[at]
        steps = steps_apart(got, expected)
        if not steps.numel() or (steps.max() <= 1 and steps.sum() <= self.share * steps.numel()):
            return CheckResult()
        found = super().judge(got, draw, at, tally)
        declared = f"; the reference lets {percent(self.share)} of them be one step off"
        return CheckResult(found.fault and found.fault + declared, found.accuracy)


@dataclass
class Indices(Comparator):
    """Any indices are right that pick the right values, each once."""

    source: ValueSource
    dim: int
    ordered: bool

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        values = _resolve(self.source, draw)
        if got.dim() == 0:
            values = values.flatten()

        def table(indices: torch.Tensor) -> torch.Tensor:
            has_dim = indices.dim() == values.dim()
            return (indices if has_dim else indices.unsqueeze(self.dim)).long()

        def view(indices: torch.Tensor) -> torch.Tensor:
            picked = values.gather(self.dim, table(indices))
            return picked if self.ordered else picked.sort(self.dim).values

        if fault := _bad_indices(table(got).movedim(self.dim, -1), values.shape[self.dim], True):
            return CheckResult(fault)
        if callable(self.source):  # computed values: rounding may change their order
            return _about("the values that it picks", draw.judge(at, got, view))
        exact = FixedTolerance(draw.slots[at], None, 0)
        return _about("the values that it picks", exact.judge(view(got), view(draw.expected[at])))


@dataclass
class Samples(Comparator):
    source: ValueSource
    replacement: bool

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        weights = _resolve(self.source, draw)
        weights = weights.reshape(-1, weights.shape[-1]).float()
        samples = got.reshape(len(weights), -1).long()
        if fault := _bad_indices(samples, weights.shape[1], not self.replacement):
            return CheckResult(fault)
        impossible = weights.gather(1, samples) <= 0
        if impossible.any() and callable(self.source):  # rounding may move a cut-off, as top-p's
            for nearby in draw.nearby_arguments():
                impossible &= self.source(*nearby).reshape_as(weights).gather(1, samples) <= 0
        if impossible.any():
            row, column = impossible.nonzero()[0].tolist()
            return CheckResult(f"row {row} has the sample {samples[row, column]}, of probability 0")
        return CheckResult(tally.add(weights, samples if self.replacement else samples[:, :1]))


@dataclass
class Custom(Comparator):
    function: Callable[..., Any]

    def judge(self, got: torch.Tensor, draw: Draw, at: int, tally: Tally) -> CheckResult:
        name = f"the reference's {getattr(self.function, '__name__', 'comparator')}"
        try:
            verdict = self.function(got, draw.expected[at], *draw.arguments)
        except (AssertionError, IndexError, RuntimeError) as fault:  # as from an index out of range
            verdict = " ".join(str(fault).split())[:300] or False
        if isinstance(verdict, str):
            return CheckResult(f"{name} says: {verdict}")
        right = verdict is None or bool(torch.as_tensor(verdict).all())
        return CheckResult(None if right else f"{name} rejects it")


def _about(what: str, outcome: CheckResult) -> CheckResult:
    return CheckResult(outcome.fault and f"{what}: {outcome.fault}", outcome.accuracy)


def _resolve(source: ValueSource, draw: Draw) -> torch.Tensor:
    found: torch.Tensor = source(*draw.arguments) if callable(source) else draw.arguments[source]
    return found


def _bad_indices(indices: torch.Tensor, size: int, distinct: bool) -> str | None:
    outside = indices[(indices < 0) | (indices >= size)]
    if len(outside):
        return f"it holds the index {outside[0]}, where they run from 0 to {size - 1}"
    ordered = indices.sort().values
    repeated = ordered[..., 1:][ordered[..., 1:] == ordered[..., :-1]]
    return f"one row holds the index {repeated[0]} twice" if distinct and len(repeated) else None


def declared_comparator(output: Slot, declared: object, signature: Signature) -> Comparator:
    where = f'["compare"]["{output.name}"]'
    positions = {slot.name: slot.position or 0 for slot in signature.inputs}
    count = len(signature.arguments)
    options: Mapping[str, Any] = declared if isinstance(declared, dict) else {}

    def source(key: str, *others: str) -> ValueSource:
        if unknown := options.keys() - {key, *others}:
            raise fault_in(where, f"has the unknown option {min(map(str, unknown))!r}")
        if "int" not in output.dtype:
            raise fault_in(where, f"is for indices, and {output.name} is {output.dtype}")
        found: ValueSource = options[key]
        if callable(found):
            require_parameters(where, found, "every input", count)
            return found
        require_known("compare", [found], positions)
        return positions[options[key]]

    match declared:
        case "any_order":
            return AnyOrder(-1)
        case {"any_order": int(dim)} if not -len(output.shape) <= dim < len(output.shape):
            raise fault_in(where, f"names dimension {dim} of the shape {list(output.shape)}")
        case {"any_order": int(dim)}:
            return AnyOrder(dim)
        case "quantised" | "quantized" | {"quantised": _} | {"quantized": _} if is_continuous(
            getattr(torch, output.dtype)
        ):
            raise fault_in(
                where, f"is for integers and float8, and {output.name} is {output.dtype}"
            )
        case "quantised" | "quantized":
            return Quantised(_QUANTISED_SHARE)
        case {"quantised": float(share)} | {"quantized": float(share)}:
            return Quantised(share)
        case {"indices_into": _}:
            values = source("indices_into", "dim", "ordered")
            return Indices(values, options.get("dim", -1), options.get("ordered", True))
        case {"samples_from": _}:
            return Samples(source("samples_from", "replacement"), options.get("replacement", True))
        case _ if callable(declared):
            require_parameters(where, declared, "got, expected and every input", 2 + count)
            return Custom(declared)
        case _:
            forms = '{"indices_into": INPUT}, {"samples_from": INPUT}, "quantised", "any_order"'
            raise fault_in(where, f"is {declared!r:.60}; give {forms} or a function")
