"""Drafts of the records that a contributor writes. What is not known is left blank, not guessed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from kledger.contribute import detection
from kledger.contribute.commented_yaml import commented
from kledger.errors import LedgerError
from kledger.formatting import slug, token
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype
from kledger.present.compare import flatten
from kledger.records import limits
from kledger.records.building import without_none
from kledger.records.definitions import (
    AS_WRITTEN,
    FULL_CHECK,
    Implementation,
    Operation,
    Project,
    WorkloadCase,
)
from kledger.records.findings import dotted, quoted
from kledger.records.languages import language_of_file
from kledger.records.parsers.reading import read_bytes
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.schema import api_version

DRAFTS = "drafts"
Spec = dict[str, Any]
_HEADER = (
    "# Fill in each line marked FILL IN, and check the rest: once merged, a spec never changes.\n"
    "# Lines that start with # are optional. Then run kledger add on this file.\n"
)
_ARGUMENT = re.compile(r"(\w+)(?:\[([\w, ]+)\])?(?::([\w.]+))?", re.ASCII)


@dataclass
class Draft:
    """Some manifests for one file, and the files that go beside it."""

    registry: Registry
    manifests: list[Spec] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def blanks(self) -> list[str]:
        leaves = ((m["kind"], *leaf) for m in self.manifests for leaf in flatten(m))
        return [f"{kind} {dotted(path)}" for kind, path, value in leaves if value is None]

    def append(self, kind: str, name: str, spec: Spec, **metadata: Any) -> str:
        """Returns the name by which later manifests refer to it."""
        metadata = {"name": name, **without_none(metadata)}
        self.manifests.append(
            {"apiVersion": api_version(kind), "kind": kind, "metadata": metadata, "spec": spec}
        )
        return name

    def attach(self, path: Path) -> str:
        content = read_bytes(path, limits.SOURCE_FILE_BYTES)
        if self.files.setdefault(path.name, content) != content:
            raise LedgerError(f"two of the files given are named {path.name}; rename one")
        return path.name

    def refer_to(self, record: Record) -> str:
        is_unique = self.registry.matching(record.name, [record.kind]) == [record]
        is_shadowed = any(m["metadata"]["name"] == record.name for m in self.manifests)
        return record.name if is_unique and not is_shadowed else record.digest

    def authors(self) -> list[Spec] | None:
        author = detection.author(self.registry.root)
        return [asdict(author)] if author else None

    def write(self, path: Path) -> None:
        """A file that is there is never replaced."""
        text = _HEADER + "---\n".join(map(commented, self.manifests))
        files = {path.parent / name: content for name, content in self.files.items()}
        for target, content in [*files.items(), (path, None)]:
            if (target.exists() and target.read_bytes() != content) or files.get(path):
                raise LedgerError(f"{target} exists; remove it, or choose another name or --out")
        drafts = self.registry.root / DRAFTS
        if path.resolve().is_relative_to(drafts) and not drafts.exists():
            drafts.mkdir()
            (drafts / ".gitignore").write_text("*\n")
        path.parent.mkdir(parents=True, exist_ok=True)
        for target, content in (files | {path: text.encode()}).items():
            if not target.exists():
                target.write_bytes(content)


def draft_operation(
    draft: Draft,
    name: str,
    family: str | None,
    inputs: Sequence[str],
    outputs: Sequence[str],
    expression: str | None,
    reference: Path | None,
) -> None:
    blank = [{"name": None, "tensor": {"shape": None, "dtype": None}}]
    sides = {"inputs": list(map(_argument, inputs)), "outputs": list(map(_argument, outputs))}
    shapes = (one["tensor"]["shape"] for side in sides.values() for one in side if "tensor" in one)
    axes = [size for shape in shapes for size in shape if isinstance(size, str)]
    spec: Spec = {
        "family": slug(family or name),
        "axes": {axis: {"role": "variable", "type": "integer"} for axis in axes},
        **{side: arguments or blank for side, arguments in sides.items()},
        # Names are outside the digest, so this is what tells two operations of one shape apart.
        "semantics": {"expression": expression, "mutation": "none", "determinism": "unspecified"},
    }
    if not inputs:
        spec["axes"] = spec["axes"] or None
    if reference:
        spec["reference"] = {"language": "python", "artifact": {"uri": draft.attach(reference)}}
    draft.append(Operation.kind, name, spec)


def _argument(text: str) -> Spec:
    if not (found := _ARGUMENT.fullmatch(text.strip())):
        raise LedgerError(
            f"{quoted(text)} is no argument; write a tensor as x[rows,4096]:bf16 "
            "(the dtype may be left to each workload), and a scalar as eps:fp32"
        )
    name, dtype = token(found[1]), canonical_dtype(found[3] or UNSPECIFIED)
    if not found[2]:
        return {"name": name, "scalar": {"dtype": dtype}}
    sizes = found[2].replace(",", " ").split()
    shape = [int(size) if size.isdigit() else token(size) for size in sizes]
    return {"name": name, "tensor": {"shape": shape, "dtype": dtype}}


def draft_workload(
    draft: Draft, name: str, operation: Operation, given: Mapping[str, int], dtype: str | None
) -> None:
    known = [axis.name for axis in operation.axes]
    if unknown := [axis for axis in given if axis not in known]:
        has = ", ".join(known) or "none"
        raise LedgerError(f"{operation.name} has no axis {quoted(unknown[0])}; its axes: {has}")
    values = operation.axis_values(dict(given))
    tensors: dict[str, Spec] = {}
    scalars: dict[str, Spec] = {}
    for argument in operation.inputs:
        own = None if argument.dtype == UNSPECIFIED else argument.dtype
        own = own or (dtype and canonical_dtype(dtype))
        if argument.shape is None:
            scalars[argument.name] = {"dtype": own, "value": None}
        else:
            shape = [values.get(size) if isinstance(size, str) else size for size in argument.shape]
            tensors[argument.name] = {"shape": None if None in shape else shape, "dtype": own}
    stated = {form["dtype"] for form in tensors.values()}
    if (
        dtype
        and stated
        and canonical_dtype(dtype) not in map(canonical_dtype, filter(None, stated))
    ):
        raise LedgerError(f"{operation.name} fixes the dtype of every input; leave --dtype out")
    spec = {
        "operationSpecDigest": draft.refer_to(operation),
        "axes": {
            axis.name: values.get(axis.name)
            for axis in operation.axes
            if axis.role == "variable" or axis.name in given
        },
        **({"scalars": scalars} if scalars else {}),
        "tensors": tensors,
        "correctness": {"comparator": FULL_CHECK},
    }
    draft.append(WorkloadCase.kind, name, spec)


def draft_implementation(
    draft: Draft,
    name: str,
    operation: Operation,
    source: Path | None,
    licence: str | None,
    project: str | None,
    title: str | None = None,
) -> str:
    file_name = draft.attach(source) if source else None
    content = draft.files.get(file_name or "", b"")
    code = content.decode("utf-8-sig", errors="replace")
    revision = detection.revision(source) if source else None
    symbol = detection.entry_symbol(code)
    spec = {
        "projectRevision": dict(zip(("repository", "commit"), revision or (), strict=False)),
        "operation": {"specDigest": draft.refer_to(operation)},
        "callable": {"language": language_of_file(file_name or "", content)}
        | ({"symbol": symbol, "interface": AS_WRITTEN} if symbol else {}),
        "support": {"hardwareArchitectures": [], "dtypes": []},
        "source": {"fileName": file_name},
        "licensing": {"declared": licence or detection.licence(code)},
    }
    if project and not draft.registry.matching(slug(project), [Project.kind]):
        draft.append(Project.kind, slug(project), {"name": project})
    labels = {"project": slug(project)} if project else None
    return draft.append(
        Implementation.kind, name, spec, title=title, labels=labels, authors=draft.authors()
    )
