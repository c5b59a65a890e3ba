"""From records to the files that the harness takes, or the reason why there are none."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from kledger.evaluation.staging import adapters
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.evaluation.staging.inputs import stated_inputs, tensor_bytes
from kledger.formatting import listing
from kledger.hardware.dtypes import UNSPECIFIED, canonical_dtype, dtypes_of
from kledger.ranking.comparisons import is_eager_reference
from kledger.records.definitions import COMPILED, Implementation, Operation, Workload, WorkloadCase
from kledger.timing import job

_GIVE_CHECKOUT = "is not in the registry, nor in a --checkout"
_LONGEST_NAME = 255


class NotRunnable(Exception):
    """Its message is the reason that the plan lists."""


@dataclass(frozen=True)
class Source:
    files: dict[str, bytes]
    entry: str


class Stage:
    """One workload's reference and kernels. Raises NotRunnable."""

    def __init__(self, operation: Operation, workload: Workload, finder: SourceFinder) -> None:
        self.operation, self.workload, self._finder = operation, workload, finder
        if not isinstance(workload, WorkloadCase):
            raise NotRunnable("a suite states no one shape to time")
        if operation.reference is None:
            raise NotRunnable("no source: the operation has no reference to check against")
        if (reference := finder.reference(operation)) is None:
            raise NotRunnable(f"no source: the reference {_GIVE_CHECKOUT}")
        self.inputs = stated_inputs(operation, workload)
        for tensor in self.inputs:
            if tensor.dtype != UNSPECIFIED and tensor.torch_dtype is None:
                raise NotRunnable(f"the harness has no dtype {tensor.dtype}")
        self._names = adapters.top_level_names(reference)
        self.draws_from_record = not self.has_own_inputs(reference)
        if self.draws_from_record:
            if "run" not in self._names:
                raise NotRunnable("the reference is not Python that defines get_inputs or run")
            try:
                reference += adapters.get_inputs_text(operation, workload).encode()
            except adapters.CannotDraw as why:
                raise NotRunnable(f"the reference has no get_inputs, and {why}") from None
        self._reference = reference

    @staticmethod
    def has_own_inputs(reference: bytes) -> bool:
        return "get_inputs" in adapters.top_level_names(reference)

    @cached_property
    def tensor_bytes(self) -> tuple[int, int]:
        return tensor_bytes(self.operation, self.workload)

    def is_reference(self, kernel: Implementation) -> bool:
        """Whether it is the reference's own function or model, eager or compiled."""
        called = "run" if "run" in self._names else "Model"
        alone = kernel.tree_digest is None and kernel.called_name in (None, called)
        return alone and kernel.is_reference_of(self.operation)

    def is_baseline(self, kernel: Implementation) -> bool:
        """Whether it is just what the harness runs as the baseline anyway."""
        return self.is_reference(kernel) and is_eager_reference(kernel, self.operation)

    def source(self, kernel: Implementation) -> Source:
        if kernel.operation_digest != self.operation.digest:
            raise NotRunnable("the kernel is of another operation than the workload")
        if (files := self._finder.files(kernel)) is None:
            raise NotRunnable(f"no source: the kernel {_GIVE_CHECKOUT}")
        entries = [kernel.entry_path, kernel.file_name, *(files if len(files) == 1 else ())]
        entry = next((path for path in (*entries, "kernel.py") if path in files), None)
        if entry is None:
            raise NotRunnable("callable.path names no file of the kernel")
        if not entry.endswith(".py"):
            raise NotRunnable("the harness calls Python, and the kernel's entry file is not that")
        for path in map(PurePosixPath, files):
            too_long = len(str(path).encode()) > _LONGEST_NAME
            if too_long or any(str(folder) in files for folder in path.parents):
                raise NotRunnable("the kernel's paths cannot be laid out as files")
        return Source(files, entry)

    def why_no_source(self, kernel: Implementation) -> str | None:
        try:
            self.source(kernel)
        except NotRunnable as reason:
            return str(reason)
        return None

    def why_another_dtype(self, kernel: Implementation) -> str | None:
        takes = sorted(set(map(canonical_dtype, kernel.at("support", "dtypes"))) - {UNSPECIFIED})
        needed = dtypes_of(self.operation, self.workload)
        if takes and needed and set(needed).isdisjoint(takes):
            return f"another dtype: it supports {listing(takes)}, not {listing(needed)}"
        return None

    def write_reference(self, folder: Path) -> Path:
        (path := folder / "reference.py").write_bytes(self._reference)
        return path

    def write_kernel(
        self, kernel: Implementation, folder: Path, zeroed: bool = False
    ) -> job.Kernel:
        """With `zeroed`, a kernel that is given its outputs gets them full of zeros."""
        source, symbol = self.source(kernel), kernel.called_name
        files, entry, compiled = source.files, source.entry, kernel.interface == COMPILED
        if self.draws_from_record and not compiled:
            text = adapters.entry_text(
                self.operation, self.workload, kernel, entry, symbol or "run", zeroed
            )
            entry, symbol = "kledger_entry.py", "run"
            files = {f"{adapters.PACKAGE}/{path}": content for path, content in files.items()}
            files[entry] = text.encode()
        elif list(files.values()) == [self._reference]:
            # Under the reference's own name it shares that sandbox, and torch is loaded once.
            entry = "reference.py"
            files = {entry: self._reference}
        home = folder / kernel.short
        for path, content in files.items():
            (home / path).parent.mkdir(parents=True, exist_ok=True)
            (home / path).write_bytes(content)
        tree = home if len(files) > 1 or "/" in entry else None
        return job.Kernel(kernel.name, home / entry, symbol, tree, compiled, digest=kernel.digest)
