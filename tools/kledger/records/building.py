"""Making records in code, for importers, the harness and the contributor's commands."""

import ast
from collections.abc import Sequence
from enum import Enum
from typing import Any, TypeVar

from kledger.formatting import clipped, slug
from kledger.records.definitions import RUNNER_VARIABLE, Environment, Project, Protocol
from kledger.records.manifests import record_from
from kledger.records.record import Record
from kledger.records.schema import api_version

R = TypeVar("R", bound=Record)
RunParts = Sequence[Record | str | None]
"""A kernel, a workload, a protocol and an environment: records, digests or a draft's names."""
_RUN_REFERENCES = "implementationDigest", "workloadDigest", "protocolDigest", "environmentDigest"


def without_none(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {key: without_none(item) for key, item in value.items() if item is not None}
    return [without_none(item) for item in value] if isinstance(value, list | tuple) else value


def build(record_type: type[R], name: str, spec: dict[str, Any], **metadata: Any) -> R:
    """A record from its spec. Fields that are None are left out, and long metadata is cut."""
    for field, longest in (("title", 200), ("description", 2000)):
        if len(metadata.get(field) or "") > longest:
            metadata[field] = clipped(metadata[field], longest)
    manifest = {
        "apiVersion": api_version(record_type.kind),
        "kind": record_type.kind,
        "metadata": {"name": slug(name, 200), **metadata},
        "spec": spec,
    }
    record = record_from(without_none(manifest), f"{record_type.kind} {slug(name)}")
    assert isinstance(record, record_type)
    return record


def run_spec(parts: RunParts, observed_at: str, outcome: dict[str, Any]) -> dict[str, Any]:
    """`outcome` has the other fields. A run has passed, unless that gives another status."""
    digests = (part.digest if isinstance(part, Record) else part for part in parts)
    references = dict(zip(_RUN_REFERENCES, digests, strict=True))
    return references | {"observedAt": observed_at, "status": "passed"} | outcome


def docstring_metadata(source: bytes) -> dict[str, Any]:
    """A file's docstring: its first line is the title, and the rest the description."""
    title, _, rest = (ast.get_docstring(ast.parse(source)) or "").partition("\n")
    return {"title": title.rstrip(".") or None, "description": " ".join(rest.split()) or None}


def build_library(name: str, on_github: str, package: str) -> Project:
    spec = {
        "name": name,
        "kind": "library",
        "repository": f"https://github.com/{on_github}",
        "host": {"kind": "github", "id": on_github},
        "packages": [{"ecosystem": "pypi", "name": package}],
    }
    return build(Project, name, spec, title=name)


def build_protocol(spec: dict[str, Any]) -> Protocol:
    """Its metadata follows from the spec, so two people who add it write the same bytes."""
    harness, measurement = spec["harness"], spec["measurement"]
    title = " ".join(filter(None, [harness["name"], harness.get("version")]))
    return build(Protocol, f"{title} {measurement['timer']}", spec, title=title)


def build_environment(spec: dict[str, Any]) -> Environment:
    """Its metadata follows from the spec, so two people who add it write the same bytes."""
    draft = build(Environment, "environment", spec)
    framework = draft.at("software", "framework")
    runner = draft.at("settings", "environmentVariables", RUNNER_VARIABLE)
    parts = [
        draft.device,
        framework and f"{framework['name']} {framework['version']}",
        runner and f"runner {runner.removeprefix('sha256:')[:8]}",
    ]
    title = " · ".join(filter(None, parts))
    return build(Environment, title, spec, title=title)
