"""The timings of PyTorch itself that a KernelBench checkout keeps under results/timing."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath

from kledger import git
from kledger.errors import LedgerError
from kledger.formatting import token
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.batch import Batch
from kledger.importers.fields import Field
from kledger.importers.kernelbench import scripts
from kledger.importers.kernelbench.checkout import PROBLEMS, KernelBenchClone
from kledger.importers.kernelbench.problems import (
    CREDIT,
    REPOSITORY,
    UNKNOWN_INPUTS,
    ImportedProblem,
    read_problem,
    url_of,
)
from kledger.importers.kernelbench.published import published_sets
from kledger.importers.kernelbench.trials import Trials
from kledger.importers.specs import PYTORCH, Spec, environment_on, kernel_spec, source_of
from kledger.records.building import build, build_protocol
from kledger.records.definitions import COMPILED, EAGER, Implementation, Protocol, WorkloadCase
from kledger.records.parsers.durations import instant
from kledger.records.parsers.reading import DataFile
from kledger.records.sources import SourceFile

SOURCE = "kernelbench"
TIMINGS = "results/timing"
_TIMING_FILE = re.compile(rf"{TIMINGS}/[^/]+/baseline_time_torch(?:_compile_([a-z_-]+))?\.json")
_CACHE = {
    True: "The timer of this commit flushes the L2 cache before each trial.",
    False: "The timer of this commit does not flush the L2 cache between trials.",
}
_VERSIONS = re.compile(r"PyTorch `((\d+\.\d+\.\d+)[^`]*)` and CUDA `([^`]+)`")


@dataclass(frozen=True)
class _TimingFile:
    """One way of running PyTorch on one host, and what the source said at the file's commit."""

    path: str
    commit: git.Commit
    mode: str | None
    readme: str
    requirements: str
    script: str
    precision: str | None
    flushes_l2: bool | None

    @property
    def host(self) -> str:
        return PurePosixPath(self.path).parent.name

    @property
    def interface(self) -> str:
        if self.mode == "inductor_default":
            return COMPILED
        return token(f"torch_compile_{self.mode}") if self.mode else EAGER

    @property
    def title(self) -> str:
        mode = (self.mode or "").removesuffix("_default").replace("_", ", ")
        return f"torch.compile ({mode})" if mode else "PyTorch eager"

    @property
    def software(self) -> Spec:
        """The README's versions, unless the same commit installs others: it can lag behind."""
        stated = _VERSIONS.search(self.readme)
        if not stated or f"torch=={stated[2]}" not in self.requirements.split():
            return {}
        return {"framework": {"name": "pytorch", "version": stated[1]}, "cudaToolkit": stated[3]}

    def protocol(self, trials: int) -> Protocol:
        events = "cuda_event" in self.script
        warmups = re.search(r"warm up (\d{1,9}) times", self.readme)
        notes = [
            f"The baseline timings of the host {self.host}, to three significant digits.",
            "The files do not record how they were made, so this follows their commit.",
        ]
        if events and "wall clock" in self.readme:
            notes.append(
                "Its script uses CUDA events, though its README speaks of wall-clock time."
            )
        if not self.software:
            notes.append(
                "No PyTorch or CUDA version is given, since its README and its requirements "
                "do not agree on one."
            )
        measurement = {
            "timer": "cuda_events" if events else UNSPECIFIED,
            "primaryStatistic": "mean",
            "warmupIterations": int(warmups[1]) if warmups else None,
            "measuredIterations": trials,
        }
        protocol = build_protocol(
            {
                "harness": {
                    "name": "KernelBench",
                    "repository": REPOSITORY,
                    "commit": self.commit.sha,
                },
                "measurement": measurement,
                "comparability": {"family": "kernelbench_baseline", "notes": " ".join(notes)},
            }
        )
        # Outside the digest, which the commit already settles: earlier imports keep their runs.
        if self.flushes_l2 is not None:
            protocol.metadata["description"] = _CACHE[self.flushes_l2]
        return protocol


class _Reader:
    def __init__(self, checkout: KernelBenchClone) -> None:
        self.checkout, self.batch = checkout, Batch()
        self._versions: dict[str, set[ImportedProblem]] = defaultdict(set)
        self._problem = cache(read_problem)

    def read_file(self, path: str, mode: str | None) -> None:
        folder = self.checkout.folder
        commit = git.last_commit(folder, path)
        assert commit, "HEAD has the file"
        text = partial(self.checkout.text, commit.sha)
        script = text(scripts.BASELINE_SCRIPT)
        file = _TimingFile(
            path,
            commit,
            mode,
            readme=text(f"{TIMINGS}/README.md"),
            requirements=text("requirements.txt"),
            script=script,
            precision=scripts.baseline_precision(text(scripts.script_of(path))),
            flushes_l2=scripts.flushes_l2("\n".join(map(text, scripts.TIMER_MODULES))),
        )
        content = git.read_files(folder, "HEAD", [path]).get(path, b"")
        levels = Field.of_file(DataFile(str(folder / path), content, finite=False))
        entries = {
            f"{PROBLEMS}/{level}/{name}": entry
            for level, problems in levels.items()
            for name, entry in problems.items()
        }
        problems = self.checkout.problems(commit.sha, entries)
        for problem_path, entry in entries.items():
            with self.batch.at(entry):
                if not entry:
                    self.batch.leave_out("a null entry, which KernelBench writes when timing fails")
                elif entry["error"] or (entry["mean"].figure() or 0) <= 0:
                    self.batch.leave_out("a failed entry, with an error or no mean above zero")
                elif problem_path not in problems:
                    self.batch.leave_out("the timing's commit has no such problem file")
                elif not entry["hardware"]:
                    self.batch.leave_out("the entry does not name its GPU")
                else:
                    self._add_run(file, self._problem(problems[problem_path]), entry)

    def finish(self) -> Batch:
        for path, versions in sorted(self._versions.items()):
            if not all(problem.shapes_known for problem in versions):
                self.batch.notes.append(f"{path}: {UNKNOWN_INPUTS}")
            for problem in versions if len(versions) > 1 else ():
                # A problem that was rewritten between two timings is two operations.
                commit, metadata = problem.file.commit[:7], problem.operation.metadata
                metadata["name"] = f"{problem.operation.name[:190]}-{commit}"
                metadata["title"] = f"{problem.operation.title[:-1][:180]}, as of {commit})"
        timed = {one.operation.reference_digest for some in self._versions.values() for one in some}
        for level in published_sets():
            if any(problem.digest in timed for problem in level.problems.values()):
                self.batch.add(level)
        return self.batch

    def _add_run(self, file: _TimingFile, problem: ImportedProblem, entry: Field) -> None:
        trials = Trials.read(entry)
        self._versions[problem.file.path].add(problem)
        self.batch.add(problem.operation)
        environment = environment_on(entry["hardware"].text(), file.software)
        workload = problem.workload_in(file.precision)
        kernel = self._implementation(file, problem, workload)
        name = problem.file.path.removeprefix(f"{PROBLEMS}/")
        native = {
            "source": SOURCE,
            "benchmark": name,
            "externalId": f"{file.path.removeprefix(TIMINGS + '/')}#{name}",
            "metrics": trials.metrics,
        }
        self.batch.add_run(
            f"{kernel.name} {file.host}",
            (kernel, workload, file.protocol(trials.count), environment),
            instant(file.commit.committed_at),
            {"timing": trials.timing, "sourceNative": native},
            title=f"{file.title}: {problem.operation.title} on {file.host}",
            labels=CREDIT,
            sourceRefs=[{"url": url_of(file.commit.sha, file.path)}],
        )

    def _implementation(
        self, file: _TimingFile, problem: ImportedProblem, case: WorkloadCase
    ) -> Implementation:
        entry = {"path": problem.file.path, "symbol": "Model.forward", "interface": file.interface}
        code = SourceFile(PurePosixPath(problem.file.path).name, problem.file.content)
        spec = kernel_spec(
            problem.operation,
            projectRevision={"repository": REPOSITORY, "commit": problem.file.commit},
            callable={"language": "python", **entry},
            support={"hardwareArchitectures": [], "dtypes": [one.dtype for one in case.tensors]},
            source=source_of(code),
            licensing={"declared": CREDIT["license"]},
        )
        labels = self.batch.add_project(PYTORCH) | ({} if file.mode else {"baseline": SOURCE})
        # The way of running comes first, since file names are cut.
        way = file.interface.removeprefix("torch_").removesuffix("_inductor")
        name = f"{way} {problem.operation.name}"
        return build(Implementation, name, spec, title=file.title, labels=labels)


def read_baselines(folder: Path) -> Batch:
    checkout = KernelBenchClone(folder)
    if edited := [path for path in checkout.uncommitted(TIMINGS) if path.endswith(".json")]:
        raise LedgerError(
            f"{folder / edited[0]}: has changes that are not committed, and a timing is dated "
            "by its commit; commit them or undo them"
        )
    paths = [path for path in checkout.paths(TIMINGS) if path.endswith(".json")]
    if not paths:
        raise LedgerError(f"{folder / TIMINGS}: holds no timing files")
    reader = _Reader(checkout)
    for path in paths:
        if found := _TIMING_FILE.fullmatch(path):
            reader.read_file(path, found[1])
        else:
            reader.batch.notes.append(
                f"Skipped {path}: its name does not say how PyTorch was run, as "
                "HOST/baseline_time_torch.json and HOST/baseline_time_torch_compile_MODE.json do."
            )
    return reader.finish()
