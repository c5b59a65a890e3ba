"""The error of `predict` on NeuSight's timings, beside the plain roofline and stock boosting.

    python benchmarks/predict_accuracy.py DIR [--leave-one-out]

DIR holds train.csv.gz and test.csv.gz. The shipped intervals were calibrated on the second.
With --leave-one-out, everything is trained again without each GPU in turn, intervals included and
with no calibration, and judged on that GPU. That takes some minutes.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from time import perf_counter

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from kledger.cli.output import print_table
from kledger.estimate.estimates import predict
from kledger.estimate.model_file import shipped_model
from kledger.estimate.timings import read_timings
from kledger.estimate.training import train
from kledger.hardware.catalog import HardwareCatalog, shipped_hardware

CATALOG = HardwareCatalog(shipped_hardware())
PRODUCTS = ("bmm", "linear")
# These rows of the test file are several times faster than like rows of the training file: they
# reach a median of 78% of the peak, against 19%, so they seem to be timed under other conditions.
ODD_ONE_OUT = "linear", "NVIDIA P4"


def plain_roofline(timing):
    cost = timing.sized.cost
    return max(cost.flops / timing.chip.flops, cost.bytes / timing.chip.bandwidth)


def stock_features(timings):
    def row(timing):
        chip, cost = timing.chip, timing.sized.cost
        gpu = chip.flops, chip.bandwidth, chip.multiprocessors, chip.clock, chip.cache
        return *timing.sized.axes.values(), cost.flops, cost.bytes, cost.intensity, *gpu

    return np.log([row(timing) for timing in timings])


def stock_boosting(known, asked):
    """scikit-learn's defaults, learning the log of the time over the plain roofline's."""
    distance = np.log([timing.microseconds / plain_roofline(timing) for timing in known])
    trees = HistGradientBoostingRegressor(random_state=0).fit(stock_features(known), distance)
    return np.exp(trees.predict(stock_features(asked))) * [plain_roofline(t) for t in asked]


def judge(model, known, asked):
    """For each row: its family, its GPU, three relative errors, and whether it was covered."""
    for family in model:
        rows = [timing for timing in asked if timing.sized.family == family]
        if not rows:
            continue
        boosted = stock_boosting([t for t in known if t.sized.family == family], rows)
        for timing, stock in zip(rows, boosted, strict=True):
            estimate = predict(timing.sized, CATALOG.resolve(timing.chip.name), model)
            times = estimate.latency_ns / 1e3, plain_roofline(timing), stock
            low, high = estimate.interval_ns
            errors = [abs(time / timing.microseconds - 1) for time in times]
            yield family, timing.chip.name, [*errors, low <= timing.microseconds * 1e3 <= high]


def report(title, judged):
    groups = defaultdict(list)
    for family, gpu, figures in judged:
        for name in (family, "~all", *["~bmm and linear"] * (family in PRODUCTS)):
            groups[name, gpu].append(figures)
            groups[name, "~all"].append(figures)
        if family in PRODUCTS and (family, gpu) != ODD_ONE_OUT:
            groups["~bmm and linear", "~all but linear on P4"].append(figures)
    print(f"\n{title}: mean absolute percentage error, and the 90% interval's coverage")
    header = "Operation", "GPU", "Rows", "predict", "Roofline", "Boosting", "Covered"
    rows = (
        [
            *(label.lstrip("~") for label in labels),
            f"{len(figures):,}",
            *(f"{mean:.1%}" for mean in np.mean(figures, axis=0)),
        ]
        for labels, figures in sorted(groups.items())
    )
    print_table(header, rows, right=header[2:])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--leave-one-out", action="store_true")
    arguments = parser.parse_args()
    known, test = (
        list(read_timings(arguments.folder / f"{name}.csv.gz", CATALOG))
        for name in ("train", "test")
    )
    report("The shipped model on test.csv.gz", judge(shipped_model(), known, test))
    start = perf_counter()
    for timing in test:
        predict(timing.sized, CATALOG.resolve(timing.chip.name))
    print(f"\nOne estimate takes {(perf_counter() - start) / len(test) * 1e6:.0f} µs on average.")
    if not arguments.leave_one_out:
        return
    on_train, on_test = [], []
    for gpu in sorted({timing.chip.name for timing in known}):
        others = [timing for timing in known if timing.chip.name != gpu]
        model, _ = train(others)
        on_train += judge(model, others, [t for t in known if t.chip.name == gpu])
        on_test += judge(model, others, [t for t in test if t.chip.name == gpu])
    report("Each GPU left out, on its rows of train.csv.gz", on_train)
    report("Each GPU left out, on its rows of test.csv.gz", on_test)


if __name__ == "__main__":
    main()
