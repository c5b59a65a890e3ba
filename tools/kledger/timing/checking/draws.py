"""One set of inputs, and the reference's outputs for it. Costly parts are computed on demand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

import torch

from kledger.timing.checking import rows
from kledger.timing.checking.choices import is_choice, judge_choices
from kledger.timing.checking.declarations import Declarations
from kledger.timing.checking.perturbation import SIZES, Perturbation
from kledger.timing.checking.resolution import floor_of, is_continuous
from kledger.timing.checking.rows import CheckResult
from kledger.timing.checking.structure import Structure
from kledger.timing.checking.tolerances import OutputTolerance
from kledger.timing.job import Precision
from kledger.timing.signature import Signature

View = Callable[[torch.Tensor], torch.Tensor]


class Checkable(Protocol):
    """The interface that checking needs from the reference."""

    path: str
    device: torch.device
    signature: Signature
    declarations: Declarations

    @property
    def is_training(self) -> bool: ...

    def draw(self, seed: int) -> list[Any]:
        """What `get_inputs` gives, in tensors that may be changed until the next draw."""

    def complete(self, drawn: list[Any]) -> list[Any]:
        """All of a kernel's arguments: `drawn`, then what the forward pass saved."""

    def solve(
        self, arguments: Sequence[Any], mode: AbstractContextManager[Any] | None = None
    ) -> list[torch.Tensor]:
        """The outputs. `arguments` stay as they are."""

    def solve_in(self, width: torch.dtype, drawn: Sequence[Any]) -> list[torch.Tensor]: ...


@dataclass
class Context:
    """What all draws of one workload share."""

    reference: Checkable
    precision: Precision
    widths: list[torch.dtype]  # dtypes for the truth, widest first; one that fails is dropped
    full_check: bool
    structures: dict[int, Structure] = field(default_factory=dict)  # by the argument's position
    usual_scales: dict[int, float] = field(default_factory=dict)  # by output, from the first draw
    why_no_truth: str | None = None


class Draw:
    def __init__(
        self,
        context: Context,
        seed: int,
        drawn: list[Any],
        stressed: str = "",
        zeroed: Sequence[int] = (),
    ) -> None:
        """`stressed` says how the inputs were changed. `zeroed` are those with rows of zeros."""
        self._context, self._seed, self._drawn = context, seed, drawn
        self.stressed, self._zeroed = stressed, zeroed
        self.signature = context.reference.signature
        self.slots = self.signature.outputs
        self.arguments = context.reference.complete(drawn)
        self.expected = context.reference.solve(self.arguments)
        self._tolerances: dict[int, OutputTolerance] = {}

    def judge(self, at: int, got: torch.Tensor, view: View = lambda output: output) -> CheckResult:
        """Whether output number `at` is within rounding of the truth, or a view of it is."""

        def truth() -> torch.Tensor:
            return view(self.truth[at])

        def perturbed(run: int) -> torch.Tensor | None:
            return view(outputs[at]) if (outputs := self._perturbed(run)) else None

        got, context, floor = view(got), self._context, 0.0
        if is_choice(got.dtype):
            runs = (truth() if run < 0 else perturbed(run) for run in range(-1, len(SIZES)))
            return judge_choices(got, view(self.expected[at]), (r for r in runs if r is not None))
        if at not in self._tolerances:
            if is_continuous(got.dtype):
                dtypes = [one.dtype for one in self.arguments if isinstance(one, torch.Tensor)]
                floor = floor_of(got.dtype, dtypes, context.precision)
            usual = context.usual_scales.get(at, 0.0)
            expected, is_stressed = view(self.expected[at]), bool(self.stressed)
            self._tolerances[at] = OutputTolerance(
                expected, truth, perturbed, floor, usual, is_stressed, context.full_check
            )
        return self._tolerances[at].judge(got)

    def release(self) -> None:
        """Free the tensors now: the tolerances refer back to this draw, which is a cycle."""
        vars(self).clear()

    @cached_property
    def truth(self) -> list[torch.Tensor]:
        context = self._context
        while context.widths:
            try:
                wide = context.reference.solve_in(context.widths[0], self._drawn)
                return [_kept(wide.pop(0), expected) for expected in self.expected]
            except Exception as fault:  # the operator lacks that dtype, or memory ran out
                if self.stressed:
                    break
                context.why_no_truth = str(fault).strip().partition("\n")[0][:200]
                del context.widths[0]
        return self.expected

    def nearby_arguments(self) -> Iterator[list[Any]]:
        return (self._perturbed_arguments(self._perturbation(run)) for run in range(len(SIZES)))

    def _perturbation(self, run: int) -> Perturbation:
        context = self._context
        return Perturbation(self._seed, run, context.precision, context.reference.device)

    def _perturbed_arguments(self, perturbation: Perturbation) -> list[Any]:
        structures = self._context.structures
        drawn = [
            perturbation.perturbed(one) if at in structures and not structures[at].exact else one
            for at, one in enumerate(self._drawn)
        ]
        for at in self._zeroed:  # Where the function jumps at zero, either side is right.
            drawn[at] = perturbation.off_zero(drawn[at])
        return self._context.reference.declarations.with_saved(drawn)

    def _perturbed(self, run: int) -> list[torch.Tensor] | None:
        perturbation = self._perturbation(run)
        with suppress(RuntimeError, ValueError, AssertionError):  # the inputs may now be invalid
            outputs = self._context.reference.solve(
                self._perturbed_arguments(perturbation), perturbation
            )
            if [one.shape for one in outputs] == [one.shape for one in self.expected]:
                return outputs
        return None


def _kept(truth: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    """The truth, in 32 bits if that is enough. Where either overflows, `expected` is used."""
    if truth.shape != expected.shape:
        raise ValueError("its outputs' shapes depend on the dtype")
    if not is_continuous(expected.dtype):
        return truth.to(expected.dtype)
    truth = truth.to(torch.promote_types(expected.dtype, torch.float32))
    if is_finite(truth) and is_finite(expected):
        return truth
    return truth.where(truth.isfinite() & expected.isfinite(), expected)


def is_finite(tensor: torch.Tensor) -> bool:
    return peak(tensor) < torch.inf


def peak(tensor: torch.Tensor) -> float:
    """The largest magnitude, or NaN if there is one."""
    if not tensor.numel() or not (tensor.is_floating_point() or tensor.is_complex()):
        return 0.0
    if tensor.is_floating_point() and is_continuous(tensor.dtype):
        return float(torch.stack(tensor.aminmax()).abs().max())
    table = rows.as_rows(tensor)
    peaks = [rows.numbers(table[block]).abs().max() for block in rows.blocks(table)]
    return float(torch.stack(peaks).max())
