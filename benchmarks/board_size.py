"""What a submission of 250 problems with 10 samples each costs a pull request, check and the site.

The outcomes are made up. check gets a temporary copy of the registry, and the site only the boards.
"""

import random
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from kledger.importers.kernelbench.published import published_sets
from kledger.importers.specs import environment_on
from kledger.records.building import build_protocol
from kledger.records.canonical import content_digest
from kledger.records.outcomes import LONGEST_REASON, Outcome
from kledger.records.status import Status
from kledger.records.store import store
from kledger.records.submitting import Entrant, Setup, build_submission

PROJECT = Path(__file__).parents[1]
RIVALS, SAMPLES, LINES = 3, 10, 100


def submit(root: Path, name: str) -> int:
    """The bytes of its sources."""
    rng, total = random.Random(name), 0
    measurement = {"timer": "none", "primaryStatistic": "median"}
    protocol = build_protocol({"harness": {"name": "made up"}, "measurement": measurement})
    setup = Setup(protocol, environment_on("NVIDIA H100 PCIe"), "2026-06-01T00:00:00Z", "allclose")
    for problems in published_sets():
        code, outcomes, skill = {}, [], rng.uniform(-0.6, 0.4)
        for key in ((problem, n) for problem in problems.problems for n in range(SAMPLES)):
            lines = (f"x{n} = tl.load(p + {rng.random()})  # step {n}\n" for n in range(LINES))
            source = "".join(lines).encode()
            code[digest := content_digest(source)] = source
            if rng.random() < 0.6:
                speedup = rng.lognormvariate(skill, 0.7)
                timed = speedup, (speedup / 1.03, speedup * 1.03), speedup > 1.03, 10**8
                outcomes.append(Outcome(*key, Status.passed, *timed, True, source=digest))
            else:
                reason = ("a made-up error " * 30)[:LONGEST_REASON]
                outcomes.append(Outcome(*key, Status.compile_error, reason=reason, source=digest))
        entrant = Entrant(name, {"temperature": "0.7"}, "MIT")
        record, files = build_submission(entrant, problems, setup, outcomes, code)
        store(root, [problems, protocol, setup.environment, record], files)
        total += sum(map(len, code.values()))
    return total


def run(root: Path, *command: str) -> tuple[str, float]:
    """Its output, and its seconds of processor time."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    out = subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout
    return out, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def site_bytes(root: Path) -> int:
    run(root, sys.executable, "-m", "kledger", "site", "--out", "../site")
    return sum(path.stat().st_size for path in (root.parent / "site").rglob("*") if path.is_file())


def with_rivals(root: Path) -> Path:
    (root / "registry").mkdir(parents=True, exist_ok=True)
    for number in range(RIVALS):
        submit(root, f"Rival {number}")
    return root


def measure_check(root: Path) -> None:
    git = "git", "-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org"
    for step in (["init"], ["add", "--all"], ["commit", "--message", "Base"]):
        run(root, *git, *step)
    check = sys.executable, "-m", "kledger", "check", "--base", "HEAD"
    unchanged, sources = run(root, *check)[1], submit(root, "Newcomer")
    run(root, *git, "add", "registry")
    files = run(root, *git, "diff", "--cached", "--name-only")[0].splitlines()
    print(f"{len(files)} files, with {sources / 1e6:.1f} MB of sources")
    print(f"check: {run(root, *check)[1]:.1f} s, against {unchanged:.1f} s with no change")


def measure_site(root: Path) -> None:
    before, sources = site_bytes(root), submit(root, "Newcomer")
    print(f"site: {(site_bytes(root) - before - sources) / 1e6:.1f} MB more, beyond the sources")


def main() -> None:
    with TemporaryDirectory() as scratch:
        shutil.copytree(PROJECT / "registry", Path(scratch, "shipped/registry"))
        measure_check(with_rivals(Path(scratch, "shipped")))
        measure_site(with_rivals(Path(scratch, "boards")))


if __name__ == "__main__":
    main()
