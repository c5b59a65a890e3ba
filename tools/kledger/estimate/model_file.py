"""The model as JSON: numbers and lists only, so that loading one runs no code."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from kledger.errors import LedgerError
from kledger.estimate.families import TIME_FORMULAS
from kledger.estimate.model import FamilyModel, TrainedGpu, Tree
from kledger.estimate.time_formula import Times
from kledger.records.parsers.reading import read_text
from kledger.records.parsers.typed import Mismatch

Model = Mapping[str, FamilyModel]

SHIPPED = Path(__file__).with_name("model.json")
SHIPPED_FOR_ENGINES = SHIPPED.with_name("engine_model.json")
VERSION = 1  # Raise it with any change to the formulas' terms, constants or features.
_LARGEST_FILE = 16 * 2**20


def dump_model(model: Model) -> str:
    parts = (
        {k: v for k, v in asdict(f).items() if v or k != "checked_spread"} for f in model.values()
    )
    families = [json.dumps(family, separators=(",", ":")) for family in parts]
    return f'{{"version":{VERSION},"families":[\n' + ",\n".join(families) + "\n]}\n"


@cache
def shipped_model() -> Model:
    """For PyTorch's kernels in fp32."""
    return load_model(SHIPPED)


@cache
def shipped_engine_model() -> Model:
    return load_model(SHIPPED_FOR_ENGINES)


def load_model(path: Path) -> Model:
    text = read_text(path, _LARGEST_FILE)
    try:
        if msgspec.json.decode(text, type=_Versioned).version != VERSION:
            raise LedgerError(f"{path}: made by another version of kledger; train it again")
        families = msgspec.json.decode(text, type=_ModelFile).families
        return {family.family: family.model() for family in families}
    except msgspec.ValidationError as fault:
        detail = str(Mismatch(fault))
    except (msgspec.DecodeError, RecursionError):
        detail = "not valid JSON"
    except LookupError as fault:
        detail = f"a family needs {fault}, which is missing or unknown"
    raise LedgerError(f"{path}: not a model, or a damaged one ({detail}); run kledger train")


_Leaf = Annotated[float, Meta(ge=-30, le=30)]
_Spread = Annotated[float, Meta(ge=0, le=30)]
_Size = Annotated[int, Meta(ge=1, le=2**60)] | Annotated[float, Meta(ge=1, le=2.0**60)]


class _Split(Struct, array_like=True, forbid_unknown_fields=True):
    feature: int
    threshold: float
    low: "_Leaf | _Split"
    high: "_Leaf | _Split"


class _Gpu(Struct):
    generation: Annotated[int, Meta(ge=0, le=999)]
    multiprocessors: int
    rows: int
    trees: list[_Leaf | _Split]
    noise: Annotated[float, Meta(ge=0, le=20)] = 1.0


class _Family(Struct):
    family: str
    constants: dict[str, Annotated[float, Meta(ge=1e-9, le=1e9)]]
    gpus: dict[str, _Gpu]
    operations: list[str]
    ranges: dict[str, tuple[_Size, _Size]]
    trained_spread: dict[str, _Spread]
    unseen_spread: dict[str, _Spread]
    checked_spread: dict[str, dict[str, _Spread]] = msgspec.field(default_factory=dict)

    def model(self) -> FamilyModel:
        """Raises LookupError unless it has all that its formula uses."""
        formula, limits = TIME_FORMULAS[self.family], Times._fields[1:]
        features = {index: index for index in range(len(formula.features) + len(limits))}

        def tree(node: float | _Split) -> Tree:
            if not isinstance(node, _Split):
                return node
            return [features[node.feature], node.threshold, tree(node.low), tree(node.high)]

        return FamilyModel(
            self.family,
            {name: self.constants[name] for name in formula.first_guess},
            {
                name: TrainedGpu(
                    g.generation, g.multiprocessors, g.rows, list(map(tree, g.trees)), g.noise
                )
                for name, g in self.gpus.items()
            },
            self.operations,
            {axis: list(self.ranges[axis]) for axis in formula.axes},
            {limit: self.trained_spread[limit] for limit in limits},
            {limit: self.unseen_spread[limit] for limit in limits},
            self.checked_spread,
        )


class _Versioned(Struct):
    version: int


class _ModelFile(Struct):
    families: list[_Family]
