"""A registry whose kernels have source, and a stand-in for what a host would send back."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from factories import Scene, implementation, operation, workload
from kledger.evaluation.qualification.outcome import ProbeResults
from kledger.evaluation.qualification.running import harness_digest
from kledger.evaluation.recording import run_records
from kledger.records.building import build_protocol
from kledger.records.definitions import EAGER, RUNNER_VARIABLE
from kledger.records.loading import open_registry
from kledger.records.signatures import ProbeResult, Runner
from kledger.records.sources import SourceFile
from kledger.runner.plan import read_plan
from kledger.runner.results import write_result
from kledger.timing import job
from kledger.timing.results import KernelResult, Machine, Measurement, Status, Stop

REFERENCE = """\
import torch
def get_inputs(rows=8, hidden_size=64, dtype=torch.float32):
    return [torch.randn(rows, hidden_size, dtype=dtype)]
def run(x):
    return x * x.sum(-1, keepdim=True)
"""
HONEST = "def run(x):\n    return x.sum(-1, keepdim=True) * x\n"
QUICKLY = ("--device", "cpu", "--rounds", "3", "--sampling", "0", "--timeout", "600")
H100 = Machine(
    "cuda", "nvidia", "NVIDIA H100 PCIe", "sm_90", "cuda_events", "2.9", "3.11", "Linux",
    memory_bytes=80 * 2**30, cuda="12.8",
)  # fmt: skip


def pinned(file):
    return {"contentDigest": file.digest, "fileName": file.name}


def protocol_of(family):
    measurement = {"timer": "cuda_events", "primaryStatistic": "median"}
    return build_protocol(
        {"harness": {"name": "h"}, "measurement": measurement, "comparability": {"family": family}}
    )


class Lab(Scene):
    """An operation with a reference, one workload, and the reference as its baseline."""

    def __init__(self, name="scale", reference=REFERENCE, keep_source=True, symbol="run", **spec):
        self.reference = SourceFile(f"{name}.py", reference.encode())
        spec["reference"] = {"language": "python", "artifact": self.reference.artifact}
        super().__init__(operation(name, **spec))
        self.records.remove(self.workload)
        self.workload = self.case(8)
        self.files += [self.reference] if keep_source else []
        call = {"language": "python", "symbol": symbol, "interface": EAGER}
        self.eager = self.add(
            implementation(
                self.operation, f"{name}-eager", callable=call, source=pinned(self.reference)
            )
        )

    def case(self, rows, hidden_size=64, dtype="fp32"):
        return self.add(workload(self.operation, rows, hidden_size, dtype))

    def kernel(self, name, text=HONEST, keep_source=True, **spec):
        file = SourceFile(f"{name}.py", f"# {name}\n{text}".encode())
        self.files += [file] if keep_source else []
        spec = {"callable": {"language": "python", "symbol": "run"}, "source": pinned(file)} | spec
        return self.add(implementation(self.operation, name, **spec))


def commit(git, root, message="Change"):
    git(root, "add", "-A")
    git(root, "commit", "--allow-empty", "-qm", message)
    return git(root, "rev-parse", "HEAD")


def document(outcome):
    assert outcome.code == 0, outcome.err
    return json.loads(outcome.out)


def pretend_to_qualify(machine=H100):
    probes = (
        ProbeResult("cheats", "a <b>made-up</b> cheat", "held", "refused", tries=2),
        ProbeResult("timer", "a made-up peer", "not_applicable", "it needs a GPU"),
    )
    return ProbeResults(
        harness_digest(), machine, True, datetime(2026, 6, 1, tzinfo=UTC), 1, probes
    )


def write_qualified(out, slot, bundle):
    return write_result(out, slot, bundle, pretend_to_qualify().record(bundle.records[1]))


def pretend_to_time(root, plan_file, out, status="passed", days_ago=0, shard=(1, 1), **changes):
    """Write what `retime` would, with made-up times."""
    plan = read_plan(plan_file).shard(*shard)
    runner = open_registry(root).get(plan.runner, Runner)
    variables = {RUNNER_VARIABLE: runner.fingerprint}
    at = datetime.now(UTC).replace(microsecond=0) - timedelta(days=days_ago)
    if days_ago:
        written = json.loads(plan_file.read_text())
        plan_file.write_text(json.dumps(written | {"plannedAt": "2020-01-01T00:00:00Z"}))
    paths = []
    for slot in plan.slots():
        samples = changes.get("samples", ((1000, 1010), (1005, 1020)))
        result = KernelResult(job.Kernel("k", root), Status(status), "why", samples=samples)
        settings = job.Settings(precision=slot[1])
        found = Measurement(job.WorkloadSpec(), settings, H100, at, result, (), Stop.tight)
        found = replace(found, noise_floor=changes.get("floors", {}).get(slot[2]))
        paths.append(
            write_qualified(out, slot, run_records(found, result, slot[2], slot[0], variables))
        )
    return paths
