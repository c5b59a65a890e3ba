"""What Liger's names for its kernels and providers mean."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from kledger.importers.specs import LIGER, MEGATRON, PYTORCH
from kledger.records.definitions import Project

# The first that is found wins. The family enters the digest.
_FAMILIES = {
    "loss": "loss|entropy|jsd|kl_div|tvd",
    "attention": "attention",
    "norm": "norm",
    "rope": "rope",
    "moe": "moe",
    "embedding": "embedding",
    "softmax": "softmax|sparsemax",
    "activation": "relu|megatron_swiglu",
    "gated-mlp": "glu",
}
_SPELLINGS = {
    "rms norm": "RMSNorm",
    "layer norm": "LayerNorm",
    "group norm": "GroupNorm",
    "kl div": "KL divergence",
    "jsd": "Jensen-Shannon divergence (JSD)",
    "tvd": "total variation distance (TVD)",
    "rope": "RoPE rotary embedding",
    "moe": "MoE mixture of experts",
    "geglu": "GeGLU",
    "swiglu": "SwiGLU",
    "relu": "ReLU",
    "simpo": "SimPO",
    **{loss: loss.upper() for loss in ("orpo", "cpo", "dpo", "kto", "grpo")},
}
PASSES = {"forward": "forward", "backward": "backward", "full": "full forward + backward"}
# Liger's axes are letters. These labels give one a second name that people search by.
LONG_AXES = {"hidden size": "hidden_size", "vocab size": "vocab_size", "sequence length": "seq_len"}
_USUAL_AXES = {
    "b": "batch_size",
    "bsz": "batch_size",
    "s": "seq_len",
    "l": "seq_len",
    "bt": "tokens",
}
_AXES_BY_FAMILY = {
    "loss": {"t": "seq_len", "h": "hidden_size", "v": "vocab_size"},
    "embedding": {"t": "seq_len", "d": "hidden_size", "v": "vocab_size"},
    "moe": {"t": "tokens", "h": "hidden_size", "e": "num_experts", "k": "top_k"},
}


@dataclass(frozen=True)
class Provider:
    title: str
    project: Project | None = None
    is_baseline: bool = False


_PROVIDERS = {
    "torch": Provider("PyTorch eager", PYTORCH, is_baseline=True),
    "torch_compile": Provider("torch.compile", PYTORCH),
    # Often plain PyTorch written in the benchmark itself, so it counts for no project.
    "huggingface": Provider("Hugging Face baseline", is_baseline=True),
    "megatron": Provider("Megatron", MEGATRON),
    "megatron-fused": Provider("Megatron fused", MEGATRON),
    "megatron-unfused": Provider("Megatron unfused", MEGATRON, is_baseline=True),
    "deepspeed_tiled": Provider("DeepSpeed-style tiled"),
}


def provider_named(name: str, version: str) -> Provider:
    if name.startswith("liger"):
        variant = name.removeprefix("liger").replace("_", " ")
        return Provider(" ".join(f"Liger {version} {variant}".split()), LIGER)
    return _PROVIDERS.get(name) or Provider(name)


def family_of(kernel: str) -> str:
    return next((family for family, part in _FAMILIES.items() if re.search(part, kernel)), "other")


def axis_labels(family: str, axes: Collection[str]) -> dict[str, str]:
    """Further names for search. Labels are outside the digest, so these may grow."""
    usual = _USUAL_AXES | _AXES_BY_FAMILY.get(family, {})
    return {
        f"axis_{axis}": name for axis, name in usual.items() if axis in axes and name not in axes
    }


def kernel_title(kernel: str) -> str:
    known = rf"\b({'|'.join(_SPELLINGS)})\b"
    words = re.sub(known, lambda found: _SPELLINGS[found[0]], kernel.replace("_", " "))
    return words[:1].upper() + words[1:]
