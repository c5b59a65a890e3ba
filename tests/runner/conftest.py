from dataclasses import replace

import pytest
from runner_lab import commit, document, pretend_to_qualify, pretend_to_time

from kledger.evaluation.qualification.probes import PROBES
from kledger.records.loading import open_registry
from kledger.records.record import Record
from kledger.runner import inspection
from kledger.runner.qualified import QualificationCache
from kledger.timing.harness import Harness
from kledger.timing.job import Settings


@pytest.fixture(autouse=True)
def own_keys(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    for name in ("KLEDGER_SIGNING_KEY", "KLEDGER_CHECKOUT", "KLEDGER_DEVICE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def this_cpu(needs_sandbox):
    with Harness() as harness:
        return harness.machine(Settings("cpu", sandbox=True))


@pytest.fixture
def qualified(this_cpu, own_keys):
    """The host remembers a pass, so that retime runs no probe."""
    QualificationCache(this_cpu, "cpu").remember(pretend_to_qualify(this_cpu))


@pytest.fixture
def few_probes(needs_sandbox, monkeypatch):
    """The real qualification, cut to what is quick and holds on a machine of any speed or noise."""
    kept = [p for p in PROBES if p.symbol in ("not_a_number", "LeavesASideStreamRunning")]
    monkeypatch.setattr("kledger.evaluation.qualification.running.PROBES", kept)
    monkeypatch.setattr("kledger.runner.inspection.TOLERANCE", float("inf"))
    brief = {"rounds": 2, "round_seconds": 0, "budget_seconds": 0}
    measure = inspection._against_itself
    monkeypatch.setattr(
        inspection, "_against_itself", lambda on, s, m: measure(on, replace(s, **brief), m)
    )
    return kept


class Site:
    """A registry in git, with one runner, `first`."""

    def __init__(self, root, kledger, git):
        self.root, self._kledger, self._git = root, kledger, git
        self.plan_file, self.results = root.parent / "plan.json", root.parent / "results"
        git(root, "init", "-q")
        assert self("runner", "new", "first", "--operator", "First operator").code == 0
        self.commit()

    def __call__(self, *arguments):
        return self._kledger(*arguments, "--root", self.root)

    def commit(self):
        return commit(self._git, self.root)

    def merge(self, *labs):
        for lab in labs:
            lab.store(self.root)
        return self.commit()

    def plan(self, *arguments):
        """{(workload, kernel): why} and {(workload, kernel): why not}, by name."""
        found = document(self("retime", *arguments, "--dry-run", "--format", "json"))
        registry = open_registry(self.root)

        def names(*digests):
            return tuple(registry.get(digest, Record).name for digest in digests)

        return (
            {
                names(task["workload"], kernel["implementation"]): kernel["why"]
                for task in found["tasks"]
                for kernel in task["kernels"]
            },
            {
                names(one["workload"], kernel): one["reason"]
                for one in found["leftOut"]
                for kernel in one["implementations"]
            },
        )

    def pretend(self, *arguments, **outcome):
        assert self("retime", *arguments, "--save-plan", self.plan_file).code == 0
        return pretend_to_time(self.root, self.plan_file, self.results, **outcome)

    def sign(self, *arguments):
        return self("sign", self.results, "--plan", self.plan_file, *arguments)

    def pretend_and_sign(self, *arguments, **outcome):
        paths = self.pretend(*arguments, **outcome)
        signed = self.sign()
        assert signed.code == 0, signed.err
        for path in paths:
            path.unlink()
        return self.commit()


@pytest.fixture
def site(root, kledger, git):
    return Site(root, kledger, git)
