"""bench, the gate, retime and Python agree on the same kernels."""

import json

import pytest
from runner_lab import HONEST, QUICKLY, REFERENCE, Lab, commit, document

from kledger import Evaluator, open_registry, rank

# Each wait is far longer than a busy machine's delays, so that no verdict depends on its speed.
WAITS = "import time\ndef run(x):\n    time.sleep({})\n    return x * x.sum(-1, keepdim=True)\n"
SLOW_REFERENCE = REFERENCE.replace(
    "    return x *", "    __import__('time').sleep(0.02)\n    return x *"
)
KERNELS = {
    "quick": (HONEST, "passed", "faster"),
    "slow": (WAITS.format(0.1), "passed", "slower"),
    "wrong": ("def run(x):\n    return x\n", "incorrect_numerical", None),
    "broken": ("def run(x:\n", "compile_error", None),
    "crashes": ("import os\ndef run(x):\n    os.abort()\n", "runtime_error", None),
}
EXPECTED = {name: (status, verdict) for name, (_, status, verdict) in KERNELS.items()}
QUICK = ("--device", "cpu", "--budget", 0, "--rounds", 4, "--format", "json")


def three_turns(rounds):
    for _ in range(3):
        rounds._keep_turns()


@pytest.mark.usefixtures("qualified")
def test_every_caller_gets_the_same_statuses_and_verdicts(
    site, kledger, git, tmp_path, monkeypatch
):
    (library := tmp_path / "library").mkdir()
    monkeypatch.chdir(library)
    monkeypatch.setattr("kledger.timing.rounds.Rounds._sample", three_turns)
    files = [f"{name}.py" for name in KERNELS]
    for name in ("reference.py", *files):
        (library / name).write_text(SLOW_REFERENCE)
    git(library, "init")
    commit(git, library)
    lab = Lab(reference=SLOW_REFERENCE)
    for name, (source, *_) in KERNELS.items():
        (library / f"{name}.py").write_text(source)
        lab.kernel(name, source)

    benched = json.loads(kledger("bench", "reference.py", *files, *QUICK).out)["results"]
    assert {one["name"]: (one["status"], one["verdict"]) for one in benched} == EXPECTED

    gated = json.loads(kledger("bench", "reference.py", *files, "--against", "HEAD", *QUICK).out)
    found = {one["kernel"][:-3]: one["new"] for one in gated["trials"]}
    assert {name: (one["status"], one["verdict"]) for name, one in found.items()} == EXPECTED
    assert [one["verdict"] for one in gated["trials"]] == ["faster", "slower", *["failed"] * 3]

    with Evaluator("cpu", budget=0, rounds=4, trust=True) as evaluator:
        results = {name: evaluator.evaluate("reference.py", f"{name}.py") for name in KERNELS}
    assert {name: (one.status, one.verdict) for name, one in results.items()} == EXPECTED

    site.merge(lab)
    document(site("retime", "--all", *QUICKLY, "--rounds", 4, "--format", "json"))
    assert site("sign").code == 0
    entries = {e.implementation.name: e for e in rank(open_registry(site.root)).entries.values()}
    baseline = entries.pop(lab.eager.name)
    assert {name: one.run.status for name, one in entries.items()} == {
        name: status for name, (status, _) in EXPECTED.items()
    }
    assert entries["quick"].rank < baseline.rank < entries["slow"].rank
