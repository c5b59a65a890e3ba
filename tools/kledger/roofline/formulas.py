"""FLOPs and bytes of the common operations, from their axes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from kledger.errors import LedgerError
from kledger.formatting import listing
from kledger.hardware.axes import axis_named
from kledger.hardware.dtypes import ARITHMETIC, BITS, precision_of
from kledger.records.findings import quoted

LARGEST_AXIS = 2**40
MOST_ELEMENTS = 2**48


@dataclass(frozen=True)
class Cost:
    """The work in one workload. None stands for a figure that is not known."""

    flops: int | None
    bytes: int | None  # Every input read once and every output written once.
    compulsory_read: int  # This and the next: what no correct kernel can leave untouched.
    compulsory_written: int
    precision: str | None
    method: str
    sized: "SizedOperation | None" = None

    @property
    def is_plausible(self) -> bool:
        """A record may state any shape, even one whose size no float can hold."""
        figures = self.flops, self.bytes, self.compulsory_read, self.compulsory_written
        return all(0 <= (figure or 0) < 2**200 for figure in figures)

    @property
    def intensity(self) -> float | None:
        return self.flops / self.bytes if self.flops and self.bytes else None


@dataclass(frozen=True)
class Work:
    flops: int
    read: int  # In elements, as are the two below.
    written: int
    skippable: int = 0


@dataclass(frozen=True)
class Formula:
    family: str
    axes: tuple[str, ...]
    work: Callable[..., Work]
    defaults: Mapping[str, int] = field(default_factory=lambda: {"b": 1})

    def axis_named(self, spelling: str) -> str:
        """`tokens` are the rows of a norm, and `m` of a product."""
        name = axis_named(spelling)
        return _BY_ROLE.get(self.axes, {}).get(name.replace("_", ""), name)


_TOKENS = "tokens", "numtokens", "ntokens"
_BY_ROLE: dict[tuple[str, ...], dict[str, str]] = {
    ("b", "h"): dict.fromkeys((*_TOKENS, "rows"), "b")
    | dict.fromkeys(("columns", "cols", "vocab", "intermediate"), "h"),
    ("b", "m", "k", "n"): dict.fromkeys(_TOKENS, "m"),
}


def _bmm(b: int, m: int, k: int, n: int) -> Work:
    return Work(2 * b * m * k * n, b * k * (m + n), b * m * n)


def _linear(b: int, m: int, k: int, n: int) -> Work:
    return Work(2 * b * m * k * n, k * (b * m + n), b * m * n)


def _rows(family: str, flops: int, inputs: int = 1, weights: int = 0) -> Formula:
    """An operation on `b` rows of `h` elements, with `flops` for each element."""
    return Formula(
        family, ("b", "h"), lambda b, h: Work(flops * b * h, (inputs * b + weights) * h, b * h)
    )


def _conv2d(
    b: int, c: int, h: int, w: int, f: int, r: int, stride: int, pad: int, groups: int
) -> Work:
    if c % groups or f % groups:
        raise LedgerError(f"groups={groups} must divide both c={c} and f={f}")
    if r > min(h, w) + 2 * pad:
        raise LedgerError(f"a filter of r={r} is larger than the padded image")
    rows, columns = ((side + 2 * pad - r) // stride + 1 for side in (h, w))
    weights = f * (c // groups) * r * r

    def reached(side: int, steps: int) -> int:
        return max(0, min(side, (steps - 1) * min(stride, r) + r - 2 * pad))

    unread = b * c * (h * w - reached(h, rows) * reached(w, columns))
    pixels = b * rows * columns
    return Work(2 * pixels * weights, b * c * h * w + weights, pixels * f, unread)


def _attention(b: int, heads: int, s: int, d: int, skv: int, kvheads: int, causal: int) -> Work:
    skv, kvheads = skv or s, kvheads or heads
    if kvheads > heads:
        raise LedgerError(f"kvheads={kvheads} is more than heads={heads}; are the two swapped?")
    if causal and skv < s:
        raise LedgerError(f"causal attention needs at least as many keys (skv={skv}) as s={s}")
    pairs = s * skv - (s * (s - 1) // 2 if causal else 0)
    return Work(
        4 * b * heads * pairs * d, b * d * (heads * s + 2 * kvheads * skv), b * heads * s * d
    )


_BINARY = ("add", "sub", "mul", "div", "pow")
_UNARY = ("relu", "gelu", "tanh", "sigmoid", "silu", "exp", *(name + "u" for name in _BINARY))
_REDUCTION = Formula("reduction", ("b", "h"), lambda b, h: Work(b * h, b * h, b))
FORMULAS = {
    "bmm": Formula("bmm", ("b", "m", "k", "n"), _bmm),
    "linear": Formula("linear", ("b", "m", "k", "n"), _linear),
    **dict.fromkeys(_BINARY, _rows("elementwise", 1, inputs=2)),
    **dict.fromkeys(_UNARY, _rows("elementwise", 1)),
    "copy": _rows("elementwise", 0),
    "softmax": _rows("softmax", 5),
    "layernorm": _rows("layernorm", 7, weights=2),
    "rmsnorm": _rows("rmsnorm", 4, weights=1),
    **dict.fromkeys(("sum", "mean", "max", "min"), _REDUCTION),
    "conv2d": Formula(
        "convolution",
        ("b", "c", "h", "w", "f", "r", "stride", "pad", "groups"),
        _conv2d,
        {"b": 1, "stride": 1, "pad": 0, "groups": 1},
    ),
    "attention": Formula(
        "attention",
        ("b", "heads", "s", "d", "skv", "kvheads", "causal"),
        _attention,
        {"b": 1, "skv": 0, "kvheads": 0, "causal": 0},
    ),
}
_OTHER_NAMES = {
    "ln": "layernorm",
    "mm": "linear",
    "gemm": "linear",
    "batchedmatmul": "bmm",
    "conv": "conv2d",
    "convolution": "conv2d",
    "sdpa": "attention",
    "reduce": "sum",
    "reduction": "sum",
    **{
        spelling: "attention"
        for phase in ("prefill", "decode")
        for spelling in (phase, f"{phase}attention", f"attention{phase}")
    },
}


@dataclass(frozen=True)
class SizedOperation:
    """An operation with a formula, at one shape and data type. Build it with `parse_problem`."""

    operation: str
    dtype: str
    axes: Mapping[str, int]
    work: Work
    in_blocks: bool = False
    """Each block of an fp8 weight has its own scale: the same work, but another kernel."""
    prequantised: bool = False
    """The activations of a product arrive as narrow as its weight."""

    @property
    def scaled_dtype(self) -> str:
        return self.dtype + "_block" * self.in_blocks

    @property
    def family(self) -> str:
        return FORMULAS[self.operation].family

    @property
    def cost(self) -> Cost:
        return cost_of_work(self.work, self.dtype, f"the formula for {self.operation}", self)

    def __str__(self) -> str:
        defaults = FORMULAS[self.operation].defaults
        shape = (f"{axis}={size}" for axis, size in self.axes.items() if size != defaults.get(axis))
        return " ".join((self.operation, self.scaled_dtype, *shape))


def cost_of_work(
    work: Work, precision: str, method: str, sized: SizedOperation | None = None
) -> Cost:
    elements = work.read + work.written, work.read - work.skippable, work.written
    moved, read, written = (count * BITS[precision] // 8 for count in elements)
    return Cost(work.flops, moved, read, written, precision, method, sized)


def known_operation(spelling: str, batch: int = 1) -> str | None:
    name = "".join(filter(str.isalnum, spelling.lower()))
    if name == "matmul":
        return "bmm" if batch > 1 else "linear"
    name = _OTHER_NAMES.get(name, name)
    return name if name in FORMULAS else None


def _own_axes(operation: str, axes: Mapping[str, int]) -> dict[str, int]:
    """Under the formulas' names, with what `prefill` and `decode` imply."""
    given: dict[str, int] = {}
    formula = FORMULAS[known_operation(operation) or ""]
    for spelling, size in axes.items():
        axis = formula.axis_named(spelling)
        if given.setdefault(axis, size) != size:
            raise LedgerError(f"axis {axis} is given twice, once as {spelling}")
    if "prefill" in operation.lower():
        return {"causal": 1, **given}
    if "decode" not in operation.lower():
        return given
    if "skv" in given:
        return {"s": 1, **given}
    if "s" not in given:
        raise LedgerError("no size is given for context, the number of tokens in the cache")
    return {**given, "s": 1, "skv": given["s"]}


def parse_problem(operation: str, dtype: str, axes: Mapping[str, int]) -> SizedOperation:
    """Check a question as a person would spell it."""
    if known_operation(operation) is None:
        close = get_close_matches(operation.lower(), FORMULAS, n=1)
        advice = f'did you mean "{close[0]}"?' if close else f"choose from {', '.join(FORMULAS)}"
        raise LedgerError(f"unknown operation {quoted(operation)}; {advice}")
    given = _own_axes(operation, axes)
    name = known_operation(operation, given.get("b", 1)) or ""
    precision = precision_of(dtype)
    if precision is None or precision not in ARITHMETIC:
        raise LedgerError(f"no peak for dtype {quoted(dtype)}; choose from {', '.join(ARITHMETIC)}")
    formula = FORMULAS[name]
    sizes = {**formula.defaults, **given}
    takes = f"{name} takes {listing(formula.axes)}"
    if unknown := [axis for axis in sizes if axis not in formula.axes]:
        raise LedgerError(f"unknown axis {listing(unknown)}; {takes}")
    if missing := [axis for axis in formula.axes if axis not in sizes]:
        raise LedgerError(f"no size is given for {listing(missing)}; {takes}")
    for axis, size in sizes.items():
        least = min(1, formula.defaults.get(axis, 1))
        if not least <= size <= LARGEST_AXIS:
            raise LedgerError(f"axis {axis} must be between {least} and 2^40")
    ordered = {axis: sizes[axis] for axis in formula.axes}
    work = formula.work(**ordered)
    if work.read + work.written > MOST_ELEMENTS:
        raise LedgerError("its tensors hold over 2^48 elements, far past any GPU; check the axes")
    return SizedOperation(
        name, precision, ordered, work, precision == "fp8" and "block" in dtype.lower()
    )
