"""A standard operation's contenders, and the projects that they belong to."""

from collections.abc import Iterator
from typing import Any

from kledger.formatting import token
from kledger.records.building import build, build_library, docstring_metadata
from kledger.records.definitions import (
    AS_WRITTEN,
    COMPILED,
    EAGER,
    Implementation,
    Operation,
    Project,
)
from kledger.standard.catalog import Contender, Standard, libraries

_OUR_LICENSE = "Apache-2.0"


def project_record(distribution: str) -> Project:
    library = libraries()[distribution]
    return build_library(library.name, library.github, distribution)


def contender_records(standard: Standard, operation: Operation) -> Iterator[Implementation]:
    def record(name: str, stem: str, interface: str, **metadata: Any) -> Implementation:
        contender = standard.contenders.get(stem, Contender())
        library, source = libraries()[contender.library], standard.source(stem)
        spec = {
            "projectRevision": {"version": library.version},
            "operation": {"specDigest": operation.digest},
            "callable": {"language": "python", "symbol": "run", "interface": interface},
            "support": {
                "hardwareArchitectures": contender.architectures or library.architectures,
                "dtypes": [],
            },
            "source": {
                "contentDigest": source.digest,
                "fileName": source.name,
                "sizeBytes": len(source.content),
            },
            "buildVariants": library.version and [_pinned(contender.library, library.version)],
            "licensing": {"declared": library.license or _OUR_LICENSE},
        }
        labels = {"project": project_record(contender.library).name}
        return build(Implementation, f"{standard.name}-{name}", spec, **metadata, labels=labels)

    def described(stem: str) -> dict[str, Any]:
        return docstring_metadata(standard.source(stem).content)

    yield record("eager", "reference", EAGER, title="PyTorch eager")
    title = "torch.compile"
    if standard.compiled in standard.contenders:
        title += f" of {described(standard.compiled)['title']}"
    yield record("compiled", standard.compiled, COMPILED, title=title)
    for stem in standard.contenders:
        # A file that is named after its library would hide it from the file's own import.
        yield record(stem.removeprefix("with_"), stem, AS_WRITTEN, **described(stem))


def _pinned(distribution: str, version: str) -> dict[str, Any]:
    options = libraries()[distribution].pip_options
    return {
        "name": distribution,
        "install": {
            "kind": "pip",
            "package": distribution,
            "version": version,
            "command": " ".join([f"pip install {distribution}=={version}", *options]),
        },
        "requirements": {token(distribution): f"=={version}"},
    }
