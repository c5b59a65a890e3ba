"""Small synthetic records for tests."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from kledger.records.building import build, build_environment, build_protocol
from kledger.records.definitions import Implementation, Operation, WorkloadCase
from kledger.records.notices import Acceptance, Attestation, Retraction
from kledger.records.runs import Run
from kledger.records.signatures import Runner, Verification, signed_message
from kledger.records.store import store


def operation(name="rmsnorm", title=None, **spec):
    tensor = {"shape": ["rows", "hidden_size"], "dtype": "bf16"}
    base = {
        "family": "norm",
        "axes": {axis: {"role": "variable", "type": "integer"} for axis in tensor["shape"]},
        "inputs": [{"name": "x", "tensor": tensor}],
        "outputs": [{"name": "y", "tensor": tensor}],
        "semantics": {"expression": name, "mutation": "none", "determinism": "deterministic"},
    }
    return build(Operation, name, base | spec, title=title)


def workload(of, rows=8, hidden_size=4096, dtype="bf16", title=None):
    spec = {
        "operationSpecDigest": of.digest,
        "axes": {"rows": rows, "hidden_size": hidden_size},
        "tensors": {"x": {"shape": [rows, hidden_size], "dtype": dtype}},
        "correctness": {"comparator": "allclose"},
    }
    return build(WorkloadCase, f"{of.name}-{rows}x{hidden_size}-{dtype}", spec, title=title)


def implementation(of, name, title=None, labels=None, **spec):
    base = {
        "projectRevision": {},
        "operation": {"specDigest": of.digest},
        "callable": {"language": "python", "symbol": name},
        "support": {"hardwareArchitectures": [], "dtypes": []},
        "licensing": {"declared": "MIT"},
    }
    return build(Implementation, name, base | spec, title=title, labels=labels)


def protocol(name="test harness"):
    measurement = {"timer": "cuda_events", "primaryStatistic": "median"}
    return build_protocol({"harness": {"name": name}, "measurement": measurement})


def environment(product="NVIDIA H100 PCIe", architecture="sm_90", runner=None, software=None):
    hardware = {"vendor": "nvidia", "product": product, "architecture": architecture}
    settings = runner and {"environmentVariables": {"KLEDGER_RUNNER": runner.fingerprint}}
    return build_environment(
        {"hardware": hardware, "software": software or {}, "settings": settings}
    )


def retraction(target, by=None, at="2026-06-01T00:00:00Z", reason="a mistake"):
    spec = {"targetDigest": target.digest, "reason": reason, "issuedAt": at}
    return build(Retraction, "retraction", spec | {"supersededByDigest": by and by.digest})


def attestation(run, verdict="reproduced", note=None, author="tester"):
    spec = {"runDigest": run.digest, "verdict": verdict, "author": author, "note": note}
    return build(Attestation, "attestation", spec | {"issuedAt": "2026-06-01T00:00:00Z"})


def acceptance(*records, at="2026-06-01T00:00:00Z", withdrawn=None):
    spec = {"records": [record.digest for record in records], "withdrawn": withdrawn}
    return build(Acceptance, "acceptance", spec | {"issuedAt": at})


class Signer:
    def __init__(self, operator):
        self.key = Ed25519PrivateKey.generate()
        spec = {"publicKey": self.key.public_key().public_bytes_raw().hex(), "operator": operator}
        self.runner = build(Runner, f"{operator}-runner", spec)

    def sign(self, run):
        signature = self.key.sign(signed_message(run.digest)).hex()
        spec = {"runDigest": run.digest, "runnerDigest": self.runner.digest, "signature": signature}
        return build(Verification, "verification", spec)

    def revocation(self):
        revocation = {"reason": "key lost", "issuedAt": "2026-06-01T00:00:00Z"}
        return build(Runner, "revocation", self.runner.spec | {"revocation": revocation})


class Scene:
    """One operation, workload, protocol and environment, and the records made around them."""

    def __init__(self, of=None):
        self.operation = of or operation()
        self.workload = workload(self.operation)
        self.protocol = protocol()
        self.environment = environment()
        self.records = [self.operation, self.workload, self.protocol, self.environment]
        self.files = []

    def add(self, record):
        self.records.append(record)
        return record

    def run(self, kernel, ns, interval=None, *, day=1, on=None, case=None, title=None, **spec):
        """`kernel` is an implementation or a name; `ns` of None leaves the timing out."""
        if isinstance(kernel, str):
            kernel = implementation(self.operation, kernel)
        latency = {"median": ns, "confidence95": interval}
        base = {
            "implementationDigest": self.add(kernel).digest,
            "workloadDigest": self.add(case or self.workload).digest,
            "protocolDigest": self.protocol.digest,
            "environmentDigest": self.add(on or self.environment).digest,
            "observedAt": f"2026-03-{day:02}T12:00:00Z",
            "status": "passed",
            "timing": None if ns is None else {"primaryStatistic": "median", "latencyNs": latency},
        }
        return self.add(build(Run, f"{kernel.name}-run", base | spec, title=title))

    def signed_run(self, signer, kernel, ns, *arguments, product="NVIDIA H100 PCIe", **spec):
        on = environment(product, spec.pop("architecture", "sm_90"), self.add(signer.runner))
        run = self.run(kernel, ns, *arguments, on=on, **spec)
        self.add(signer.sign(run))
        return run

    def store(self, root):
        return store(root, self.records, self.files)
