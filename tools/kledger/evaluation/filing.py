"""Every record that `bench --record` needs, reusing those that the registry has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kledger.errors import LedgerError
from kledger.evaluation import stored
from kledger.evaluation.origins import Origin
from kledger.evaluation.problems import Problem
from kledger.evaluation.recording import Bundle, comparator, run_records
from kledger.evaluation.staging.libraries import build_variants
from kledger.formatting import slug, token
from kledger.hardware.architectures import is_gpu_architecture, runs_on
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype
from kledger.records import boards, definitions
from kledger.records.building import build, docstring_metadata
from kledger.records.definitions import (
    AS_WRITTEN,
    COMPILED,
    EAGER,
    Operation,
    Project,
    WorkloadCase,
)
from kledger.records.languages import language_of_module
from kledger.records.record import Author
from kledger.records.registry import Registry
from kledger.records.sources import SourceFile, tree_files
from kledger.records.store import Added, store
from kledger.timing import job
from kledger.timing.results import KernelResult, Measurement
from kledger.timing.signature import Shapes, Signature, Slot


@dataclass(frozen=True)
class Credits:
    """What only the submitter knows."""

    operation_name: str
    family: str | None = None
    project: str | None = None
    license: str | None = None
    author: Author | None = None


class Filing:
    """Stores the passed results of one reference. `shapes` is asked only for a new operation."""

    def __init__(
        self,
        registry: Registry,
        reference: Path,
        credits: Credits,
        shapes: Callable[[], Shapes],
        operation: Operation | None = None,
    ) -> None:
        self.origins: dict[job.Kernel, Origin] = {}
        self._registry, self._credits, self._shapes = registry, credits, shapes
        self._reference = SourceFile(reference.name, reference.read_bytes())
        self.operation = operation or next(
            (
                known
                for known in registry.all(Operation)
                if known.reference and known.reference.digest == self._reference.digest
            ),
            None,
        )
        self._bundle = Bundle()
        self.added = Added([], [], [], [])
        self.recorded_files: set[Path] = set()  # the entry file of each kernel that has a run

    def store(self, measurement: Measurement, problem: Problem) -> None:
        """At once, so that an interrupt loses no shape that was finished."""
        if not measurement.baseline.samples:
            return
        assert measurement.signature
        self._bundle = bundle = Bundle()
        if self.operation is None:
            self.operation = self._new_operation(measurement.signature)
        if not self.operation.path:
            bundle.extend(Bundle([self.operation], [self._reference]))
        case = self._case(self.operation, measurement, problem)
        bundle.records.append(case)
        passed = [one for one in (measurement.baseline, *measurement.results) if one.samples]
        for result in passed:
            kernel = self._implementation(self.operation, result, measurement)
            name = f"{kernel.name}-{case.name.removeprefix(self.operation.name)}"
            timed = measurement, result, kernel.digest, case.digest
            bundle.extend(run_records(*timed, name=name, author=self._credits.author))
        self.added += store(self._registry.root, bundle.records, bundle.files)
        self.recorded_files |= {result.implementation.path for result in passed}

    def _case(
        self, operation: Operation, found: Measurement, problem: Problem
    ) -> definitions.Workload:
        """The problem's own record, unless another tolerance was asked for."""
        own = problem.stage.workload if problem.stage else None
        if own and stored.workload_of(own).tolerance == found.workload.tolerance:
            return own
        return stored.case_of(found, operation, self._registry) or workload_record(operation, found)

    def _new_operation(self, signature: Signature) -> Operation:
        axes = {name: {"role": "variable", "type": "integer"} for name in _axis_tokens(signature)}
        shapes = self._shapes()
        # Each workload chooses the inputs' floating-point types, and the outputs that follow them.
        chosen = {slot.dtype for slot in signature.inputs if "float" in slot.dtype}

        def arguments(side: str, slots: Sequence[Slot]) -> list[dict[str, Any]]:
            traced = dict(enumerate(shapes.get(side, ())))
            if side == "outputs":  # an input that is changed in place has that input's shape
                given = dict(zip(signature.inputs, shapes.get("inputs", ()), strict=False))
                traced |= {at: given[slot] for at, slot in enumerate(slots) if slot in given}
            found = [_argument(slot, traced.get(at, ()), chosen) for at, slot in enumerate(slots)]
            for size in (n for one in found for n in one.get("tensor", {}).get("shape", ())):
                if isinstance(size, str):
                    axes.setdefault(size, {"role": "variable", "type": "integer"})
            return found

        name = self._credits.operation_name
        spec = {
            "family": slug(self._credits.family or name),
            "inputs": arguments("inputs", signature.inputs),
            "outputs": arguments("outputs", signature.results),
            "axes": axes,
            "semantics": {
                "mutation": "in_place" if signature.in_place else "none",
                "determinism": "unspecified",
            },
            "reference": {"language": "python", "artifact": self._reference.artifact},
        }
        return build(Operation, name, spec, **docstring_metadata(self._reference.content))

    def _implementation(
        self, operation: Operation, result: KernelResult, measurement: Measurement
    ) -> definitions.Implementation:
        kernel = result.implementation
        if recorded := self._registry.find(kernel.digest, definitions.Implementation):
            return recorded
        entered = self._registry.find(kernel.digest, boards.Submission)
        source = SourceFile(kernel.path.name, kernel.path.read_bytes())
        if kernel.path == measurement.baseline.implementation.path:
            source = self._reference  # without the get_inputs that a trace's reference is given
        is_reference = source.digest == self._reference.digest
        is_reference &= result.symbol == measurement.baseline.symbol
        interface = COMPILED if kernel.compiled else EAGER if is_reference else AS_WRITTEN
        files, tree_digest, entry = [source], None, None
        if kernel.tree:
            files = tree_files({name: path.read_bytes() for name, path in kernel.files.items()})
            tree_digest, entry = files[0].digest, kernel.path.relative_to(kernel.tree).as_posix()
        self._bundle.files += files
        architecture = token(measurement.machine.architecture)
        origin = Origin() if is_reference else self.origins.get(kernel, Origin())
        # What ran has the last word: a file may hold CUDA that it never launches.
        language = "python" if result.own_code is False else language_of_module(source.content)
        identity = operation.digest, source.digest, tree_digest, interface
        for known in self._registry.all(definitions.Implementation):
            if (
                identity
                == (known.operation_digest, known.source_digest, known.tree_digest, known.interface)
                and (known.symbol == result.symbol or is_reference)
                and (known.entry_path == entry or not kernel.tree)
                and known.libraries == origin.libraries
                and (known.language != "python" or language == "python" or not result.own_code)
                and runs_on(
                    known.architectures, architecture, gpu=is_gpu_architecture(architecture)
                )
            ):
                self._bundle.records.append(known)
                return known
        licence = entered.license if entered else self._credits.license
        if is_reference and operation.digest in self._registry:
            licence = self._licence_of_reference()
        spec = {
            "projectRevision": {
                "repository": origin.repository,
                "commit": origin.commit,
                "treeDigest": tree_digest,
            },
            "buildVariants": build_variants(origin.libraries) or None,
            "operation": {"specDigest": operation.digest},
            "callable": {
                "language": language,
                "path": entry,
                "symbol": result.symbol,
                "interface": interface,
            },
            # An empty set makes no restriction: plain PyTorch runs wherever torch does.
            "support": {
                "hardwareArchitectures": [] if language == "python" else [architecture],
                "dtypes": [],
            },
            "source": {
                "contentDigest": source.digest,
                "fileName": source.name,
                "sizeBytes": len(source.content),
            },
            "licensing": {"declared": licence},
        }
        if is_reference:
            name = "compiled" if kernel.compiled else "eager"
            metadata: dict[str, Any] = {
                "title": "torch.compile" if kernel.compiled else "PyTorch eager"
            }
        elif entered:  # a sample of a board, which is not this submitter's
            name = f"{kernel.name} {source.digest[7:13]}"
            metadata = {"title": kernel.name, "authors": entered.metadata.get("authors")}
        else:
            name, metadata = kernel.name, docstring_metadata(source.content) | self._project_label()
        name = name if slug(name).startswith(operation.name) else f"{operation.name}-{name}"
        record = build(definitions.Implementation, name, spec, **metadata)
        self._bundle.records.append(record)
        return record

    def _licence_of_reference(self) -> str | None:
        """A reference that the registry has is not this submitter's to license."""
        known = self._registry.all(definitions.Implementation)
        stated = (one.license for one in known if one.source_digest == self._reference.digest)
        return next(filter(None, stated), None)

    def _project_label(self) -> dict[str, Any]:
        if not (name := self._credits.project):
            return {}
        known = (project for project in self._registry.all(Project) if project.name == slug(name))
        project = next(known, None) or build(Project, name, {"name": name})
        self._bundle.records.append(project)
        return {"labels": {"project": project.name}}


def _axis_tokens(signature: Signature) -> dict[str, int]:
    axes = {token(name): value for name, value in signature.axes.items()}
    if len(axes) < len(signature.axes):
        raise LedgerError(
            "two axes of the reference differ only in letter case, and a record cannot tell them "
            "apart; rename one"
        )
    return axes


def _argument(slot: Slot, traced: Sequence[int | str | None], chosen: set[str]) -> dict[str, Any]:
    dtype = UNSPECIFIED if slot.dtype in chosen else canonical_dtype(slot.dtype)
    name = token(slot.name)
    if not slot.shape:
        return {"name": name, "scalar": {"dtype": dtype}}
    sizes = traced if len(traced) == len(slot.shape) else [None] * len(slot.shape)
    shape = [
        size if isinstance(size, int) else token(size or f"{name}_dim{at}")
        for at, size in enumerate(sizes)
    ]
    return {"name": name, "tensor": {"shape": shape, "dtype": dtype}}


def workload_record(operation: Operation, measurement: Measurement) -> WorkloadCase:
    signature, stated = measurement.signature, measurement.workload.tolerance
    assert signature
    sizes, choices = _axis_tokens(signature), stored.recorded_axes(signature.choices)
    axes = sizes | choices
    spec = {
        "operationSpecDigest": operation.digest,
        "axes": axes,
        "tensors": {
            token(slot.name): {
                "shape": slot.shape,
                "dtype": canonical_dtype(slot.dtype),
                "strides": None if slot.contiguous else slot.strides,
                "data": {"generator": "get_inputs"},
            }
            for slot in signature.inputs
            if slot.shape
        },
        "correctness": {
            "comparator": comparator(measurement.workload),
            "maxAbsoluteError": stated and stated.absolute,
            "maxRelativeError": stated and stated.relative,
            "requiredMatchedRatio": stated and stated.matched_ratio,
            "nanPolicy": "reject",
            "infinityPolicy": "exact_match",
        },
    }
    words = [
        "x".join(map(str, sizes.values())),
        *(f"{n} {v}" for n, v in signature.choices.items()),
    ]
    dtype = canonical_dtype(signature.dtype)
    return build(WorkloadCase, " ".join([operation.name, *words, dtype]), spec)
