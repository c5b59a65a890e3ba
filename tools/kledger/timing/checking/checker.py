"""One workload's check: its draws, and the verdict on a kernel's outputs for each."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch

from kledger.formatting import listing
from kledger.timing.checking import declarations
from kledger.timing.checking.choices import is_choice
from kledger.timing.checking.comparators import Comparator, Fixed, Samples, declared_comparator
from kledger.timing.checking.declarations import Domain
from kledger.timing.checking.draws import Checkable, Context, Draw, peak
from kledger.timing.checking.edges import Edge
from kledger.timing.checking.fixed_tolerance import FixedTolerance, share_by_dtype
from kledger.timing.checking.resolution import is_continuous
from kledger.timing.checking.rows import CheckResult
from kledger.timing.checking.sampling import Tally
from kledger.timing.checking.stress import Stress, stresses_for, zero_rows
from kledger.timing.checking.structure import InputStats, structure_of
from kledger.timing.checking.tolerances import usual_scale
from kledger.timing.job import Precision, WorkloadSpec
from kledger.timing.results import Accuracy, CallId, Failure, Status
from kledger.timing.signature import ITEM_BYTES

Tallies = defaultdict[int, Tally]  # one process's sample counts, by output
_FEW_ELEMENTS = 64
_REPEATS_FOR_FEW = 3
_FIRST_STRESS_SEED = 1000
_HEADROOM = 16  # a kernel's own intermediate values may be this much larger than its output


class Checker:
    draw: Draw  # the latest; the tensors of earlier draws are freed

    def __init__(self, reference: Checkable, workload: WorkloadSpec, precision: Precision) -> None:
        self.reference, self.is_fixed = reference, workload.has_fixed_tolerance
        signature, declared = reference.signature, reference.declarations
        self._context = Context(reference, precision, _widths(reference), workload.has_full_check)
        self.tolerances = [
            FixedTolerance(
                slot, workload.tolerance, share_by_dtype(slot, signature.inputs, precision)
            )
            for slot in signature.outputs
        ]
        declarations.require_known("compare", declared.compare, [s.name for s in signature.outputs])
        self.comparators = [
            declared_comparator(slot, declared.compare[slot.name], signature)
            if slot.name in declared.compare
            else Fixed(tolerance)
            if self.is_fixed
            else Comparator()
            for slot, tolerance in zip(signature.outputs, self.tolerances, strict=True)
        ]
        self.samples = any(isinstance(one, Samples) for one in self.comparators)
        self.has_tiny_output = (
            min(slot.count for slot in signature.results or signature.outputs) < _FEW_ELEMENTS
        )
        self._learn_structures()
        sizes = {slot.position: slot.count for slot in signature.inputs}
        free = {at: sizes[at] for at, found in self._context.structures.items() if found.free}
        # A few numbers can be right by chance, so tiny outputs get more stress draws.
        repeats = 0 if self.is_fixed else _REPEATS_FOR_FEW if self.has_tiny_output else 1
        self.stresses: list[Stress | Edge] = [*stresses_for(free, self._may_be_zero()) * repeats]
        if workload.has_full_check and not signature.has_an_empty_tensor:
            self.stresses += [Edge(*named) for named in declared.edges.items()]
        self.is_empty = False
        self._may_be_infinite: set[int] = set()

    @property
    def why_no_truth(self) -> str | None:
        return None if self._context.widths else self._context.why_no_truth

    def _may_be_zero(self) -> list[int]:
        """A row of zeros is all ties, so not where indices or masks must be the reference's."""
        outputs = zip(self.reference.signature.outputs, self.comparators, strict=True)
        has_ties = any(
            type(one) in (Comparator, Samples) and is_choice(getattr(torch, slot.dtype))
            for slot, one in outputs
        )
        if has_ties or not self._context.full_check:
            return []
        return [at for at, one in self._context.structures.items() if one.may_be_zero]

    def _learn_structures(self) -> None:
        reference, domains = self.reference, self.reference.declarations.domain
        stats: dict[int, list[InputStats]] = defaultdict(list)
        for seed in (0, 1):
            drawn = reference.draw(seed)
            slots = {s.position or 0: s for s in reference.signature.inputs}
            slots = {at: slot for at, slot in slots.items() if at < len(drawn)}
            declarations.require_known("domain", domains, [slot.name for slot in slots.values()])
            for at, slot in slots.items():
                stats[at].append(InputStats.of(drawn[at]))
                if not domains.get(slot.name, Domain()).holds(drawn[at]):
                    where = f'["domain"]["{slot.name}"]'
                    raise declarations.fault_in(where, "leaves out its own draws")
        for at, (one, other) in stats.items():
            domain = domains.get(slots[at].name, Domain())
            self._context.structures[at] = structure_of(one, other, drawn[at].dtype, domain)

    def draw_for(self, call: CallId) -> bool:
        if call.is_stress:
            return self.draw_stressed(call.draw)
        self.draw_plain(call.draw)
        return True

    def draw_plain(self, seed: int) -> None:
        self._release()
        self.draw = Draw(self._context, seed, self.reference.draw(seed))
        for at, expected in enumerate(self.draw.expected):
            if math.isnan(largest := peak(expected)):
                reason = f"its {self.draw.slots[at].name} holds NaN, which nothing can match"
                raise Failure(Status.invalid_reference, reason)
            if math.isinf(largest):
                self._require_finite_somewhere(at)
                self._may_be_infinite.add(at)
            if self.is_fixed:
                self.tolerances[at].learn_scale(expected)
            if at not in self._context.usual_scales and is_continuous(expected.dtype):
                self._context.usual_scales[at] = usual_scale(expected)

    def _require_finite_somewhere(self, at: int) -> None:
        slot = self.draw.slots[at]
        if bool(self.draw.expected[at].isinf().all()):
            reason = f"its {slot.name} overflows {slot.dtype}; compute it in a wider type"
            raise Failure(Status.invalid_reference, reason)

    def draw_stressed(self, number: int) -> bool:
        """False if the reference has no finite answer, whether all inputs are changed or one.

        The seed is fixed, so that a kernel near the limit gets the same status every time.
        """
        stress, seed = self.stresses[number], _FIRST_STRESS_SEED + 100 * number
        if isinstance(stress, Edge):
            self._draw_edge(seed, stress)
            return True
        alone = [replace(stress, positions=(one,)) for one in stress.positions]
        tries = [stress, *random.Random(seed).sample(alone, len(alone))][: len(alone) * 2 - 1]
        return any(self._try_stress(seed, one) for one in tries[:4])

    def _draw_edge(self, seed: int, edge: Edge) -> None:
        self._release()
        edge.apply(drawn := self.reference.draw(seed))
        self.draw = Draw(self._context, seed, drawn, f'the reference\'s edge "{edge.name}"')
        for slot, expected in zip(self.draw.slots, self.draw.expected, strict=True):
            if expected.shape != slot.shape or math.isnan(peak(expected)):
                raise edge.fault(f"makes the reference's {slot.name} NaN, or changes its shape")

    def _try_stress(self, seed: int, stress: Stress) -> bool:
        self._release()
        reference, drawn = self.reference, self.reference.draw(seed)
        generator = torch.Generator(reference.device).manual_seed(seed + 1)
        for at in stress.positions:
            stress.apply(drawn[at], self._context.structures[at], generator)
        names = [reference.signature.arguments[at] for at in stress.positions]
        try:
            zeroed = stress.positions if stress.change is zero_rows else ()
            self.draw = Draw(self._context, seed, drawn, f"{listing(names)} {stress.label}", zeroed)
            self._stressed_input = names[0]
            return all(map(self._is_in_range, range(len(self.draw.expected))))
        except Exception:  # outside the operation's domain, as for a Cholesky factor
            _require_a_working_device(reference.device, names, stress)
            return False

    def _is_in_range(self, at: int) -> bool:
        expected = self.draw.expected[at]
        if expected.shape != self.draw.slots[at].shape or math.isnan(largest := peak(expected)):
            return False
        if at in self._may_be_infinite or not is_continuous(expected.dtype):
            return True
        return largest < torch.finfo(expected.dtype).max / _HEADROOM

    def _release(self) -> None:
        self._stressed_input = ""
        if hasattr(self, "draw"):
            self.draw.release()

    def every_draw(self, plain: int, seeds: random.Random) -> Iterator[Draw]:
        """Yield `plain` normal draws, then each stress draw that the reference can answer."""
        for _ in range(plain):
            self.draw_plain(seeds.getrandbits(62))
            yield self.draw
        for number in range(len(self.stresses)):
            if self.draw_stressed(number):
                yield self.draw

    def judge_one(self, at: int, got: torch.Tensor, tallies: Tallies) -> CheckResult:
        return self.comparators[at].judge(got, self.draw, at, tallies[at])

    def judge(self, outputs: Sequence[torch.Tensor], tallies: Tallies) -> CheckResult:
        accuracy = Accuracy()
        for at, got in enumerate(outputs):
            outcome = self.judge_one(at, got, tallies)
            accuracy = accuracy.worst(outcome.accuracy)
            if outcome.fault:
                name = self.draw.slots[at].name
                text = f"{name}: {outcome.fault}. {self.which_draw}{''.join(self._advice(at))}"
                return CheckResult(text, accuracy)
        return CheckResult(None, Accuracy() if self.draw.stressed else accuracy)

    def is_within_rounding(self, outputs: Sequence[torch.Tensor]) -> bool:
        """Whether outputs that fail a fixed tolerance are within rounding error of the truth."""
        return all(
            not (Comparator() if isinstance(one, Fixed) else one)
            .judge(got, self.draw, at, Tally())
            .fault
            for at, (one, got) in enumerate(zip(self.comparators, outputs, strict=True))
        )

    @property
    def which_draw(self) -> str:
        stressed = self.draw.stressed
        return f"The draw had {stressed}." if stressed else "The draw was the reference's own."

    def _advice(self, at: int) -> Iterator[str]:
        slot, declare = self.draw.slots[at], f"the reference declares it: {declarations.NAME} ="
        if name := self._stressed_input:
            yield (
                f" If kernels may rely on an input's values, {declare} "
                f'{{"domain": {{"{name}": "as_drawn"}}}}, or "positive", or (low, high).'
            )
        if slot.name in self.draw.signature.state:
            yield (
                " It is a buffer that the reference updates once in a call. If kernels need not, "
                f'{declare} {{"scratch": ["{slot.name}"]}}. For inference, give --eval-mode.'
            )
        elif slot.dtype in ("int32", "int64") and type(self.comparators[at]) is Comparator:
            declared = f'{{"compare": {{"{slot.name}": {{"indices_into": "INPUT"}}}}}}'
            yield f" If ties may fall either way, declare {declarations.NAME} = {declared}."


def _widths(reference: Checkable) -> list[torch.dtype]:
    """Dtypes for the truth. Float32 is 8,192 times as fine as 16 bits, in half float64's memory."""
    signature = reference.signature
    is_narrow = [ITEM_BYTES[slot.dtype] <= 2 for slot in signature.outputs]
    from_narrow = any(slot.dtype in ("float16", "bfloat16") for slot in signature.inputs)
    # A wider output among them, such as a loss, only needs the precision of its inputs.
    narrow = all(is_narrow) or (any(is_narrow) and from_narrow)
    return [torch.float32] if narrow and signature.is_large else [torch.float64, torch.float32]


def _require_a_working_device(device: torch.device, names: Sequence[str], stress: Stress) -> None:
    """After a device-side assertion, the process cannot use the GPU again."""
    try:
        torch.zeros(1, device=device).item()
    except RuntimeError:
        declared = f'{declarations.NAME} = {{"domain": {{"{names[0]}": (low, high)}}}}'
        reason = f"it fails on the GPU with {listing(names)} {stress.label}; declare {declared}"
        raise Failure(Status.invalid_reference, reason) from None
