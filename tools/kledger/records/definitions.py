"""The records that a run refers to: what was computed, by what, how and where."""

from dataclasses import dataclass
from typing import Any

from kledger.formatting import token
from kledger.records.parsers.expressions import derive
from kledger.records.protocol_family import Cache, Precision, cache_in, precision_in
from kledger.records.record import Artifact, Record, artifact_field, spec_field

EAGER = "torch_eager"
UNKNOWN_CODE = {"code": "not known"}
"""The label of an implementation whose source does not say which code was timed."""
COMPILED = "torch_compile_inductor"
AS_WRITTEN = "python_callable"
RUNNER_VARIABLE = "KLEDGER_RUNNER"
# The harness's comparators: its default, and the weaker ones that older workloads state.
FULL_CHECK = "truth_memory_and_edges"
WIDE_TRUTH = "wide_truth_and_stress"
SCALED_BY_DTYPE = "scaled_by_dtype"
UNCHECKED = "not_asserted"
"""The comparator of an imported workload whose source does not say how outputs were checked."""


@dataclass(frozen=True, slots=True)
class Argument:
    """An input or output. A scalar has no shape; an operation's shapes may name axes."""

    name: str
    dtype: str
    shape: tuple[int | str, ...] | None = None
    value: float | None = None


@dataclass(frozen=True, slots=True)
class Axis:
    name: str
    role: str
    value: int | None = None
    minimum: int | None = None
    maximum: int | None = None
    expression: str | None = None


def _argument(name: str, form: dict[str, Any]) -> Argument:
    shape = tuple(form["shape"]) if "shape" in form else None
    return Argument(name, form["dtype"], shape, form.get("value"))


class Operation(Record):
    kind = "OperationSpec"
    __slots__ = ()

    family: str = spec_field("family")
    expression: str | None = spec_field("semantics", "expression")
    mutation: str = spec_field("semantics", "mutation")
    reference: Artifact | None = artifact_field("reference", "artifact")
    reference_digest: str | None = spec_field("reference", "artifact", "digest")

    @property
    def axes(self) -> list[Axis]:
        return [
            Axis(name, **{key: value for key, value in axis.items() if key != "type"})
            for name, axis in self.spec["axes"].items()
        ]

    @property
    def inputs(self) -> list[Argument]:
        return self._arguments("inputs")

    @property
    def outputs(self) -> list[Argument]:
        return self._arguments("outputs")

    def axis_values(self, given: dict[str, int]) -> dict[str, int]:
        """`given`, with the constant axes and every derived one that follows from them."""
        return self._derive(given)[0]

    def oversized_axes(self, given: dict[str, int]) -> list[str]:
        """The derived axes that have no value because they are past a limit."""
        return self._derive(given)[1]

    def _derive(self, given: dict[str, int]) -> tuple[dict[str, int], list[str]]:
        axes = self.spec["axes"].items()
        known = given | {name: axis["value"] for name, axis in axes if "value" in axis} | given
        expressions = {name: axis["expression"] for name, axis in axes if axis.get("expression")}
        return derive(expressions, known) if expressions else (known, [])

    def _arguments(self, side: str) -> list[Argument]:
        return [_argument(a["name"], a.get("tensor") or a["scalar"]) for a in self.spec[side]]


class Workload(Record):
    """A WorkloadCase or a WorkloadSuite. A suite has no axes, tensors or scalars of its own."""

    kind = "Workload"
    __slots__ = ()

    operation_digest: str = spec_field("operationSpecDigest")
    comparator: str = spec_field("correctness", "comparator")

    @property
    def axes(self) -> dict[str, int]:
        return dict(self.spec.get("axes", {}))

    @property
    def tensors(self) -> list[Argument]:
        return [_argument(name, form) for name, form in self.spec.get("tensors", {}).items()]

    @property
    def scalars(self) -> list[Argument]:
        return [_argument(name, form) for name, form in self.spec.get("scalars", {}).items()]


class WorkloadCase(Workload):
    kind = "WorkloadCase"
    __slots__ = ()


class WorkloadSuite(Workload):
    kind = "WorkloadSuite"
    __slots__ = ()

    @property
    def cases(self) -> list[tuple[str, dict[str, int]]]:
        return [(case["externalId"], case["axes"]) for case in self.spec["cases"]]


class Project(Record):
    kind = "SoftwareProject"
    __slots__ = ()

    display_name: str = spec_field("name")
    repository: str | None = spec_field("repository")
    homepage: str | None = spec_field("homepage")

    @property
    def url(self) -> str | None:
        return self.repository or self.homepage


class Implementation(Record):
    kind = "ImplementationRevision"
    __slots__ = ()

    operation_digest: str = spec_field("operation", "specDigest")
    language: str = spec_field("callable", "language")
    entry_path: str | None = spec_field("callable", "path")
    symbol: str | None = spec_field("callable", "symbol")
    interface: str | None = spec_field("callable", "interface")
    architectures: list[str] = spec_field("support", "hardwareArchitectures", read=list)
    source_digest: str | None = spec_field("source", "contentDigest")
    file_name: str | None = spec_field("source", "fileName")
    tree_digest: str | None = spec_field("projectRevision", "treeDigest")
    repository: str | None = spec_field("projectRevision", "repository")
    commit: str | None = spec_field("projectRevision", "commit")
    version: str | None = spec_field("projectRevision", "version")

    @property
    def project_name(self) -> str | None:
        name: str | None = self.manifest["metadata"].get("labels", {}).get("project")
        return name

    @property
    def code_is_unknown(self) -> bool:
        return UNKNOWN_CODE.items() <= self.labels.items()

    def is_reference_of(self, operation: Operation) -> bool:
        """Whether its source is the reference's own file, however it is called or compiled."""
        return self.source_digest is not None and self.source_digest == operation.reference_digest

    @property
    def called_name(self) -> str | None:
        """`Model.forward` means the model, and `main.py::run` the function."""
        return (self.symbol or "").rpartition("::")[2].removesuffix(".forward") or None

    @property
    def license(self) -> str | None:
        licensing: dict[str, str] = self.spec["licensing"]
        return licensing.get("concluded") or licensing.get("declared")

    @property
    def libraries(self) -> dict[str, str]:
        """The pin of each library that it calls: a variant of its name, which requires it."""
        return {variant["name"]: pin for variant, pin in self._pinned_variants()}

    @property
    def unpublished_libraries(self) -> list[str]:
        """Those that it calls, and that have neither a release nor a repository."""
        return [
            variant["name"]
            for variant, _ in self._pinned_variants()
            if not variant["install"].keys() & {"version", "repository"}
        ]

    def _pinned_variants(self) -> list[tuple[dict[str, Any], str]]:
        return [
            (variant, pin)
            for variant in self.spec.get("buildVariants", ())
            if variant["name"] == variant["install"].get("package")
            for name, pin in variant.get("requirements", {}).items()
            if name == token(variant["name"])
        ]

    @property
    def installs(self) -> list[dict[str, str]]:
        return [variant["install"] for variant in self.spec.get("buildVariants", ())]


class Protocol(Record):
    kind = "BenchmarkProtocol"
    __slots__ = ()

    harness: str = spec_field("harness", "name")
    notes: str | None = spec_field("comparability", "notes")

    @property
    def is_ours(self) -> bool:
        return self.harness == "kledger"

    @property
    def cache(self) -> Cache | None:
        return cache_in(self.at("comparability", "family") or "")

    @property
    def precision(self) -> Precision | None:
        return precision_in(self.at("comparability", "family") or "")


class Environment(Record):
    kind = "ExecutionEnvironment"
    __slots__ = ()

    product: str = spec_field("hardware", "product")
    form_factor: str | None = spec_field("hardware", "formFactor")
    architecture: str = spec_field("hardware", "architecture")
    runner_fingerprint: str | None = spec_field("settings", "environmentVariables", RUNNER_VARIABLE)

    @property
    def device(self) -> str:
        """The product, with its form factor where the product's name leaves that out."""
        form = self.form_factor or ""
        return self.product if form.lower() in self.product.lower() else f"{self.product} {form}"
