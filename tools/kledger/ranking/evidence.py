"""How far a run can be trusted, derived from what the registry holds never from what it claims."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum

from kledger.formatting import percent
from kledger.hardware.architectures import same_architecture
from kledger.hardware.catalog import HardwareCatalog
from kledger.hardware.devices import architecture_of
from kledger.ranking.code_identity import Code, identities
from kledger.ranking.directions import direction_of
from kledger.ranking.notices import Notices
from kledger.records.definitions import COMPILED, Environment, Implementation, Operation
from kledger.records.registry import Registry
from kledger.records.runs import Run
from kledger.records.signatures import Qualification, Runner, Verification
from kledger.records.status import Status

TOLERANCE = 0.10
"""Two values agree when the larger is within this share of the smaller."""
STALE_AFTER = timedelta(days=90)
CRASHES_TO_MARK = 2
REVISION_SHARE = 0.75
"""A kernel that holds this much of another's code is a revision of it, under any name."""


class Evidence(IntEnum):
    reported = 0
    reproducible = 1
    verified = 2
    replicated = 3

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Remeasurement:
    """A run of the same kernel and workload, seen from another run."""

    run: Run
    outcome: str
    """confirmed, differs, other hardware, other metric, wrong or failed."""
    change: float | None = None
    """The re-time's value over the other run's, less one."""

    def __str__(self) -> str:
        if self.outcome == "differs" and self.change is not None and self.run.primary:
            direction = direction_of(self.run.primary.unit)
            is_better = (self.change > 0) == direction.higher_is_better
            word = direction.better if is_better else direction.worse
            return f"differs: {percent(abs(self.change))} {word}"
        if self.outcome in ("wrong", "failed"):
            return f"{self.outcome}: {self.run.status.words}"
        return self.outcome


@dataclass(frozen=True, kw_only=True)
class Retime(Remeasurement):
    """One that a runner has signed."""

    runner: Runner


def is_stale(run: Run, now: datetime) -> bool:
    return now - run.observed_at > STALE_AFTER


class SignedRuns:
    """What runners have signed, and what follows from it."""

    def __init__(self, registry: Registry, notices: Notices, catalog: HardwareCatalog) -> None:
        self._registry, self._notices, self._catalog = registry, notices, catalog
        self._revoked = {r.fingerprint for r in registry.all(Runner) if r.revocation_reason}
        self._signers: dict[str, Runner] = {}
        self._qualifications: dict[str, Qualification | None] = {}
        self._retimes: dict[tuple[str, str], list[Run]] = defaultdict(list)
        self._found_wrong: dict[tuple[object, str], list[Run]] = defaultdict(list)
        self._judged: dict[str, list[Run]] = defaultdict(list)
        self._has_wrong: set[str] = set()
        self._code = Code(registry.sources)
        for verification in registry.all(Verification):
            run = registry.find(verification.run_digest, Run)
            runner = registry.find(verification.runner_digest, Runner)
            if run and runner and run.digest not in self._signers:
                own = self._environment(run).runner_fingerprint == runner.fingerprint
                if own and not self.is_revoked(run) and verification.is_signed_by(runner):
                    self._signers[run.digest] = runner
                    if passed := verification.qualification_digest:
                        self._qualifications[run.digest] = registry.find(passed, Qualification)
                    if not notices.retractions_of(run.digest):
                        self._index(run)

    def _index(self, signed: Run) -> None:
        self._retimes[signed.implementation_digest, signed.workload_digest].append(signed)
        if signed.passed or signed.status.is_wrong_or_cheating:
            self._judged[signed.workload_digest].append(signed)
        if signed.status.is_wrong_or_cheating:
            self._has_wrong.add(signed.workload_digest)
            for code in self._code.forms_that_ran(self._kernel(signed)):
                self._found_wrong[code, signed.workload_digest].append(signed)

    def signer(self, run: Run) -> Runner | None:
        """The runner, with a key that still stands, that signed `run`."""
        return self._signers.get(run.digest)

    def qualification(self, run: Run) -> Qualification | None:
        """The probes that its signer had passed before it timed `run`."""
        return self._qualifications.get(run.digest)

    def is_qualified_crash(self, run: Run) -> bool:
        return run.status is Status.runtime_error and self.qualification(run) is not None

    def crashes(self, run: Run) -> int:
        """How often its kernel has crashed on qualified runners, since it last passed on one.

        Only the same workload and architecture count.
        """
        signed = self._retimes.get((run.implementation_digest, run.workload_digest), ())
        alike = [one for one in signed if self._same_architecture(run, one)]
        passes = [one.observed_at for one in alike if one.passed and self.qualification(one)]
        return sum(
            self.is_qualified_crash(one) and all(at < one.observed_at for at in passes)
            for one in alike
        )

    def is_revoked(self, run: Run) -> bool:
        return bool(self._revoked) and self._environment(run).runner_fingerprint in self._revoked

    def retimes(self, run: Run) -> list[Retime]:
        """Newest first: those of its kernel, and those that found the same code wrong."""
        others = set(self._retimes.get((run.implementation_digest, run.workload_digest), ()))
        wrong, kernel = self._found_wrong_in_its_files(run), self._kernel(run)
        others.update(r for r in wrong if self._code.is_same_entry(kernel, self._kernel(r)))
        newest_first = sorted(others, key=lambda r: (r.observed_at, r.digest), reverse=True)
        return [self._retime_of(run, other) for other in newest_first if other != run]

    def _found_wrong_in_its_files(self, run: Run) -> list[Run]:
        """On its workload, whichever function of those files was called."""
        codes = (
            self._code.forms(self._kernel(run)) if run.workload_digest in self._has_wrong else []
        )
        return [r for code in codes for r in self._found_wrong.get((code, run.workload_digest), ())]

    def failed_verification(self, run: Run) -> bool:
        if self.signer(run):
            return False
        return any(
            retime.outcome == "wrong" and self._same_architecture(run, retime.run)
            for retime in self.retimes(run)
        )

    def wrong_revision(self, run: Run) -> Run | None:
        """A runner's run that found another revision wrong, unless a nearer one has passed."""
        if run.workload_digest not in self._has_wrong or self.signer(run):
            return None
        kernel = self._kernel(run)
        operation = self._registry.get(kernel.operation_digest, Operation)
        if kernel.is_reference_of(operation):
            return None
        own = self._retimes.get((kernel.digest, run.workload_digest), ())
        if any(signed.passed and self._same_architecture(run, signed) for signed in own):
            return None
        names = set(identities(kernel, bool(run.published_by)))
        forms, relatives = set(self._code.forms(kernel)), []
        for signed in self._judged[run.workload_digest]:
            other = self._kernel(signed)
            if other.interface == COMPILED != kernel.interface:
                continue
            is_same = not forms.isdisjoint(self._code.forms_that_ran(other))
            share = 1 if is_same else self._code.share(other, kernel, operation)
            is_named = not names.isdisjoint(identities(other, is_published=False))
            if (share >= REVISION_SHARE or is_named) and self._same_architecture(run, signed):
                nearness = is_same, share, not signed.passed, signed.observed_at
                relatives.append((nearness, signed.digest, signed))
        nearest = max(relatives)[2] if relatives else None
        return nearest if nearest and not nearest.passed else None

    def evidence(self, run: Run) -> tuple[Evidence, str]:
        """The level, and the reason for it."""
        if runner := self.signer(run):
            if other := self._replication(run, runner):
                return Evidence.replicated, (
                    f"Runners of {runner.operator} and {other.runner.operator} timed it on the "
                    f"same hardware, and agree within {percent(TOLERANCE)}."
                )
            return Evidence.verified, f"{runner.title}, operated by {runner.operator}, signed it."
        sources = self._registry.sources
        has_source = sources.files_of(self._kernel(run)) is not None
        has_samples = run.kept_samples is not None and run.kept_samples.digest in sources
        if private := self._kernel(run).unpublished_libraries:
            return Evidence.reported, (
                f"Taken on its author's word: it calls {private[0]}, which nobody else can "
                "install, and no runner has signed it."
            )
        if has_source and has_samples:
            return Evidence.reproducible, (
                "Its source and raw samples are in the registry, so it can be run again. "
                "No runner has signed it."
            )
        lacks = "raw samples are" if has_source else "source is"
        lacks = lacks if has_source or has_samples else "source and raw samples are"
        return Evidence.reported, (
            f"Taken on its author's word: its {lacks} not in the registry, "
            "and no runner has signed it."
        )

    def _replication(self, run: Run, runner: Runner) -> Retime | None:
        if not run.passed or self._notices.retractions_of(run.digest):
            return None
        for retime in self.retimes(run):
            independent = retime.runner.public_key != runner.public_key and (
                retime.runner.operator.casefold().split() != runner.operator.casefold().split()
            )
            alike = retime.run.protocol_digest == run.protocol_digest
            if independent and alike and retime.outcome == "confirmed":
                return retime
        return None

    def _retime_of(self, run: Run, other: Run) -> Retime:
        seen = self.compare(run, other)
        return Retime(other, seen.outcome, seen.change, runner=self._signers[other.digest])

    def compare(self, run: Run, other: Run) -> Remeasurement:
        """What `other` says of `run`, whether or not anyone has signed it."""
        claimed, found = run.primary, other.primary
        if not other.passed or found is None:
            return Remeasurement(other, "wrong" if other.status.is_wrong_or_cheating else "failed")
        if self._device(run) != self._device(other):
            return Remeasurement(other, "other hardware")
        if not claimed or claimed.value <= 0 or claimed.unit != found.unit:
            return Remeasurement(other, "other metric")
        agree = max(claimed.value, found.value) <= (1 + TOLERANCE) * min(claimed.value, found.value)
        change = found.value / claimed.value - 1
        return Remeasurement(other, "confirmed" if agree else "differs", change)

    def _kernel(self, run: Run) -> Implementation:
        return self._registry.get(run.implementation_digest, Implementation)

    def _environment(self, run: Run) -> Environment:
        return self._registry.get(run.environment_digest, Environment)

    def _device(self, run: Run) -> str:
        environment = self._environment(run)
        hardware = self._catalog.of(environment)
        return hardware.digest if hardware else environment.device.casefold()

    def _same_architecture(self, run: Run, other: Run) -> bool:
        ours, theirs = (architecture_of(self._environment(one)) for one in (run, other))
        # Writing "unknown" for the architecture must not hide a failure on the same GPU.
        return same_architecture(ours, theirs) or self._device(run) == self._device(other)
