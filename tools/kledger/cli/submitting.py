"""The registry's side of `evaluate`: problem sets by name, and `--record`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from kledger.errors import LedgerError
from kledger.evaluation.batch import recorded
from kledger.evaluation.batch.problem_sets import RunnableSet
from kledger.evaluation.batch.run import Batch
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.formatting import listing
from kledger.grouping import grouped
from kledger.importers.kernelbench.published import is_published, problem_set_of, published_sets
from kledger.index.answers import definitions
from kledger.records.boards import ProblemSet, SetProblem
from kledger.records.canonical import content_digest
from kledger.records.listing import find_root
from kledger.records.record import Record
from kledger.records.registry import Registry
from kledger.records.sources import SourceFile
from kledger.records.store import Added, store
from kledger.records.submitting import Entrant, build_submission
from kledger.standard.adding import standard_sources
from kledger.standard.problem_set import standard_problem_set
from kledger.timing.job import EVAL_MODE, WorkloadSpec

_MODE = ", in evaluation mode"


def named_set(
    name: str, root: Path | None, checkouts: Sequence[Path], asked: WorkloadSpec, scratch: Path
) -> tuple[ProblemSet, RunnableSet]:
    """The shipped sets need no registry, and no record can take their names."""
    if not root:
        with suppress(LedgerError):
            root = find_root(None)
    shipped = Registry([*published_sets(), standard_problem_set()])
    filed = definitions(root) if root else Registry()
    registry = shipped if shipped.named(name.lower()) else filed
    if not registry.matching(name, [ProblemSet.kind]):
        names = sorted({one.name for one in (*shipped, *filed.all(ProblemSet))})
        raise LedgerError(
            f"{name}: no such folder or problem set; the sets are {listing(names, 8)}"
        )
    record = registry.get(registry.resolve(name, [ProblemSet.kind]).digest, ProblemSet)
    finder = SourceFinder(filed.sources, checkouts, [one.content for one in standard_sources()])
    return record, recorded.staged_set(record, finder, asked, scratch)


class Recorder:
    """Made before anything is judged, so that a refusal costs no time."""

    def __init__(
        self,
        root: Path | None,
        entrant: Entrant,
        batch: Batch,
        folder: Path,
        named: ProblemSet | None,
    ) -> None:
        self._root, self._entrant, self._batch, self._named = find_root(root), entrant, batch, named
        paths = [one.path for one in batch.samples if one.path]
        recorded.require_publishable(folder, paths)
        self._code = {content_digest(code): code for code in map(Path.read_bytes, paths)}
        references = {name: one.reference for name, one in batch.problem_set.problems.items()}
        self._files = {
            n: SourceFile(path.name, path.read_bytes()) for n, path in references.items()
        }
        kept = definitions(self._root).sources
        own = (
            references[name]
            for name, file in self._files.items()
            if not (named or is_published(file.digest) or file.digest in kept)
        )
        for home, some in grouped(own, lambda path: path.parent).items():
            recorded.require_publishable(home, some)
        self._sets = list(self._problem_sets())

    def _problem_sets(self) -> Iterator[ProblemSet]:
        """One for each of KernelBench's levels."""
        whole, named = self._batch.problem_set, self._named
        dtypes = {name: one.dtype for name, one in named.problems.items()} if named else {}
        pins = []
        for name, file in self._files.items():
            axes = {axis: int(n) for axis, n in whole.problems[name].workload.axes.items()}
            pins.append(SetProblem(name, file.name, file.digest, axes, dtypes.get(name)))
        capped = f", with sizes capped at {whole.cap}" if whole.cap else ""
        for level, some in grouped(
            pins, lambda p: "" if named else p.name.rpartition("/")[0]
        ).items():
            title = (
                f"KernelBench level {level.removeprefix('level')}{capped}" if level else whole.title
            )
            mode = _MODE * (EVAL_MODE in some[0].axes and _MODE not in title)
            yield named if named == (made := problem_set_of(some, title + mode)) else made

    def store(self, asked: WorkloadSpec) -> Added:
        setup, outcomes = (
            recorded.setup_of(self._batch, asked),
            list(recorded.outcomes_of(self._batch)),
        )
        if any(one.source and one.source not in self._code for one in outcomes):
            raise LedgerError("nothing was recorded, since a sample was edited; run it again")
        records: list[Record] = [setup.protocol, setup.environment]
        files = [file for file in self._files.values() if not is_published(file.digest)]
        if self._named:  # What comes from a checkout stays there.
            files = [file for file in standard_sources() if file in files]
        for problem_set in self._sets:
            own = [one for one in outcomes if one.problem in problem_set.spec["problems"]]
            if any(one.is_judged for one in own):
                record, pinned = build_submission(
                    self._entrant, problem_set, setup, own, self._code
                )
                records += problem_set, record
                files += pinned
        return store(self._root, records, files)
