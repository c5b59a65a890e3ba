"""One night's results, and the source's files at the commit that it timed."""

import ast
import gzip
import re
import zlib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.parsers import expat

from kledger import git
from kledger.errors import LedgerError
from kledger.importers.fields import Field
from kledger.importers.tileops.layers import GROUPED_GEMM
from kledger.importers.tileops.templates import Row
from kledger.records import limits
from kledger.records.findings import invalid
from kledger.records.parsers.reading import DataFile, read_bytes

RESULTS, META, BRANCH = "bench_results.xml", "meta.json", "nightly-bench"
_MANIFESTS = "src/tileops/manifest"
_GROUPED_GEMM_FILE = "benchmarks/ops/bench_grouped_gemm_baselines.py"


@dataclass
class Case:
    line: int
    module: str
    name: str
    """As in `test_rms_norm_bench[llama-8b-prefill-float16]`."""
    started: str
    properties: dict[str, str] = field(default_factory=dict)
    passed: bool = True

    @property
    def file(self) -> str:
        return f"{self.module.replace('.', '/')}.py"

    @property
    def function(self) -> str:
        return self.name.partition("[")[0]

    @property
    def label(self) -> str:
        return self.name.partition("[")[2].removesuffix("]")

    @property
    def tags(self) -> list[str]:
        """`baseline` only repeats another."""
        found = (key.partition("_device_busy_ms") for key in self.properties)
        return [tag for tag, is_time, _ in found if is_time and tag != "baseline"]


@dataclass(frozen=True)
class Night:
    file: str
    cases: list[Case]
    meta: Field


def night_in_folder(folder: Path) -> Night:
    path = folder / RESULTS
    if path.exists() or not (packed := folder / f"{RESULTS}.gz").exists():
        content = read_bytes(path, limits.INPUT_FILE_BYTES)
    else:
        path, content = packed, _unpacked(packed)
    return Night(str(path), _cases(content, path), Field.of_file(DataFile.read(folder / META)))


def night_on_branch(clone: Path) -> Night:
    for ref in (f"origin/{BRANCH}", BRANCH):
        if len(files := git.read_files(clone, ref, [RESULTS, META])) == 2:
            name, meta = f"{ref}:{RESULTS}", DataFile(f"{ref}:{META}", files[META])
            return Night(name, _cases(files[RESULTS], name), Field.of_file(meta))
    raise LedgerError(
        f"{clone}: has no branch {BRANCH} with {RESULTS} and {META}; give a clone of "
        f"tile-ai/TileOPs, and run: git fetch origin +{BRANCH}:refs/remotes/origin/{BRANCH}"
    )


def _unpacked(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            content = file.read(limits.INPUT_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as fault:
        raise invalid("syntax", path, 1, f"not a whole gzip file ({fault})") from None
    if len(content) > limits.INPUT_FILE_BYTES:
        message = f"over the size limit of {limits.INPUT_FILE_BYTES // limits.MIB} MiB, unpacked"
        raise invalid("too-large", path, 1, message)
    return content


def _cases(content: bytes, name: object) -> list[Case]:
    parser, started = expat.ParserCreate(), ""
    cases: list[Case] = []
    within: list[str] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal started
        named = attributes.get("name", "")
        if tag == "testsuite":
            started = attributes.get("timestamp", "")
        elif tag == "testcase":
            cases.append(
                Case(parser.CurrentLineNumber, attributes.get("classname", ""), named, started)
            )
        elif tag == "property" and "testcase" in within:
            cases[-1].properties[named] = attributes.get("value", "")
        elif tag in ("failure", "error", "skipped") and "testcase" in within:
            cases[-1].passed = False
        within.append(tag)
        if len(within) > limits.DEPTH or len(cases) > limits.RESULTS:
            message = f"over the limit of {limits.RESULTS:,} cases or {limits.DEPTH} levels"
            raise invalid("too-large", name, parser.CurrentLineNumber, message)

    def refuse_doctype(*_: object) -> None:
        raise invalid("syntax", name, parser.CurrentLineNumber, "a JUnit report has no DOCTYPE")

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: within.pop()
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(content, True)
    except expat.ExpatError as fault:
        message = f"not valid XML: {expat.ErrorString(fault.code)}"
        raise invalid("syntax", name, fault.lineno, message) from None
    if not cases:
        raise invalid("bad-row", name, 1, "holds no testcase, so it is no JUnit report")
    return cases


class SourceTree:
    """Nothing in it is executed."""

    def __init__(self, clone: Path, commit: str) -> None:
        self._clone, self.commit = clone, git.resolve(clone, commit)
        self.content = cache(self._content)
        self.functions = cache(self._functions)
        self.rows = self._manifest_rows() | self._grouped_gemm_rows()
        """Each with its dtype, by operation and by the label of its case."""

    def _content(self, path: str, commit: str = "") -> bytes:
        return git.read_files(self._clone, commit or self.commit, [path]).get(path, b"")

    def _module(self, path: str) -> ast.Module:
        try:
            return ast.parse(self.content(path))
        except (SyntaxError, ValueError) as fault:
            raise LedgerError(f"{path} at commit {self.commit[:12]}: {fault}") from None

    def _functions(self, path: str) -> dict[str, str]:
        """Each one's lines, as the fragment of an address on GitHub."""
        found = (node for node in self._module(path).body if isinstance(node, ast.FunctionDef))
        return {node.name: f"#L{node.lineno}-L{node.end_lineno}" for node in found}

    def _manifest_rows(self) -> dict[tuple[str, str], tuple[Row, str]]:
        listed = git.text(
            self._clone, "ls-tree", "-z", "--name-only", self.commit, f"{_MANIFESTS}/"
        )
        paths = [path for path in listed.split("\0") if path.endswith(".yaml")]
        rows: dict[tuple[str, str], tuple[Row, str]] = {}
        for path, content in git.read_files(self._clone, self.commit, paths).items():
            # Our reader takes finite numbers only, and a parameter's default may be infinite.
            content = content.replace(b" .inf", b" inf").replace(b" -.inf", b" -inf")
            manifest = Field.of_file(DataFile(f"{self.commit[:12]}:{path}", content))
            for operation, entry in manifest.items():
                for workload in entry["workloads"].elements():
                    row = {key: value.value for key, value in workload.items()}
                    label = row.pop("label", None)
                    row = {k: v for k, v in row.items() if k not in ("dtypes", "dtype")}
                    for dtype in map(Field.text, workload["dtypes"].elements()):
                        rows[operation, f"{label}-{dtype}"] = row, dtype
        return rows

    def _grouped_gemm_rows(self) -> dict[tuple[str, str], tuple[Row, str]]:
        """The one benchmark with DeepGEMM lists its shapes itself."""
        rows: dict[tuple[str, str], tuple[Row, str]] = {}
        for node in self._module(_GROUPED_GEMM_FILE).body:
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "CASES":
                try:
                    for label, _, experts, _, _, _, m, n, k in ast.literal_eval(node.value):
                        key = GROUPED_GEMM.source, re.sub(r"\s+", "-", label.replace("~", ""))
                        rows[key] = {"experts": experts, "m": m, "n": n, "k": k}, "bfloat16"
                except (ValueError, TypeError, AttributeError):
                    return {}
        return rows
