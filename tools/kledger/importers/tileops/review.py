"""Which of the source's cases are fit to rank, as its benchmarks stood at one commit."""

from kledger.grouping import grouped
from kledger.importers.tileops import layers, operators, sequences
from kledger.importers.tileops.templates import Row, Sizes, Template

REVIEWED = "52dbc0865316ad4f722cb54631e0d2d0ba3e86c0"
SHARED_FILES = [f"benchmarks/{name}.py" for name in ("timing", "benchmark_base", "baselines")]
TEMPLATES = grouped(
    [*sequences.TEMPLATES, *layers.TEMPLATES, *operators.TEMPLATES], lambda one: one.source
)
# Why a case that fits no template is left out, with the operations that it is said of.
_UNFIT = {
    "FlashInfer's batched decoding is called without tensor cores": (
        "GroupedQueryAttentionDecodeWithKVCacheFwdOp",
        "GroupedQueryAttentionDecodePagedWithKVCacheFwdOp",
        "MultiHeadAttentionDecodePagedWithKVCacheFwdOp",
    ),
    "the rival's backward pass is timed with its forward pass": (
        "GroupedQueryAttentionBwdOp",
        "MultiHeadAttentionBwdOp",
        "BatchNormBwdOp",
        "EngramGateConvBwdOp",
    ),
    "the rivals compute in fp32, and TileOPs in 16 bits or fewer": (
        "GLABwdOp",
        "BatchNormFwdOp",
        "GemmFp8FwdOp",
    ),
    sequences.WIDER_STATE: ("GatedDeltaNetDecodeFwdOp",),
    "TileOPs and its rival get different layouts, and another case gives both the same": (
        "GatedDeltaNetBHTDFwdOp",
    ),
    "FlashInfer's fp8 product is given a matrix in the wrong layout": ("BmmFp8KNFwdOp",),
    "the rival is a loop in Python": (
        "FusedMoeFwdOp",
        "MoeGateUpFwdOp",
        "MoeGroupedGemmNopadFwdOp",
        "MHCPreFwdOp",
    ),
    "the rival does other work": (
        "RopeNonNeoxFwdOp",  # It rotates halves, not neighbours.
        "DeepSeekSparseAttentionDecodeWithKVCacheFwdOp",  # It attends to every key, and masks.
        "TopkSelectorFwdOp",  # It sorts, and returns the values too.
    ),
}
_REASONS = {source: reason for reason, sources in _UNFIT.items() for source in sources}


def problem_of(source: str, row: Row) -> tuple[Template, Sizes] | str:
    """What a row of the manifests asks for, or why it is left out."""
    for template in TEMPLATES.get(source, ()):
        if sizes := template.sizes(row):
            return template, sizes
    return _REASONS.get(source, "an operation, or a form of one, that is not imported")
