"""What every record has."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from kledger.formatting import short


@dataclass(frozen=True, slots=True)
class Artifact:
    """A file pinned by its digest."""

    uri: str
    digest: str

    @property
    def is_local(self) -> bool:
        """Whether the record says that the registry keeps the file."""
        return ":" not in self.uri


@dataclass(frozen=True, slots=True)
class Author:
    name: str | None = None
    github: str | None = None

    def __str__(self) -> str:
        return self.name or self.github or "unnamed"


def spec_field(*steps: str, read: Callable[[Any], Any] | None = None) -> Any:
    """A read-only attribute: the field of `spec` at `steps`, or None where it is absent."""

    def get(record: "Record") -> Any:
        value: Any = record.spec
        for step in steps:
            if (value := value.get(step)) is None:
                return None
        return read(value) if read else value

    def get_own(record: "Record") -> Any:
        return record.spec.get(first)

    first = steps[0]
    return property(get if read or steps[1:] else get_own)


def instant_field(*steps: str) -> Any:
    return spec_field(*steps, read=datetime.fromisoformat)


def artifact_field(*steps: str) -> Any:
    return spec_field(*steps, read=lambda found: Artifact(**found))


class Record:
    """A valid manifest in normal form. Two records are equal when their digests are."""

    kind: ClassVar[str]
    __slots__ = ("digest", "manifest", "path", "spec")

    def __init__(self, manifest: dict[str, Any], digest: str, path: str = "") -> None:
        self.manifest = manifest
        self.spec: dict[str, Any] = manifest["spec"]
        self.digest = digest
        self.path = path
        """From the folder that holds `registry/`, with forward slashes; empty until filed."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name} {self.short}>"

    @property
    def short(self) -> str:
        return short(self.digest)

    @property
    def metadata(self) -> dict[str, Any]:
        metadata: dict[str, Any] = self.manifest["metadata"]
        return metadata

    @property
    def name(self) -> str:
        return str(self.metadata["name"])

    @property
    def title(self) -> str:
        metadata = self.manifest["metadata"]
        title: str = metadata.get("title", "").strip() or metadata["name"]
        return title

    @property
    def description(self) -> str:
        return str(self.metadata.get("description", ""))

    @property
    def labels(self) -> dict[str, str]:
        return dict(self.metadata.get("labels", {}))

    @property
    def authors(self) -> list[Author]:
        return [Author(**author) for author in self.metadata.get("authors", ())]

    @property
    def source_urls(self) -> list[str]:
        return [reference["url"] for reference in self.metadata.get("sourceRefs", ())]

    def at(self, *steps: str) -> Any:
        """The field of `spec` at `steps`, or None where it is absent."""
        value: Any = self.spec
        for step in steps:
            if (value := value.get(step)) is None:
                break
        return value
