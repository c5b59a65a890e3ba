"""A user's own evaluation run: `eval_results.json`, and the generated kernels beside it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

from kledger.errors import LedgerError
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.batch import Batch
from kledger.importers.fields import Field
from kledger.importers.kernelbench.baselines import SOURCE
from kledger.importers.kernelbench.checkout import PROBLEMS, KernelBenchClone
from kledger.importers.kernelbench.problems import (
    REPOSITORY,
    UNKNOWN_INPUTS,
    ImportedProblem,
    read_problem,
)
from kledger.importers.kernelbench.scripts import GENERATION_CONFIG, generated_precision
from kledger.importers.kernelbench.trials import Trials
from kledger.importers.specs import environment_on, kernel_spec, project_named, source_of
from kledger.records import limits
from kledger.records.building import build, build_protocol
from kledger.records.definitions import AS_WRITTEN, Implementation
from kledger.records.memory_budget import MemoryBudget, until_finding_limit
from kledger.records.parsers.durations import instant
from kledger.records.parsers.reading import DataFile, read_bytes
from kledger.records.sources import SourceFile
from kledger.records.status import Status

RESULTS = "eval_results.json"
_KERNEL = re.compile(r"level_(\d{1,3})_problem_\d+_sample_\d+_kernel\.py")
_CRASHES = "runtime_error", "cuda_error", "gpu_error", "other_error", "error"
_EXCESSIVE = (
    "KernelBench found it correct, and warned that its speed-up is large enough to be worth "
    "a second look."
)
_PROTOCOL = build_protocol(
    {
        "harness": {"name": "KernelBench evaluation", "repository": REPOSITORY},
        "measurement": {"timer": UNSPECIFIED, "primaryStatistic": "mean"},
        "correctness": {"reference": "The problem's Model", "comparator": "allclose"},
        "comparability": {
            "family": "kernelbench_evaluation",
            "notes": "The results, to three significant digits, name no timer and no software.",
        },
    }
)


@dataclass(frozen=True)
class RunOptions:
    """What the results file leaves out, as far as the user gives it."""

    checkout: Path | None = None
    level: int | None = None
    observed_at: str | None = None
    gpu: str | None = None
    precision: str | None = None
    license: str | None = None


def _checkout_around(results: Path) -> Path:
    for folder in results.resolve().parents:
        if (folder / PROBLEMS / "level1").is_dir():
            return folder
    raise LedgerError(f"{results}: is outside the checkout that it was run in; give --checkout DIR")


def _only_level(folder: Path) -> int:
    levels = {int(found[1]) for file in folder.iterdir() if (found := _KERNEL.fullmatch(file.name))}
    if not levels:
        raise LedgerError(f"{folder}: holds no kernel named level_L_problem_P_sample_S_kernel.py")
    if len(levels) > 1:
        raise LedgerError(f"{folder}: holds kernels of several levels; say which with --level")
    return levels.pop()


def _problems(
    checkout: KernelBenchClone, level: int, numbers: set[str]
) -> dict[str, ImportedProblem]:
    folder = f"{PROBLEMS}/level{level}"
    paths = {
        path: number
        for path in checkout.paths(folder)
        if (number := PurePosixPath(path).name.partition("_")[0]) in numbers
    }
    if edited := [path for path in checkout.uncommitted(folder) if path in paths]:
        raise LedgerError(
            f"{checkout.folder / edited[0]}: has changes that are not committed, and a problem is "
            "identified by its commit; commit them or undo them"
        )
    return {
        paths[path]: read_problem(file) for path, file in checkout.problems("HEAD", paths).items()
    }


def _samples(document: Field) -> Iterator[tuple[str, Field]]:
    """Older versions keep one result for a problem, and newer ones a list."""
    for number, results in document.required().items():
        for sample in results.elements() if isinstance(results.value, list) else [results]:
            yield number, sample


def _gpu(sample: Field) -> str | None:
    return (sample["runtime_stats"]["hardware"] or sample["metadata"]["hardware"]).maybe(Field.text)


def _status(sample: Field, timed: bool) -> Status:
    about = sample["metadata"]
    crashed = any(about[key] for key in _CRASHES)
    if sample["compiled"].flag() & sample["correctness"].flag():
        untimed = (
            Status.runtime_error
            if about["error_during_performance"]
            else Status.incomplete_evidence
        )
        return Status.passed if timed else untimed
    if re.search("timed out|timeout", str(about["error"].value), re.IGNORECASE):
        return Status.timeout
    if crashed or not sample["compiled"].value:
        return Status.runtime_error if crashed else Status.compile_error
    wrong_shape = "shape mismatch" in str(about["correctness_issue"].value)
    return Status.incorrect_shape if wrong_shape else Status.incorrect_numerical


class _Reader:
    def __init__(self, results: Path, stated: RunOptions) -> None:
        self.batch, self._stated, self._folder = Batch(), stated, results.resolve().parent
        self.batch.budget = MemoryBudget([results])
        self.samples: list[tuple[str, Field]] = []
        for number, sample in _samples(Field.of_file(DataFile.read(results, finite=False))):
            with self.batch.at(sample):
                self.batch.keep(sample.value)
            self.samples.append((number, sample))
        self._level = stated.level or _only_level(self._folder)
        checkout = KernelBenchClone(stated.checkout or _checkout_around(results))
        self._problems = _problems(checkout, self._level, {number for number, _ in self.samples})
        self.batch.notes += [
            f"{problem.file.path}: {UNKNOWN_INPUTS}"
            for problem in self._problems.values()
            if not problem.shapes_known
        ]
        saved = instant(datetime.fromtimestamp(int(results.stat().st_mtime), UTC))
        self._observed_at = stated.observed_at or saved
        if not stated.observed_at:
            self.batch.notes.append(
                f"The results have no date, so the runs have the file's, {saved}. To get the same "
                f"records from a copy of it, give --date {saved}."
            )
        self._precision = stated.precision or generated_precision(self._folder)
        if self._precision and not stated.precision:
            self.batch.notes.append(
                f"The precision is {self._precision}, as {GENERATION_CONFIG} says. If the kernels "
                "were evaluated in another, give --precision."
            )
        # A result that timed out names no GPU, but the rest of its run may agree on one.
        gpus = {_gpu(sample) for _, sample in self.samples} - {None}
        self._gpu = stated.gpu or (gpus.pop() if len(gpus) == 1 else None)

    def read(self, number: str, sample: Field) -> None:
        index = sample["sample_id"].integer(0)
        file = self._folder / f"level_{self._level}_problem_{number}_sample_{index}_kernel.py"
        if number not in self._problems:
            self.batch.leave_out(f"level {self._level} of the checkout has no such problem")
        elif not file.is_file():
            self.batch.leave_out("its kernel's file is not beside the results")
        elif not (gpu := _gpu(sample) or self._gpu):
            self.batch.leave_out("it names no GPU; give one with --gpu")
        else:
            problem = self._problems[number]
            self._add_run(problem, self._kernel(problem, file, index), sample, gpu)

    def _kernel(self, problem: ImportedProblem, path: Path, index: int) -> Implementation:
        file = SourceFile(path.name, read_bytes(path, limits.SOURCE_FILE_BYTES))
        self.batch.files.append(file)
        spec = kernel_spec(
            self.batch.add(problem.operation),
            callable={"language": "python", "symbol": "ModelNew", "interface": AS_WRITTEN},
            source=source_of(file),
            licensing={"declared": self._stated.license},
        )
        title = f"{self._folder.name}, sample {index}"
        labels = self.batch.add_project(project_named(self._folder.name))
        name = f"{title} {problem.operation.name}"
        return self.batch.add(build(Implementation, name, spec, title=title, labels=labels or None))

    def _add_run(
        self, problem: ImportedProblem, kernel: Implementation, sample: Field, gpu: str
    ) -> None:
        statistics = sample["runtime_stats"]
        trials = Trials.read(statistics) if (statistics["mean"].figure() or 0) > 0 else None
        status, about = _status(sample, trials is not None), sample["metadata"].value
        outcome = {
            "status": status,
            "timing": trials.timing if trials else None,
            "sourceNative": {
                "source": SOURCE,
                "benchmark": problem.file.path.removeprefix(f"{PROBLEMS}/"),
                "externalId": kernel.file_name,
                "metrics": trials.metrics if trials else None,
            },
            "evidence": self.batch.add_log(
                json.dumps(about, indent=2, sort_keys=True)
                if about and status is not Status.passed
                else None
            ),
        }
        title = f"{kernel.title}: {problem.operation.title}"
        warning = _EXCESSIVE if sample["metadata"]["excessive_speedup"].value else None
        name = f"{kernel.name} run"
        parts = kernel, problem.workload_in(self._precision), _PROTOCOL, environment_on(gpu)
        self.batch.add_run(
            name, parts, self._observed_at, outcome, title=title, description=warning
        )


def read_evaluation(results: Path, stated: RunOptions) -> Batch:
    reader = _Reader(results, stated)
    for number, sample in until_finding_limit(reader.batch.findings, reader.samples):
        with reader.batch.at(sample):
            reader.read(number, sample)
    return reader.batch
