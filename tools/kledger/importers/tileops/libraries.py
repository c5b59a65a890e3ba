"""The libraries that the source times, and the ways in which it calls PyTorch."""

from dataclasses import dataclass

from kledger.importers.specs import PYTORCH
from kledger.importers.tileops.templates import Call
from kledger.records.building import build, build_library
from kledger.records.definitions import COMPILED, EAGER, Project

SOURCE = "tileops"
REPOSITORY = "https://github.com/tile-ai/TileOPs"


@dataclass(frozen=True)
class Library:
    project: Project
    package: str
    """As the night's list of packages spells it."""
    license: str | None
    from_git: str = ""
    """How a clone is installed, where the night built one. Its version ends with the commit."""


def _on_github(name: str, path: str, package: str, license: str) -> Library:
    return Library(build_library(name, path, package), package, license)


def _from_git(name: str, path: str, package: str, install: str) -> Library:
    spec = {
        "name": name,
        "kind": "library",
        "repository": f"https://github.com/{path}",
        "host": {"kind": "github", "id": path},
    }
    return Library(build(Project, name, spec, title=name), package, "MIT", install)


_CUDNN = {"name": "cuDNN", "kind": "library", "homepage": "https://developer.nvidia.com/cudnn"}
LIBRARIES = {
    SOURCE: _from_git("TileOPs", "tile-ai/TileOPs", "tileops", "pip install . -c constraints.txt"),
    "deepgemm": _from_git(
        "DeepGEMM",
        "deepseek-ai/DeepGEMM",
        "deep_gemm",
        "git submodule update --init && pip install --no-build-isolation .",
    ),
    "torch": Library(PYTORCH, "torch", "BSD-3-Clause"),
    "flashinfer": _on_github(
        "FlashInfer", "flashinfer-ai/flashinfer", "flashinfer-python", "Apache-2.0"
    ),
    "vllm": _on_github("vLLM", "vllm-project/vllm", "vllm", "Apache-2.0"),
    "flaggems": _on_github("FlagGems", "flagos-ai/FlagGems", "flag_gems", "Apache-2.0"),
    "fla": _on_github("FLA", "fla-org/flash-linear-attention", "flash-linear-attention", "MIT"),
    "mamba": _on_github("mamba-ssm", "state-spaces/mamba", "mamba_ssm", "Apache-2.0"),
    "cudnn": Library(build(Project, "cuDNN", _CUDNN, title="cuDNN"), "nvidia-cudnn-cu13", None),
}
REFERENCE = "the benchmark's reference program"
Rivals = dict[str, Call | str]


def pytorch(symbol: str, tag: str = "torch") -> Rivals:
    """One of PyTorch's own operators, eager and compiled."""
    return {
        tag: Call("torch", symbol, "eager", EAGER),
        "torch-compile": Call("torch", symbol, "torch.compile", COMPILED),
    }


def reference(tag: str = "torch-ref") -> Rivals:
    """Several operators in a row, as the source wrote them."""
    return {
        tag: Call("torch", REFERENCE, "unfused reference", EAGER),
        "torch-compile": Call("torch", REFERENCE, "torch.compile", COMPILED),
    }


def flaggems(name: str) -> Rivals:
    return {"flaggems": Call("flaggems", f"flag_gems.ops.{name}")}


def flashinfer(name: str, tag: str = "flashinfer") -> Rivals:
    return {tag: Call("flashinfer", f"flashinfer.{name}")}


def vllm(name: str, tag: str = "vllm", how: str = "") -> Rivals:
    return {tag: Call("vllm", f"vllm.{name}", how, tag.replace("-", "_") if how else None)}
