"""A run that KernelBench evaluated, `eval_results.json` and its kernels, as a submission."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from kledger import git
from kledger.errors import LedgerError
from kledger.formatting import listing, plural
from kledger.hardware.dtypes import UNSPECIFIED
from kledger.importers.batch import Batch
from kledger.importers.fields import Field
from kledger.importers.kernelbench.checkout import PROBLEMS, KernelBenchClone
from kledger.importers.kernelbench.problems import REPOSITORY
from kledger.importers.kernelbench.published import problem_set_of, set_problem
from kledger.importers.kernelbench.scripts import (
    GENERATION_CONFIG,
    baseline_precision,
    generated_precision,
    generation_settings,
    script_of,
)
from kledger.importers.kernelbench.trials import Trials
from kledger.importers.specs import environment_on
from kledger.ranking.pairs import NARROW_LEAD
from kledger.ranking.speedups import Speedup, SpeedVerdict, decide
from kledger.records import limits
from kledger.records.boards import ProblemSet, SetProblem
from kledger.records.building import build_protocol
from kledger.records.canonical import content_digest
from kledger.records.findings import quoted
from kledger.records.memory_budget import MemoryBudget, until_finding_limit
from kledger.records.outcomes import MOST_SAMPLES, Outcome, SampleKey, short_reason
from kledger.records.parsers.durations import instant
from kledger.records.parsers.reading import DataFile, read_bytes, read_text
from kledger.records.record import Author
from kledger.records.status import Status
from kledger.records.submitting import Entrant, Setup, build_submission

RESULTS = "eval_results.json"
_KERNEL = re.compile(r"level_(\d{1,3})_problem_\d+_sample_\d+_kernel\.py")
_CRASHES = "runtime_error", "cuda_error", "gpu_error", "other_error", "error"
_CAUSES = "compilation_error", "correctness_issue", "error_during_performance", *_CRASHES
_COMPILER_ERROR = re.compile(r"(?m)^.*[\w)]: (?:fatal )?error\b.*")
_EXCESSIVE = "KernelBench warned that its speed-up is worth a second look"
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
    baseline: Path | None = None
    entrant: str | None = None
    settings: dict[str, str] = field(default_factory=dict)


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


def _publishable(results: Path) -> set[Path]:
    """A run that was evaluated again often links to the kernels of another, also under runs/."""
    folder = results.parent
    home = folder.parent if folder.parent.name == "runs" else folder
    names = {
        file: {path.relative_to(home).as_posix() for path in (file, target)}
        for file in folder.iterdir()
        if (target := Path(os.path.realpath(file))).is_relative_to(home) and target.suffix == ".py"
    }
    own = results.relative_to(home).as_posix()
    ignored = git.ignored_among(home, [own, *(name for some in names.values() for name in some)])
    # KernelBench has git ignore all of runs/, so only a file that is singled out is held back.
    return {file for file, some in names.items() if own in ignored or ignored.isdisjoint(some)}


def _problem_set(checkout: KernelBenchClone, level: int, commit: str = "HEAD") -> ProblemSet | None:
    folder = f"{PROBLEMS}/level{level}"
    paths = [path for path in checkout.paths(folder) if re.search(r"/\d+_[^/]*\.py$", path)]
    if edited := [path for path in checkout.uncommitted(folder) if path in paths]:
        raise LedgerError(
            f"{checkout.folder / edited[0]}: has changes that are not committed, and a problem is "
            "identified by its commit; commit them or undo them"
        )
    files = git.read_files(checkout.folder, commit, paths).items()
    problems = [set_problem(path, content_digest(content)) for path, content in files]
    return problem_set_of(problems, f"KernelBench level {level}") if problems else None


def _samples(document: Field) -> Iterator[tuple[str, Field]]:
    """Older versions keep one result for a problem, and newer ones a list."""
    for number, results in document.required().items():
        for sample in results.elements() if isinstance(results.value, list) else [results]:
            yield number, sample


def _gpu(sample: Field) -> str | None:
    return (sample["runtime_stats"]["hardware"] or sample["metadata"]["hardware"]).maybe(Field.text)


def _status(sample: Field, lacks_time: bool) -> Status:
    about = sample["metadata"]
    crashed = any(about[key] for key in _CRASHES)
    if sample["compiled"].flag() & sample["correctness"].flag():
        if about["error_during_performance"] and not sample["runtime_stats"]["mean"]:
            return Status.runtime_error
        return Status.incomplete_evidence if lacks_time else Status.passed
    if re.search("timed out|timeout", str(about["error"].value), re.IGNORECASE):
        return Status.timeout
    if crashed or not sample["compiled"].value:
        return Status.runtime_error if crashed else Status.compile_error
    wrong_shape = "shape mismatch" in str(about["correctness_issue"].value)
    return Status.incorrect_shape if wrong_shape else Status.incorrect_numerical


def _reason(about: Field) -> str | None:
    """A build's log opens with the compiler's command, and the error would be cut off."""
    text = next((str(about[key].value) for key in _CAUSES if about[key]), "")
    return found[0] if (found := _COMPILER_ERROR.search(text)) else text or None


def _speedup(baseline: Trials, kernel: Trials) -> Speedup:
    """As between two imported runs, a win needs intervals that lie apart."""
    half_width = math.log1p(baseline.margin) + math.log1p(kernel.margin)
    return decide(math.log(baseline.mean / kernel.mean), min(half_width, 5), NARROW_LEAD)


def _trials(statistics: Field) -> Trials | None:
    if (statistics["mean"].figure() or 0) <= 0:
        return None
    if not 1e-4 <= (trials := Trials.read(statistics)).mean <= 1e6:
        raise statistics["mean"].fault("is no time of a kernel, in milliseconds")
    return trials


class _Baseline:
    """PyTorch eager's times on the run's own host."""

    def __init__(self, path: Path, checkout: KernelBenchClone, level: int, precision: str) -> None:
        if "compile" in path.name:
            raise LedgerError(
                f"{path}: has torch.compile's times, and a board's speed-ups are over PyTorch "
                "eager; give baseline_time_torch.json"
            )
        self._path = path
        self._entries = Field.of_file(DataFile.read(path, finite=False))[f"level{level}"].required()
        self._as_timed: dict[str, SetProblem] | None = None
        if path.resolve().is_relative_to(home := checkout.folder.resolve()):
            inside = path.resolve().relative_to(home).as_posix()
            script = script_of(inside)
            if not checkout.uncommitted(inside) and (commit := git.last_commit(home, inside)):
                then = _problem_set(checkout, level, commit.sha)
                self._as_timed = then.problems if then else {}
                cast: str | None = baseline_precision(checkout.text(commit.sha, script)) or "fp32"
            else:
                cast = (
                    baseline_precision(read_text(home / script))
                    if (home / script).is_file()
                    else None
                )
            # At 423217d the script times in bf16, while runs are evaluated in fp32.
            if cast not in (None, UNSPECIFIED, precision):
                raise LedgerError(
                    f"{path}: was timed in {cast}, to judge by {script}, and the run in "
                    f"{precision}; time the baseline in {precision}. If it was, copy the file out "
                    "of the checkout"
                )

    def of(self, problem: SetProblem, gpu: str) -> Trials | None:
        if self._as_timed is not None and self._as_timed.get(problem.name) != problem:
            return None
        entry = self._entries[problem.file_name]
        if (own := entry["hardware"].maybe(Field.text) or gpu).split() != gpu.split():
            raise LedgerError(
                f"{self._path}: was timed on {quoted(own)}, and the run on {quoted(gpu)}; "
                "give the baseline file of the run's own host"
            )
        return _trials(entry)


class _Run:
    def __init__(self, results: Path, stated: RunOptions, batch: Batch) -> None:
        self._results, self._stated, self._batch = results, stated, batch
        self._folder = results.resolve().parent
        self._samples: list[tuple[str, Field]] = []
        for number, sample in _samples(Field.of_file(DataFile.read(results, finite=False))):
            with batch.at(sample):
                batch.keep(sample.value)
            self._samples.append((number, sample))
        self._level = stated.level or _only_level(self._folder)
        checkout = KernelBenchClone(stated.checkout or _checkout_around(results))
        if (problem_set := _problem_set(checkout, self._level)) is None:
            raise LedgerError(f"{checkout.folder}: has no level {self._level}")
        self._set, self._problems = problem_set, problem_set.problems
        self._precision = stated.precision or generated_precision(self._folder)
        self._baseline = stated.baseline and _Baseline(
            stated.baseline, checkout, self._level, self._precision or "fp32"
        )
        self._outcomes: dict[SampleKey, Outcome] = {}
        self._code: dict[str, bytes] = {}
        self._publishable = _publishable(results.resolve())

    def _only_gpu(self) -> str:
        gpus = {" ".join(gpu.split()) for _, sample in self._samples if (gpu := _gpu(sample))}
        if len(gpus) > 1:
            names = listing(sorted(gpus), 3)
            raise LedgerError(f"{self._results}: names {names}, and a submission has one GPU")
        if not (gpu := next(iter(gpus), self._stated.gpu)):
            raise LedgerError(f"{self._results}: names no GPU; give one with --gpu")
        return gpu

    def _read(self, number: str, sample: Field, gpu: str) -> None:
        index, problem = sample["sample_id"].integer(0), f"level{self._level}/{number}"
        file = self._folder / f"level_{self._level}_problem_{number}_sample_{index}_kernel.py"
        trials, about = _trials(sample["runtime_stats"]), sample["metadata"]
        status = _status(sample, lacks_time=bool(self._baseline) and not trials)
        if problem not in self._problems:
            self._batch.leave_out(f"level {self._level} of the checkout has no such problem")
            return
        if index >= MOST_SAMPLES or (problem, index) in self._outcomes:
            raise sample["sample_id"].fault(f"is repeated, or is {MOST_SAMPLES:,} or more")
        if status is Status.passed and not file.is_file():
            self._batch.leave_out("its kernel's file is not beside the results")
            return
        reason = _reason(about)
        if status is Status.passed:
            reason = _EXCESSIVE if about["excessive_speedup"].value else None
        speedup = None
        if self._baseline and not (eager := self._baseline.of(self._problems[problem], gpu)):
            status = Status.invalid_reference
            reason = "the baseline file has no time for this version of the problem"
        elif self._baseline and eager and trials and status is Status.passed:
            speedup = _speedup(eager, trials)
        if speedup and not 1e-9 <= speedup.interval[0] <= speedup.interval[1] <= 1e9:
            raise sample["runtime_stats"]["mean"].fault("is too far from the baseline's; check it")
        self._outcomes[problem, index] = Outcome(
            problem,
            index,
            status,
            speedup.value if speedup else None,
            speedup.interval if speedup else None,
            speedup is not None and speedup.verdict is SpeedVerdict.faster,
            round(trials.mean * 1e6) if trials else None,
            reason=short_reason(reason),
            source=self._source(file) if file.is_file() else None,
        )

    def _source(self, file: Path) -> str:
        if file not in self._publishable:
            raise LedgerError(
                f"{file} is ignored by git, or a link to what is no kernel of a run, so it is not "
                "published; put a copy in its place, or run git add --force on it"
            )
        content = read_bytes(file, limits.SOURCE_FILE_BYTES)
        self._code[digest := content_digest(content)] = content
        return digest

    def _setup(self, gpu: str) -> Setup:
        stated, notes = self._stated, self._batch.notes
        saved = instant(datetime.fromtimestamp(int(self._results.stat().st_mtime), UTC))
        if not stated.observed_at:
            notes.append(
                f"The results have no date, so they get the file's, {saved}. To get the same "
                f"records from a copy of it, give --date {saved}."
            )
        precision = self._precision
        if precision and not stated.precision:
            notes.append(
                f"The precision is {precision}, as {GENERATION_CONFIG} says. If the kernels "
                "were evaluated in another, give --precision."
            )
        cast = None if precision == "fp32" else precision
        return Setup(_PROTOCOL, environment_on(gpu), stated.observed_at or saved, "allclose", cast)

    def add(self, author: Author | None) -> None:
        batch, stated, gpu = self._batch, self._stated, self._only_gpu()
        for number, sample in until_finding_limit(batch.findings, self._samples):
            with batch.at(sample):
                self._read(number, sample, gpu)
        outcomes = list(self._outcomes.values())
        if batch.findings:
            return
        if not any(one.is_judged for one in outcomes):
            raise LedgerError(f"{self._results}: has no result that {self._set.title} can score")
        settings = generation_settings(self._folder)
        name = settings.pop("model_name", self._folder.name)
        entrant = Entrant(
            stated.entrant or name, settings | stated.settings, stated.license, author
        )
        setup = self._setup(gpu)
        with batch.row(self._results):
            record, files = build_submission(entrant, self._set, setup, outcomes, self._code)
            for one in (self._set, setup.protocol, setup.environment, record):
                batch.add(one)
            batch.files += files
        if untimed := [o.problem for o in outcomes if o.status is Status.invalid_reference]:
            names = listing(dict.fromkeys(untimed), 5)
            batch.notes.append(
                f"The baseline has no time for this version of {names}. Such a problem is left "
                "out, but counts as failed once another entrant is scored on it."
            )
        right = plural(sum(one.passed for one in outcomes), "sample")
        batch.notes.append(
            f"{entrant.name} has {right} right, of {len(outcomes):,}. "
            f"See its scores: kledger board {self._set.name}"
        )


def read_evaluations(
    results: Sequence[Path], stated: RunOptions, author: Author | None = None
) -> Batch:
    """One submission for each file."""
    batch = Batch(budget=MemoryBudget(results))
    for path in results:
        _Run(path, stated, batch).add(author)
    if not stated.baseline:
        batch.notes.append(
            "For speed-ups, give --baseline with the same host's baseline_time_torch.json."
        )
    batch.notes[:] = dict.fromkeys(batch.notes)
    return batch
