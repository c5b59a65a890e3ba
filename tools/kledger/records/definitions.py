"""The records that a run refers to: what was computed, by what, how and where."""

from dataclasses import dataclass
from typing import Any

from kledger.formatting import token
from kledger.records.parsers.expressions import derive
from kledger.records.protocol_family import Cache, Precision, cache_in, precision_in
from kledger.records.record import Artifact, Record

EAGER = "torch_eager"
UNKNOWN_CODE = {"code": "not known"}
"""The label of an implementation whose source does not say which code was timed."""
COMPILED = "torch_compile_inductor"
AS_WRITTEN = "python_callable"
RUNNER_VARIABLE = "KLEDGER_RUNNER"
# The harness's comparators: its default, and the weaker one that older workloads state.
WIDE_TRUTH = "wide_truth_and_stress"
SCALED_BY_DTYPE = "scaled_by_dtype"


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

    @property
    def family(self) -> str:
        return str(self.spec["family"])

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

    @property
    def expression(self) -> str | None:
        return self._text("semantics", "expression")

    @property
    def mutation(self) -> str:
        return str(self.at("semantics", "mutation"))

    @property
    def reference(self) -> Artifact | None:
        return self._artifact("reference", "artifact")

    def axis_values(self, given: dict[str, int]) -> dict[str, int]:
        """`given`, with the constant axes and every derived one that follows from them."""
        return self._derive(given)[0]

    def oversized_axes(self, given: dict[str, int]) -> list[str]:
        """The derived axes that have no value because they are past a limit."""
        return self._derive(given)[1]

    def _derive(self, given: dict[str, int]) -> tuple[dict[str, int], list[str]]:
        axes = self.axes
        known = given | {a.name: a.value for a in axes if a.value is not None} | given
        return derive({a.name: a.expression for a in axes if a.expression}, known)

    def _arguments(self, side: str) -> list[Argument]:
        return [_argument(a["name"], a.get("tensor") or a["scalar"]) for a in self.spec[side]]


class Workload(Record):
    """A WorkloadCase or a WorkloadSuite. A suite has no axes, tensors or scalars of its own."""

    kind = "Workload"
    __slots__ = ()

    @property
    def operation_digest(self) -> str:
        return str(self.spec["operationSpecDigest"])

    @property
    def axes(self) -> dict[str, int]:
        return dict(self.spec.get("axes", {}))

    @property
    def tensors(self) -> list[Argument]:
        return [_argument(name, form) for name, form in self.spec.get("tensors", {}).items()]

    @property
    def scalars(self) -> list[Argument]:
        return [_argument(name, form) for name, form in self.spec.get("scalars", {}).items()]

    @property
    def comparator(self) -> str:
        return str(self.at("correctness", "comparator"))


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

    @property
    def display_name(self) -> str:
        return str(self.spec["name"])

    @property
    def url(self) -> str | None:
        return self._text("repository") or self._text("homepage")


class Implementation(Record):
    kind = "ImplementationRevision"
    __slots__ = ()

    @property
    def operation_digest(self) -> str:
        return str(self.at("operation", "specDigest"))

    @property
    def project_name(self) -> str | None:
        return self.labels.get("project")

    @property
    def code_is_unknown(self) -> bool:
        return UNKNOWN_CODE.items() <= self.labels.items()

    @property
    def language(self) -> str:
        return str(self.at("callable", "language"))

    @property
    def entry_path(self) -> str | None:
        return self._text("callable", "path")

    @property
    def symbol(self) -> str | None:
        return self._text("callable", "symbol")

    @property
    def called_name(self) -> str | None:
        """`Model.forward` means the model, and `main.py::run` the function."""
        return (self.symbol or "").rpartition("::")[2].removesuffix(".forward") or None

    @property
    def interface(self) -> str | None:
        return self._text("callable", "interface")

    @property
    def architectures(self) -> list[str]:
        return list(self.at("support", "hardwareArchitectures"))

    @property
    def source_digest(self) -> str | None:
        return self._text("source", "contentDigest")

    @property
    def file_name(self) -> str | None:
        return self._text("source", "fileName")

    @property
    def tree_digest(self) -> str | None:
        return self._text("projectRevision", "treeDigest")

    @property
    def repository(self) -> str | None:
        return self._text("projectRevision", "repository")

    @property
    def commit(self) -> str | None:
        return self._text("projectRevision", "commit")

    @property
    def version(self) -> str | None:
        return self._text("projectRevision", "version")

    @property
    def license(self) -> str | None:
        return self._text("licensing", "concluded") or self._text("licensing", "declared")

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

    @property
    def harness(self) -> str:
        return str(self.at("harness", "name"))

    @property
    def is_ours(self) -> bool:
        return self.harness == "kledger"

    @property
    def notes(self) -> str | None:
        return self._text("comparability", "notes")

    @property
    def cache(self) -> Cache | None:
        return cache_in(self._text("comparability", "family") or "")

    @property
    def precision(self) -> Precision | None:
        return precision_in(self._text("comparability", "family") or "")


class Environment(Record):
    kind = "ExecutionEnvironment"
    __slots__ = ()

    @property
    def product(self) -> str:
        return str(self.at("hardware", "product"))

    @property
    def form_factor(self) -> str | None:
        return self._text("hardware", "formFactor")

    @property
    def device(self) -> str:
        """The product, with its form factor where the product's name leaves that out."""
        form = self.form_factor or ""
        return self.product if form.lower() in self.product.lower() else f"{self.product} {form}"

    @property
    def architecture(self) -> str:
        return str(self.at("hardware", "architecture"))

    @property
    def runner_fingerprint(self) -> str | None:
        return self._text("settings", "environmentVariables", RUNNER_VARIABLE)
