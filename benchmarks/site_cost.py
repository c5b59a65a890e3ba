"""The size and processor time of this repository's site, beside those of an earlier commit's."""

import argparse
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measuring import KLEDGER, measure

REPOSITORY = Path(__file__).resolve().parents[1]


def cost_of(checkout: Path, site: Path) -> str:
    """With the checkout's own code, on its own registry."""
    own_code = "env", f"PYTHONPATH={checkout / 'tools'}"
    seconds = measure(*own_code, KLEDGER, "site", "--out", site, folder=checkout).cpu_seconds
    total = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    runs = len(os.listdir(site / "runs"))
    return f"{runs:,} | {total / 1e6:.0f} MB | {total / runs / 1e3:.2f} KB | {seconds:.1f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", help="the one to compare with")
    commit = parser.parse_args().commit
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Path(scratch, "earlier")
        earlier.mkdir()
        archive = subprocess.check_output(["git", "archive", commit], cwd=REPOSITORY)
        subprocess.run(["tar", "x"], input=archive, cwd=earlier, check=True)
        # At once, so that both meet the same load.
        with ThreadPoolExecutor() as pool:
            costs = pool.map(cost_of, (earlier, REPOSITORY), (Path(scratch, n) for n in "ab"))
            print("| Code and registry | Runs | Site | For each run | Processor time |")
            print("|---|--:|--:|--:|--:|")
            for name, cost in zip((commit, "this one"), costs, strict=True):
                print(f"| {name} | {cost} |")
    print(f"load average {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
