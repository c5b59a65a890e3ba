"""Runs the reference with noise the size of rounding error on its inputs and its reductions."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, cast

import torch

from kledger.timing.checking import rows
from kledger.timing.checking.modes import StepMode, name_of, tensors_in
from kledger.timing.checking.resolution import is_continuous, resolution_of
from kledger.timing.job import Precision

# Runs come in pairs that move each value in opposite directions, so that one of the two crosses
# any threshold that is near. The larger sizes are for the rare element that needs them.
SIZES = (1, 1, 1, 1, 2, 2, *[4] * 14)
# The last runs move a whole row one way. That does not average out, so it reaches the sums
# inside a fused operator, such as the scores of attention.
_FIRST_RUN_BY_ROW = 16
# Operators whose result depends on the order of a sum. The others may be compared for equality,
# as in x == x.max(), so they are left exact.
_SUMS = re.compile(
    "(add|badd|b|scaled_)?b?mm|(add)?mv|v?dot|convolution.*|(nan|cum)?sum|mean|(cum)?prod"
    "|linalg_vector_norm|(var|std)(_mean)?|logsumexp|.*avg_pool.d"
    "|(safe_)?softmax|scaled_dot_product_[a-z]+_attention(_for_cpu)?"
)
_TWO_ULPS = 2 * torch.finfo(torch.float32).eps
_LOSSY_DTYPES = (torch.float16, torch.bfloat16, torch.float32, torch.complex64)
_MAX_PROBABILITY_ERROR = 0.01  # a row that is all masked has huge logits


class Perturbation(StepMode):
    def __init__(self, seed: int, run: int, precision: Precision, device: torch.device) -> None:
        super().__init__()
        self._size, self._precision = SIZES[run] * (-1) ** run, precision
        self._by_row = run >= _FIRST_RUN_BY_ROW
        self._random = torch.Generator(device).manual_seed(seed + run // 2)

    def perturbed(self, tensor: torch.Tensor) -> torch.Tensor:
        """A copy. It stays within the tensor's own range, which may be all that is valid."""
        copy = tensor.clone()
        self._perturb_in_place(copy)
        return copy if copy.is_complex() else copy.clamp_(*tensor.aminmax())

    def off_zero(self, tensor: torch.Tensor) -> torch.Tensor:
        least = math.copysign(torch.finfo(tensor.dtype).tiny, self._size)
        return tensor.where(tensor != 0, least) if is_continuous(tensor.dtype) else tensor

    def step(self, operator: Any, arguments: Sequence[Any], options: Mapping[str, Any]) -> Any:
        name, result = name_of(operator), operator(*arguments, **options)
        if _SUMS.fullmatch(name):
            for tensor in tensors_in(result):
                self._perturb_in_place(tensor)
        if (error := self._inner_error(name, arguments, result)) is not None:
            result.addcmul_(error, self._noise(error.shape).to(error.device))
        return result

    def _inner_error(self, name: str, arguments: Sequence[Any], result: Any) -> torch.Tensor | None:
        """The extra error of an operator whose error is not proportional to its result."""
        if not (isinstance(result, torch.Tensor) and result.dtype in _LOSSY_DTYPES):
            return None
        match name, arguments:
            # A large angle magnifies the rounding error in a table of frequencies.
            case "sin" | "cos" | "polar", [*_, angle]:
                return cast(torch.Tensor, _TWO_ULPS * angle.abs())
            # FlashAttention's backward pass computes it again, as exp(logit - logsumexp).
            case "softmax" | "safe_softmax", [logits, *_]:
                share = (_TWO_ULPS * logits.abs()).clamp_(max=_MAX_PROBABILITY_ERROR)
                return cast(torch.Tensor, result * share)
            # And it takes the row's sum from rounded outputs, so a saturated row no longer cancels.
            case "softmax_backward_data", [gradient, probabilities, dim, *_]:
                terms = gradient.float().square().mean(dim, keepdim=True).sqrt_()
                return cast(torch.Tensor, probabilities * terms * self._unit(result.dtype))
        return None

    def _unit(self, dtype: torch.dtype) -> float:
        return resolution_of(dtype, self._precision).perturbation

    def _noise(self, shape: Sequence[int]) -> torch.Tensor:
        drawn = torch.rand(shape, generator=self._random, device=self._random.device)
        return drawn.sub_(0.5).mul_(2 * self._size)

    def _perturb_in_place(self, tensor: torch.Tensor) -> None:
        in_memory = tensor.permute(sorted(range(tensor.dim()), key=tensor.stride, reverse=True))
        if not (is_continuous(tensor.dtype) and in_memory.is_contiguous()):
            return
        table = rows.as_rows(in_memory)
        for block in rows.blocks(table):
            values = table[block]
            noise = self._noise((len(values), 1) if self._by_row else values.shape)
            values.addcmul_(values, noise.mul_(self._unit(tensor.dtype)).to(values.device))
