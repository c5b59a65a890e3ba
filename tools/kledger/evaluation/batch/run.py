"""One run of `kledger evaluate`: what is left to judge, and the results of all samples."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import msgspec

from kledger.evaluation.batch.faults import lacked_a_gpu
from kledger.evaluation.batch.jobs import Device, Job, Source, settings_digest
from kledger.evaluation.batch.problem_sets import RunnableSet
from kledger.evaluation.batch.results_file import ResultsFile, SampleResult
from kledger.evaluation.batch.samples import Sample
from kledger.evaluation.batch.scheduler import schedule
from kledger.grouping import grouped
from kledger.ranking.scores import SampleOutcome, Scores, score
from kledger.timing.job import Settings
from kledger.timing.results import SpeedVerdict, Status

_FEW_REFERENCES = 10
_NO_GPU = "no GPU was found; --device cpu counts a sample that needs one as failed"


class Batch:
    """`settings.device` is cpu or cuda. Samples of problems outside the set are left alone."""

    def __init__(
        self,
        problem_set: RunnableSet,
        samples: Sequence[Sample],
        settings: Settings,
        out: Path,
        found_no_gpu: bool = False,
    ) -> None:
        """`found_no_gpu`: nobody chose the CPU, so a sample may not be blamed for needing more."""
        self._found_no_gpu = found_no_gpu
        self.problem_set, self.settings, self.file = problem_set, settings, ResultsFile(out)
        self.samples = [one for one in samples if one.problem in problem_set.problems]
        files = grouped((one for one in self.samples if one.path), lambda one: one.problem)
        digest = settings_digest(settings)
        self._jobs = {
            name: Job(name, one, one.reference.read_bytes(), digest, _read(files.get(name, [])))
            for name, one in problem_set.problems.items()
        }
        self._results: dict[tuple[str, int | str | None], SampleResult] = {}
        self._resume()

    def _resume(self) -> None:
        last, judged = {}, {}
        for line in self.file.read():
            last[line.problem, line.sample] = line
            job = self._jobs.get(line.problem)
            same = job and (job.problem_digest, job.settings_digest)
            if line.is_judged and same == (line.problem_digest, line.settings_digest):
                judged[line.problem, line.source_digest] = line
        for name, job in self._jobs.items():
            if not job.sources and (refusal := judged.get((name, None))):
                self._results[name, None] = refusal
            for source in job.sources:
                if found := judged.get((name, source.digest)):
                    line = last.get((name, source.sample), found)
                    if _key(line) == _key(found) and line.sample == source.sample:
                        self._results[name, line.sample] = line
                    else:  # an earlier line holds again, or another sample's does
                        self._keep(found, source)

    @property
    def pending(self) -> int:
        return sum(len(self._waiting(job)) for job in self._jobs.values())

    def _waiting(self, job: Job) -> list[Source]:
        return [one for one in job.sources if (job.name, one.sample) not in self._results]

    def run(
        self, devices: Sequence[Device], tell: Callable[[str], None] = lambda line: None
    ) -> Generator[SampleResult, None, None]:
        """Each pending sample's result, once it is in the file."""
        copies = {
            name: grouped(self._waiting(job), lambda source: source.digest)
            for name, job in self._jobs.items()
        }
        jobs = [
            job.only([first for first, *_ in copies[name].values()])
            for name, job in self._jobs.items()
            if copies[name]
        ]
        if not jobs:
            return
        # References first: a later run that finds all samples judged does not look at them.
        results = schedule([*self._references_to_try(), *jobs], devices, tell)
        with closing(results):
            for result in results:
                if result.source_digest is None:
                    self._keep(result, None)
                    continue
                alike = copies[result.problem][result.source_digest]
                if self._found_no_gpu and lacked_a_gpu(result):
                    result = msgspec.structs.replace(
                        result, status=Status.incomplete_evidence, reason=_NO_GPU
                    )
                for source in alike:
                    yield self._keep(result, source)

    def _keep(self, result: SampleResult, source: Source | None) -> SampleResult:
        if source:
            origin = result.sample if result.same_as is None else result.same_as
            same_as = None if origin == source.sample else origin
            result = msgspec.structs.replace(
                result, name=source.file_name, sample=source.sample, same_as=same_as
            )
        self.file.append(result)
        self._results[result.problem, result.sample] = result
        return result

    def _references_to_try(self) -> list[Job]:
        """A problem with no sample is refused as for anyone else, unless the run is a trial."""
        names = [] if self.is_a_trial else self.without_samples
        return [self._jobs[name] for name in names if (name, None) not in self._results]

    @property
    def is_a_trial(self) -> bool:
        """Whether it has samples for only a small part of the set."""
        return len(self.without_samples) > max(_FEW_REFERENCES, len(self._jobs) / 2)

    @property
    def without_samples(self) -> list[str]:
        refused = self.refused
        return [name for name, job in self._jobs.items() if not (job.sources or name in refused)]

    @property
    def results(self) -> list[SampleResult]:
        """In the order of the samples."""
        found = (self._results.get((one.problem, one.name)) for one in self.samples)
        return [one for one in found if one]

    @property
    def refused(self) -> dict[str, str]:
        """Why, by problem."""
        reasons = {
            one.problem: one.reason or ""
            for one in self._results.values()
            if one.status is Status.invalid_reference
        }
        return {name: reasons[name] for name in self._jobs if name in reasons}

    def outcomes(self) -> Iterator[SampleOutcome]:
        for one in self.samples:
            if not one.path:
                yield SampleOutcome(one.problem, one.number, Status.compile_error)
            elif found := self._results.get((one.problem, one.name)):
                is_faster = found.verdict is SpeedVerdict.faster
                yield SampleOutcome(
                    one.problem, one.number, found.status, found.speedup, is_faster, found.own_code
                )
            else:
                yield SampleOutcome(one.problem, one.number, Status.incomplete_evidence)

    def scores(self) -> Scores:
        refused = self.refused
        return score((name for name in self._jobs if name not in refused), self.outcomes())


def _key(line: SampleResult) -> tuple[object, ...]:
    return line.source_digest, line.problem_digest, line.settings_digest, line.is_judged


def _read(samples: Sequence[Sample]) -> tuple[Source, ...]:
    return tuple(Source(s.name, s.path.name, s.path.read_bytes()) for s in samples if s.path)
