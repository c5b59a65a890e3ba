"""The pattern of a wrong output in words, such as "only the last 8 columns are zero"."""

import math
from itertools import pairwise

import torch

from kledger.formatting import listing

_SAMPLE = 2**20
_MOST_LISTED = 6
_EXPLAINED = 0.7  # of the error's energy, before one factor is said to be the fault
_FEWEST_FOR_A_RULE = 8


def pattern_of(got: torch.Tensor, expected: torch.Tensor, wrong: torch.Tensor) -> str | None:
    """`wrong` marks the elements that are over their own limit. There may be none."""
    if got.numel() == 1 or got.is_complex():
        return None
    step = (got.numel() // _SAMPLE) | 1
    ours, theirs, marked = (one.reshape(-1)[::step] for one in (got, expected, wrong))
    ours, theirs, where = ours.double(), theirs.double(), _where(wrong)
    if not where and (rule := _rule(ours, theirs)):
        return f"every element is {rule}"
    if _is_transposed(got, expected):
        return "it is transposed"
    what = _rule(ours[marked], theirs[marked]) if marked.any() else None
    if where:
        return f"only {where[0]} {'are' if where[1] else 'is'} {what or 'wrong'}"
    if condition := _condition(theirs, marked):
        return f"it is {what or 'wrong'} only where it should be {condition}"
    return what and f"the wrong elements are {what}"


def common_factor(along: float, errors: float, truths: float) -> float:
    """How much too large all elements are, if that is most of the error, and otherwise 0.

    The arguments are the sums of error × truth, of error² and of truth².
    """
    share = along / truths if truths else 0.0
    return share if share * along >= _EXPLAINED * errors else 0.0


def _rule(got: torch.Tensor, expected: torch.Tensor) -> str | None:
    if got.isnan().all():
        return "NaN"
    if got.isinf().all():
        return "infinite"
    if not got.any():
        return "zero"
    errors = got - expected
    if len(got) < _FEWEST_FOR_A_RULE or not errors.isfinite().all():
        return None
    sums = errors @ expected, errors @ errors, expected @ expected
    energy, share, shift = float(sums[1]), common_factor(*map(float, sums)), float(errors.mean())
    by_factor, by_shift = share * float(sums[0]), shift**2 * len(got)
    if by_shift > max(by_factor, 0.99 * energy):
        return f"too {'large' if shift > 0 else 'small'} by {abs(shift):.3g}"
    # Any two outputs that are both positive have much of their difference along the truth.
    if not share or energy - by_factor > 0.05**2 * float(got @ got):
        return None
    if abs(share) < 0.25:
        return f"{100 * abs(share):.2g}% too {'large' if share > 0 else 'small'}"
    if math.isclose(share, -2, rel_tol=0.01):
        return "of the wrong sign"
    return f"{1 + share:.3g} times the right value"


def _is_transposed(got: torch.Tensor, expected: torch.Tensor) -> bool:
    if got.dim() < 2 or got.shape[-1] != got.shape[-2]:
        return False
    ours, theirs = (one[(0,) * (got.dim() - 2)].float() for one in (got, expected))
    return bool((ours.mT - theirs).norm() < 0.05 * (ours - theirs).norm())


def _condition(expected: torch.Tensor, wrong: torch.Tensor) -> str | None:
    for words, holds in (
        ("zero", expected == 0),
        ("negative", expected < 0),
        ("positive", expected > 0),
    ):
        is_telling = holds.double().mean() ** int(wrong.sum()) < 1e-4 and (~holds).sum() >= 16
        if is_telling and holds[wrong].all() and wrong.sum() >= holds.sum() / 2:
            return words
    return None


def _where(wrong: torch.Tensor) -> tuple[str, bool] | None:
    """The slice that the wrong elements fill, and whether its name is a plural."""
    count, parts, box = int(wrong.count_nonzero()), [], 1
    if count < 2:
        return None
    for dim, size in enumerate(wrong.shape):
        others = [at for at in range(wrong.dim()) if at != dim]
        indices = (wrong.amax(others) if others else wrong).nonzero()[:, 0]
        name = {wrong.dim() - 1: "column", wrong.dim() - 2: "row"}.get(dim)
        name = "element" if not others else name
        part = _indices(indices, size, name, dim) if len(indices) < size else None
        parts += [part] if part else []
        box *= len(indices) if part else size
    is_a_matrix = wrong.dim() > 1 and min(wrong.shape[-2:]) >= _FEWEST_FOR_A_RULE
    if is_a_matrix and wrong.numel() / 8 <= count < box * 0.75:
        for words, other in (("above", wrong.tril()), ("below", wrong.triu())):
            if not other.any():
                return f"the elements {words} the diagonal", True
    if parts and count >= box / 4 and box < wrong.numel():
        return " of ".join(words for words, _ in reversed(parts)), parts[-1][1]
    return None


def _indices(found: torch.Tensor, size: int, name: str | None, dim: int) -> tuple[str, bool] | None:
    one, many = (name, f"{name}s") if name else ("index", "indices")
    along = "" if name else f" in dimension {dim}"
    first, last, count = int(found[0]), int(found[-1]), len(found)
    if count == 1:
        return f"{one} {first}{along}", False
    if last - first < count:
        end = "first" if first == 0 else "last" if last == size - 1 else None
        words = f"the {end} {count:,} {many}" if end else f"{many} {first} to {last}"
        return words + along, True
    if count <= _MOST_LISTED:
        return f"{many} {listing(map(str, found.tolist()))}{along}", True
    steps = {after - before for before, after in pairwise(found[:-1][:_SAMPLE].tolist())}
    if len(steps) == 1 and steps != {1}:
        return f"{many} {', '.join(map(str, found[:3].tolist()))} … {last}{along}", True
    if count <= size / 4 and name != "element":
        return f"{count:,} of the {size:,} {many}{along}", True
    return None
