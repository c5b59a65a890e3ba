"""A solution as an implementation, with its source."""

from pathlib import Path, PurePosixPath

from kledger.formatting import token
from kledger.hardware.devices import hardware_named
from kledger.importers.batch import Batch
from kledger.importers.fields import Field
from kledger.importers.specs import Spec, project_named, source_of
from kledger.records import limits
from kledger.records.building import build
from kledger.records.definitions import Implementation, Operation
from kledger.records.findings import quoted
from kledger.records.parsers.reading import read_bytes
from kledger.records.sources import SourceFile, is_safe_path, tree_files

SOURCE = "flashinfer-trace"
_LANGUAGES = {"pytorch": "python", "cuda_cpp": "cuda"}


def _content(source: Field, path: str) -> bytes:
    """SOL-ExecBench lets a solution leave its sources in files beside it."""
    if content := source["content"].maybe(Field.text):
        return content.encode()
    folder = Path(source.file).parent.resolve()
    beside = folder / path
    if beside.is_file() and beside.resolve().is_relative_to(folder):
        return read_bytes(beside, limits.SOURCE_FILE_BYTES)
    if content is None:
        raise source.fault(f"has no content, and the solution's folder has no {quoted(path)}")
    return b""


def _sources(document: Field) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for source in document["sources"].required().elements():
        path = source["path"].text().removeprefix("./")
        if not is_safe_path(path) or len(path) > 200:
            raise source["path"].fault("must be a short relative path that stays in its folder")
        if path in files:
            raise source["path"].fault("names a file that is already listed; keep one")
        files[path] = _content(source, path)
    return files


def _language(spec: Field) -> str:
    stated = list(spec["languages"].elements()) or [spec["language"]]
    names = [_LANGUAGES.get(name, name) for name in (token(field.text()) for field in stated)]
    return next((name for name in names if name != "python"), "python")


def _architectures(spec: Field) -> list[str]:
    """Empty, which means any, where a target such as LOCAL names no one GPU."""
    found = [
        hardware_named(gpu.text())["architecture"] for gpu in spec["target_hardware"].elements()
    ]
    return [] if "unknown" in found else found


def _build_variants(spec: Field) -> list[Spec] | None:
    lists = {"dependencies": spec["dependencies"], **dict(spec["compile_options"].items())}
    needs = {
        token(name): (", " if name == "dependencies" else " ").join(words)[:200]
        for name, field in lists.items()
        if (words := [word.text() for word in field.elements()])
    }
    if binding := spec["binding"].maybe(Field.text):
        needs["binding"] = binding
    return (
        [{"name": "source", "install": {"kind": "source"}, "requirements": needs}]
        if needs
        else None
    )


def add_solution(
    batch: Batch, document: Field, operation: Operation, licence: str | None
) -> Implementation:
    name, stated, files = document["name"].text(), document["spec"].required(), _sources(document)
    path, _, symbol = stated["entry_point"].text().removeprefix("./").partition("::")
    if path not in files or not symbol:
        raise stated["entry_point"].fault("must be FILE::FUNCTION, with FILE among the sources")
    entry = SourceFile(PurePosixPath(path).name, files[path])
    tree = tree_files(files) if list(files) != [entry.name] else []
    returns = stated["destination_passing_style"].maybe(Field.flag) is False
    spec = {
        # Traces tell solutions apart by name, even where two have the same source.
        "projectRevision": {"version": name[:100], "treeDigest": tree[0].digest if tree else None},
        "operation": {"specDigest": operation.digest},
        "callable": {
            "language": _language(stated),
            "path": path,
            "symbol": symbol,
            "interface": "value_returning" if returns else "destination_passing",
        },
        "support": {
            "hardwareArchitectures": _architectures(stated),
            "dtypes": [one.dtype for one in operation.inputs if one.shape],
        },
        "source": source_of(entry),
        "buildVariants": _build_variants(stated),
        "licensing": {"declared": licence},
    }
    author = (document["author"].maybe(Field.text) or "").strip()[:200]
    labels = batch.add_project(project_named(author))
    if author == "baseline":  # FlashInfer-Bench's own way to name one.
        labels["baseline"] = SOURCE
    batch.files += tree or [entry]
    implementation = build(
        Implementation,
        name,
        spec,
        title=name,
        description=document["description"].maybe(Field.text),
        labels=labels or None,
        authors=[{"name": author}] if author else None,
    )
    return batch.add(implementation)
