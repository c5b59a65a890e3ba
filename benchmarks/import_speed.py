"""How `import nvbench` grows with the rows of a file whose times are all equal.

    python benchmarks/import_speed.py [ROWS]...

Equal times are the worst case for telling a correction from a new result.
"""

import argparse
import json
import tempfile
from pathlib import Path

from measuring import KLEDGER, measure


def typed(name: str, kind: str, value: object) -> dict[str, str]:
    return {"name": name, "type": kind, "value": str(value)}


def write_nvbench(path: Path, rows: int) -> None:
    summaries = [{"tag": "nv/cold/time/gpu/mean", "data": [typed("value", "float64", 1e-5)]}]
    states = [
        {"device": 0, "axis_values": [typed("Elements", "int64", n + 1)], "summaries": summaries}
        for n in range(rows)
    ]
    devices = [{"id": 0, "name": "NVIDIA L4"}]
    path.write_text(
        json.dumps({"devices": devices, "benchmarks": [{"name": "a", "states": states}]})
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[1000, 10_000])
    print("| Rows | First import, CPU s | Again | With a dtype added |\n|--:|--:|--:|--:|")
    for rows in parser.parse_args().rows:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "registry").mkdir()
            write_nvbench(folder / "equal.json", rows)
            command = KLEDGER, "import", "nvbench", "equal.json", "--date", "2026-03-31"
            costs = [
                measure(*command, *more, folder=folder) for more in ((), (), ("--dtype", "bf16"))
            ]
        print(f"| {rows:,} | {' | '.join(f'{c.cpu_seconds:.1f}' for c in costs)} |", flush=True)


if __name__ == "__main__":
    main()
