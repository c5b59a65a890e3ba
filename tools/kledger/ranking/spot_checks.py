"""Which samples a runner draws from a submission, and what its findings say of the claims."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import comb

from kledger.hardware.architectures import same_architecture
from kledger.hardware.devices import architecture_of
from kledger.ranking.pairing import MAX_HALF_WIDTH
from kledger.ranking.standings import Standings
from kledger.records.boards import SpotCheck, Submission
from kledger.records.canonical import content_digest
from kledger.records.definitions import Environment, Protocol
from kledger.records.outcomes import Outcome, SampleKey, read_outcomes
from kledger.records.signatures import Runner, Verification

# If a tenth of the wins are false, 48 draws miss them all once in 150 checks.
WINS_DRAWN, OTHERS_DRAWN = 48, 16
HOST_MARGIN = 0.2
"""How far two honest hosts with one device may differ on a speed-up, beyond both intervals."""
_BOUND_CONFIDENCE = 0.95


class Agreement(StrEnum):
    agreed = "agreed"
    right = "right"  # but its speed-up cannot be held to the runner's
    unconfirmed = "unconfirmed"  # a sure win that is within the hosts' margin, but no win here
    unchecked = "unchecked"
    refuted = "refuted"


def wins_of(claims: Iterable[Outcome]) -> list[Outcome]:
    """The samples that carry the score: each problem's first, if it is right and not slower."""
    firsts: dict[str, Outcome] = {}
    for one in sorted(claims, key=lambda one: one.key):
        if one.is_judged:
            firsts.setdefault(one.problem, one)
    return [one for one in firsts.values() if one.passed and (one.speedup or 2) > 1]


def draw(claims: Sequence[Outcome], seed: str | None) -> list[Outcome]:
    """With no seed, every sample that is claimed right. A failure earns nothing to check."""
    wins = wins_of(claims)
    won = {one.key for one in wins}
    others = [one for one in claims if one.passed and one.key not in won]
    if seed is None:
        return wins + others

    def lot(one: Outcome) -> str:
        return content_digest(f"{seed} {one.sample} {one.problem}".encode())

    return sorted(wins, key=lot)[:WINS_DRAWN] + sorted(others, key=lot)[:OTHERS_DRAWN]


def agreement(claim: Outcome, found: Outcome, times_compare: bool) -> Agreement:
    """A runner states a failure that may not be the sample's fault as `incomplete_evidence`."""
    if not found.is_judged:
        return Agreement.unchecked
    if not found.passed:
        return Agreement.refuted
    if not (claim.speedup and claim.interval):
        return Agreement.agreed
    if not (times_compare and found.interval):
        return Agreement.right
    # A wide interval must not put a claim out of reach.
    least = max(claim.interval[0], claim.speedup / (1 + MAX_HALF_WIDTH))
    if least > found.interval[1] * (1 + HOST_MARGIN):
        return Agreement.refuted
    # Or small invented wins would all agree, and the bound would vouch for them.
    is_lost = claim.surely_faster and not found.surely_faster
    return Agreement.unconfirmed if is_lost else Agreement.agreed


def recheck(claim: Outcome, measure: Callable[[], Outcome], times_compare: bool) -> Outcome:
    """One refuted claim costs a rank, so it takes two measurements that each refute it."""
    found = measure()
    return measure() if agreement(claim, found, times_compare) is Agreement.refuted else found


def times_compare(
    submission: Submission, protocol: Protocol, environment: Environment, standings: Standings
) -> bool:
    """Whether a speed-up found so must match the claimed one: same device, harness and timer."""
    own = standings.registry.get(submission.protocol_digest, Protocol)
    host = standings.registry.get(submission.environment_digest, Environment)
    ours, theirs = ((p.harness, p.at("measurement", "timer")) for p in (own, protocol))
    return ours == theirs and standings.device(host) == standings.device(environment)


def can_check(submission: Submission, environment: Environment, standings: Standings) -> bool:
    """A kernel may fail on another architecture through no fault of its own."""
    host = standings.registry.get(submission.environment_digest, Environment)
    return standings.device(host) == standings.device(environment) or same_architecture(
        architecture_of(host), architecture_of(environment)
    )


@dataclass(frozen=True)
class Recheck:
    found: Outcome
    agreement: Agreement


@dataclass
class SpotChecks:
    """All that runners have signed about one submission."""

    wins: list[Outcome]
    samples: dict[SampleKey, Recheck] = field(default_factory=dict)
    signed: dict[SpotCheck, Runner] = field(default_factory=dict)

    def count(self, kind: Agreement) -> int:
        return sum(one.agreement is kind for one in self.samples.values())

    def add(self, claims: Iterable[Outcome], found: Iterable[Outcome], compare: bool) -> None:
        """A later finding replaces an earlier one, unless it could see less."""
        right = {claim.key: claim for claim in claims if claim.passed}
        for one in (one for one in found if one.key in right):
            now, was = agreement(right[one.key], one, compare), self.samples.get(one.key)
            sees_all = now not in (Agreement.right, Agreement.unchecked)
            if sees_all or was is None or was.agreement is Agreement.unchecked:
                self.samples[one.key] = Recheck(one, now)

    @property
    def most_false_wins(self) -> int:
        """The hypergeometric bound, at 95%. A drawn win that did not agree counts as false."""
        drawn = [self.samples[one.key] for one in self.wins if one.key in self.samples]
        doubtful = sum(one.agreement is not Agreement.agreed for one in drawn)
        total, n = len(self.wins), len(drawn)

        def is_plausible(false: int) -> bool:
            ways = sum(comb(false, k) * comb(total - false, n - k) for k in range(doubtful + 1))
            return ways / comb(total, n) > 1 - _BOUND_CONFIDENCE

        false = doubtful
        while false < total and is_plausible(false + 1):
            false += 1
        return false


def spot_checks_of(
    submission: Submission, claims: Sequence[Outcome], standings: Standings
) -> SpotChecks:
    registry, checks = standings.registry, SpotChecks(wins_of(claims))
    own = (one for one in registry.all(SpotCheck) if one.submission_digest == submission.digest)
    for check in sorted(own, key=lambda one: one.observed_at):
        environment = registry.get(check.environment_digest, Environment)
        runner = _signer(check, environment, standings)
        if runner and can_check(submission, environment, standings):
            protocol = registry.get(check.protocol_digest, Protocol)
            compare = times_compare(submission, protocol, environment, standings)
            checks.add(claims, read_outcomes(check, registry.sources), compare)
            checks.signed[check] = runner
    return checks


def _signer(check: SpotCheck, environment: Environment, standings: Standings) -> Runner | None:
    """None if the check is retracted, or the key revoked."""
    registry, key = standings.registry, environment.runner_fingerprint
    revoked = {one.fingerprint for one in registry.all(Runner) if one.revocation_reason}
    if key in revoked or standings.notices.retractions_of(check.digest):
        return None
    for verification in registry.all(Verification):
        if verification.run_digest == check.digest:
            runner = registry.get(verification.runner_digest, Runner)
            if runner.fingerprint == key and verification.is_signed_by(runner):
                return runner
    return None
