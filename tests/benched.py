"""Measurements of a simulated machine, recorded as `bench --record` records them."""

import json
import math
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean, median
from types import SimpleNamespace

from factories import Scene, implementation, operation
from kledger import Registry, rank
from kledger.evaluation.recording import run_records
from kledger.ranking.speedups import judge, noise_floor
from kledger.records.building import build
from kledger.records.runs import Run
from kledger.records.samples import dump_samples
from kledger.records.sources import SourceFile, Sources
from kledger.timing import job
from kledger.timing.results import KernelResult, Machine, Measurement, Status, Stop

REFERENCE = SourceFile("reference.py", b"def run(x):\n    return x\n")
MACHINE = Machine("cpu", "amd", "Test CPU", "x86_64", "cpu_monotonic_clock", "2.9", "3.11", "Linux")


def scene_with_reference(name="rmsnorm"):
    pinned = {"language": "python", "artifact": REFERENCE.artifact}
    scene = Scene(operation(name, reference=pinned))
    scene.files.append(REFERENCE)
    scene.eager = implementation(
        scene.operation, "reference", source={"contentDigest": REFERENCE.digest}
    )
    return scene


def standings_of(scene):
    return rank(Registry(scene.records, Sources(unfiled=scene.files)))


def bench(
    scene, dice, costs, *, day=1, speed=1, drift=0.3, jitter=0.01, first_release=False, stalls=()
):
    """`costs` are by kernel, as shares of the reference's time. `jitter` may be by kernel too.

    `stalls` says, by kernel, how many times as long one call of each round takes.
    """
    slowness = [[math.exp(level + dice.gauss(0, drift / 10)) for _ in range(5)]
                for level in [dice.gauss(0, drift) for _ in range(5)]]  # fmt: skip

    def samples(name, cost):
        noise = jitter.get(name, 0.01) if isinstance(jitter, dict) else jitter
        in_process = [cost * 1e6 / speed * dice.lognormvariate(0, noise) for _ in slowness]
        stall = {2: dict(stalls).get(name, 1)}
        return tuple(
            tuple(
                round(time * slow * stall.get(at, 1) * dice.lognormvariate(0, 0.005))
                for at, slow in enumerate(turns)
            )
            for time, turns in zip(in_process, slowness, strict=True)
        )

    def result(name, times, speedup=None):
        kernel = job.Kernel(name, Path(name))
        return KernelResult(kernel, Status.passed, samples=times, speedup=speedup)

    reference = samples("reference", 1)
    floor = noise_floor(reference, samples("reference", 1))
    timed = {name: samples(name, cost) for name, cost in costs.items()}
    measurement = Measurement(
        job.WorkloadSpec(),
        job.Settings("cpu"),
        MACHINE,
        datetime(2026, 3, day, 12, tzinfo=UTC),
        result("reference", reference),
        tuple(result(name, own, judge(reference, own, floor)) for name, own in timed.items()),
        Stop.tight,
        noise_floor=floor,
    )
    runs = {}
    for one in (measurement.baseline, *measurement.results):
        name = one.implementation.name
        kernel = scene.eager if name == "reference" else implementation(scene.operation, name)
        bundle = run_records(measurement, one, kernel.digest, scene.workload.digest)
        *shared, run = bundle.records
        [file] = bundle.files
        if first_release:
            run, file = _as_first_released(run, one.samples, reference)
        scene.records += [scene.operation, scene.workload, kernel, *shared, run]
        scene.files.append(file)
        runs[name] = run
    return SimpleNamespace(measurement=measurement, runs=runs, protocol=shared[0], on=shared[1])


def _as_first_released(run, own, reference):
    file, spec = SourceFile("samples.json", dump_samples(own)), json.loads(json.dumps(run.spec))
    spec["timing"]["rawSamples"] = file.artifact
    turns = (zip(*pair, strict=True) for pair in zip(reference, own, strict=True))
    lead = fmean(median(math.log(theirs / ours) for theirs, ours in each) for each in turns)
    for figure in spec["measurements"]:
        if figure["metric"] == "paired_speedup":
            figure["value"] = round(math.exp(lead), 4)
    return build(Run, run.name, spec), file


def by_hand(scene, timed, kernel, ns, interval=None, **spec):
    """A run with no samples in the table that `timed` is in."""
    where = {"on": timed.on, "protocolDigest": timed.protocol.digest}
    return scene.run(kernel, ns, interval, **where, **spec)
