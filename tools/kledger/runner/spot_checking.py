"""Runs a submission's drawn samples again. Only a sample's own fault may count against it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.evaluation.batch import faults
from kledger.evaluation.evaluate import Request, evaluate
from kledger.evaluation.noise import too_noisy
from kledger.evaluation.problems import Problem
from kledger.evaluation.recording import comparator, environment_record, protocol_record
from kledger.evaluation.staging.checkouts import SourceFinder
from kledger.hardware.dtypes import torch_name
from kledger.ranking.spot_checks import times_compare
from kledger.ranking.standings import Standings
from kledger.records.boards import ProblemSet, Submission
from kledger.records.definitions import RUNNER_VARIABLE, Environment, Protocol
from kledger.records.languages import parsed
from kledger.records.outcomes import Outcome, SampleKey, read_code, read_outcomes, short_reason
from kledger.records.signatures import Runner
from kledger.runner.blame import COMMON_TOLERANCE
from kledger.timing.harness import Harness
from kledger.timing.job import Kernel, Settings, WorkloadSpec
from kledger.timing.reference_process import UnknownAxis
from kledger.timing.results import Cause, KernelResult, Measurement, SpeedVerdict, Status

_OF_THE_HOST = Cause.memory, Cause.missing_module, Cause.slow_build
_CRASHES = Status.compile_error, Status.runtime_error, Status.timeout
_BY_OUR_RULES = Status.policy_violation, Status.suspected_reward_hack


class SpotChecker:
    def __init__(
        self,
        submission: Submission,
        standings: Standings,
        finder: SourceFinder,
        runner: Runner,
        harness: Harness,
        settings: Settings,
        report: Callable[[str], None],
    ) -> None:
        registry = standings.registry
        self._submission, self._finder = submission, finder
        self._harness, self._report = harness, report
        self._problems = registry.get(submission.problem_set_digest, ProblemSet).problems
        self._code = read_code(submission, registry.sources)
        self.claims = {one.key: one for one in read_outcomes(submission, registry.sources)}
        claimed = registry.get(submission.protocol_digest, Protocol)
        host = registry.get(submission.environment_digest, Environment)
        variables = dict(host.at("settings", "environmentVariables") or {})
        threads = variables.pop("OMP_NUM_THREADS", "1")
        self._settings = replace(
            settings,
            precision=claimed.precision or "tf32",
            threads=int(threads) if threads.isdecimal() and 0 < int(threads[:4]) < 1000 else 1,
        )
        self.machine = harness.machine(self._settings)
        self.protocol = protocol_record(self.machine, self._settings)
        own = {RUNNER_VARIABLE: runner.fingerprint}
        self.environment = environment_record(self.machine, self._settings, own)
        self.times_compare = times_compare(submission, self.protocol, self.environment, standings)
        self._is_our_check = claimed.is_ours and submission.comparator == comparator(WorkloadSpec())
        torch, its_torch = (one.at("software", "framework") for one in (self.environment, host))
        self._is_same_software = torch == its_torch and not variables

    def measure(self, key: SampleKey) -> Outcome:
        pinned, code = self._problems[key[0]], self._code[self.claims[key].source or ""]
        if (reference := self._finder.read(pinned.digest, pinned.file_name)) is None:
            return _unchecked(key, "the problem's file is not in the registry, nor in a --checkout")
        dtype = torch_name(self._submission.dtype or pinned.dtype or "")
        workload = WorkloadSpec(
            pinned.axes, dtype, None if self._is_our_check else COMMON_TOLERANCE
        )
        with TemporaryDirectory(prefix="kledger-") as scratch:
            paths = Path(scratch, "problem/reference.py"), Path(scratch, "sample/kernel.py")
            for path, content in zip(paths, (reference, code), strict=True):
                path.parent.mkdir()
                path.write_bytes(content)
            problem, kernel = Problem(paths[0], workload), Kernel("sample", paths[1])
            request = Request(problem, [kernel], self._settings, until_quiet=True)
            try:
                [found] = evaluate(self._harness, request, self._report)
            except UnknownAxis as fault:
                return _unchecked(key, str(fault))
        [result] = found.results
        if why := self._excuse(result, found, code):
            return _unchecked(key, f"{why}: {result.reason}" if result.reason else why)
        speedup = result.speedup
        return Outcome(
            *key,
            faults.own_status(result),
            speedup.value if speedup else None,
            speedup.interval if speedup else None,
            speedup is not None and speedup.verdict is SpeedVerdict.faster,
            reason=short_reason(result.reason),
        )

    def _excuse(self, result: KernelResult, found: Measurement, code: bytes) -> str | None:
        """Why the result says nothing of the claim."""
        if found.baseline.status is not Status.passed:
            return f"the reference did not run here ({found.baseline.reason})"
        if found.conditions.other_tenants:
            return "another process was using the GPU"
        if result.status is Status.passed:
            return too_noisy(found.noise_floor)
        if parsed(code) is None:
            return None
        if result.cause in _OF_THE_HOST or result.status is Status.resource_exceeded:
            return "this host may lack what it needs"
        if result.status in _CRASHES and not self._is_same_software:
            return "it was evaluated with other software"
        is_by_our_rules = result.status in _BY_OUR_RULES or result.cause is Cause.fixed_tolerance
        if is_by_our_rules and not self._is_our_check:
            return "the check that it was submitted under may allow this"
        return faults.excuse(result, found)


def _unchecked(key: SampleKey, why: str) -> Outcome:
    return Outcome(*key, Status.incomplete_evidence, reason=short_reason(why))
