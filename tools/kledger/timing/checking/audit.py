"""Which steps of the reference a kernel could leave out and still pass."""

import random
import sys
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch

from kledger.timing.checking.checker import Checker, Tallies
from kledger.timing.checking.modes import StepMode, name_of, tensors_in
from kledger.timing.checking.sampling import Tally
from kledger.timing.results import Audit

_PLAIN_DRAWS = 2
_COPIES = ("clone", "copy", "to_copy", "unsafe_view", "lift_fresh_copy")


class Step(NamedTuple):
    """One operator call on one source line. In a loop, it covers every iteration."""

    line: int
    operator: str
    occurrence: int  # among the line's calls of that operator
    operand: int  # the argument that is passed on in place of the result

    def __str__(self) -> str:
        again = f", call {self.occurrence + 1}" if self.occurrence else ""
        return f"{self.operator} (line {self.line}{again})" if self.line else self.operator


class StepSkipper(StepMode):
    """Lists the steps whose result has an operand's shape, and leaves `skipped` out."""

    def __init__(self, path: str, skipped: Step | None = None) -> None:
        super().__init__()
        self._path, self._skipped = path, skipped
        self._calls: dict[tuple[int, str], list[int]] = defaultdict(list)
        self.steps: dict[Step, None] = {}

    def step(self, operator: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> Any:
        name = name_of(operator)
        if operator.is_view or name in _COPIES or name.endswith("_like") or name[:4] == "new_":
            return operator(*arguments, **options)
        place, skipped = self._place(name), self._skipped
        kept = arguments[skipped.operand].clone() if skipped and skipped[:3] == place else None
        result = operator(*arguments, **options)
        for output in list(tensors_in(result))[:1]:
            if kept is not None and kept.shape == output.shape:
                output.copy_(kept)
            for at, operand in enumerate(arguments):
                alike = isinstance(operand, torch.Tensor) and operand.shape == output.shape
                if alike and operand.is_floating_point() and output.is_floating_point():
                    self.steps[Step(*place, at)] = None
        return result

    def _place(self, name: str) -> tuple[int, str, int]:
        frame: Any = sys._getframe()
        while frame and frame.f_code.co_filename != self._path:
            frame = frame.f_back
        if not frame:  # autograd's own thread
            return 0, name, 0
        calls = self._calls[frame.f_lineno, name]
        if frame.f_lasti not in calls:
            calls.append(frame.f_lasti)
        return frame.f_lineno, name, calls.index(frame.f_lasti)


def steps_of(checker: Checker) -> list[Step]:
    listing = StepSkipper(checker.reference.path)
    checker.reference.solve(checker.draw.arguments, listing)
    return list(listing.steps)


def unseen_steps(
    checker: Checker, steps: Sequence[Step], seeds: random.Random, seconds: float
) -> tuple[list[Step], bool]:
    """The steps whose removal passes on every draw, and whether all draws were tried in time."""
    ends, reference = time.monotonic() + seconds, checker.reference
    unseen: dict[Step, Tallies] = {step: defaultdict(Tally) for step in steps}
    for draw in checker.every_draw(_PLAIN_DRAWS, seeds) if steps else ():
        for step, tallies in list(unseen.items()):
            if time.monotonic() > ends:
                return list(unseen), False
            try:
                outputs = reference.solve(draw.arguments, StepSkipper(reference.path, step))
            except (RuntimeError, ValueError, IndexError, AssertionError):
                outputs = []
            alike = [one.shape for one in outputs] == [one.shape for one in draw.expected]
            if not alike or checker.judge(outputs, tallies).fault:
                del unseen[step]
        if not unseen:
            break
    return list(unseen), True


def audit(checker: Checker, seeds: random.Random, seconds: float) -> Audit:
    checker.draw_plain(seeds.getrandbits(62))
    steps = steps_of(checker)
    unseen, finished = unseen_steps(checker, steps, seeds, seconds)
    names = tuple(dict.fromkeys(map(str, unseen)))
    return Audit(len({str(step) for step in steps}), *((names, ()) if finished else ((), names)))
