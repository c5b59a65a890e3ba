"""Sets the registry's TileOPs tables against the source's report and manifests.

    python benchmarks/tileops_cases.py CLONE NIGHT [--cases 20] [--seed 0]

NIGHT holds bench_results.xml.gz and meta.json. It shares no code with the importer. A table agrees
if its times are the report's, each shape in its manifest's row is that of one of its tensors, and
each other size there is one of its axes or is in its title. Sizes of 1 do not count.
"""

import argparse
import gzip
import json
import random
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import yaml

from kledger import open_registry, rank


def report_cases(night):
    with gzip.open(night / "bench_results.xml.gz") as file:
        return {
            case.get("name"): {p.get("name"): p.get("value") for p in case.iter("property")}
            for case in ElementTree.parse(file).iter("testcase")
        }


def manifest_rows(clone, commit):
    def git(*arguments):
        return subprocess.check_output(["git", "-C", clone, *arguments], text=True)

    paths = git("ls-tree", "--name-only", commit, "src/tileops/manifest/").split()
    files = (yaml.safe_load(git("show", f"{commit}:{p}")) for p in paths if p.endswith(".yaml"))
    return {
        (operation, f"{row.get('label')}-{dtype}"): row
        for file in files
        for operation, entry in file.items()
        for row in entry.get("workloads") or ()
        for dtype in row["dtypes"]
    }


def wrong_times(table, said):
    for entry in table.entries:
        tag = entry.run.external_id.rpartition("/")[2]
        if entry.value != round(float(said[f"{tag}_device_busy_ms"]) * 1e6):
            yield tag


def squeezed(shape):
    return [size for size in shape if size != 1]


def wrong_sizes(table, row):
    operation = table.operation
    axes = operation.axis_values(table.workload.axes)
    shapes = [[axes.get(d, d) for d in t.shape] for t in (*operation.inputs, *operation.outputs)]
    shapes = [squeezed(shape) for shape in shapes]
    sizes = {1, *axes.values(), *map(int, re.findall(r"\d+", operation.title))}
    sizes |= {size for shape in shapes for size in shape}
    for key, value in row.items():
        if key.endswith("_shape") and key != "normalized_shape":
            if squeezed(value) not in shapes:
                yield key
        elif key == "dim" and "x_shape" in row:
            continue  # The axis that is reduced, and no size.
        elif {n for n in (value if type(value) is list else [value]) if type(n) is int} - sizes:
            yield key


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("night", type=Path)
    parser.add_argument("--cases", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    cases = report_cases(arguments.night)
    commit = json.loads((arguments.night / "meta.json").read_text())["commit"]
    rows = manifest_rows(arguments.clone, commit)
    tables = [c for c in rank(open_registry(".")).comparisons if c.source == "tileops"]
    names = {table: table.best.run.external_id.rpartition("/")[0] for table in tables}
    keys = {t: (cases[name]["op"], name.partition("[")[2][:-1]) for t, name in names.items()}
    listed = sorted((table for table in tables if keys[table] in rows), key=names.get)
    drawn = random.Random(arguments.seed).sample(listed, min(arguments.cases, len(listed)))
    agreeing = 0
    for table in drawn:
        row = {k: v for k, v in rows[keys[table]].items() if k not in ("label", "dtypes")}
        wrong = [*wrong_times(table, cases[names[table]]), *wrong_sizes(table, row)]
        agreeing += not wrong
        print(names[table], f"DIFFERS in {', '.join(wrong)}" if wrong else "agrees")
        print(f"  theirs: {row}\n  ours:   {table.operation.title} {dict(table.workload.axes)}")
    print(f"{agreeing} of {len(drawn)} agree; {len(tables) - len(listed)} have no manifest row")
    return agreeing < len(drawn)


if __name__ == "__main__":
    raise SystemExit(main())
