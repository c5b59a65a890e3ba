"""The error of `predict` on serving engines' times, beside the roofline and stock boosting.

    python benchmarks/predict_engines.py CLONE SAMPLE [--leave-one-out | --out FILE] [--family NAME]

CLONE is a full clone of aiconfigurator. SAMPLE is a folder with some of its tables' rows: only
their shapes are learnt, on every GPU of CLONE. By default the shipped model is judged on a quarter
of the other shapes. --leave-one-out trains again without each GPU, and judges on that one.
--out trains the model that is shipped. Each takes some minutes.

Some shapes were timed by only one or two engines. Rows that were timed in fp16 count as bf16.
"""

import argparse
import random
import zlib
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from kledger.cli.output import print_table
from kledger.estimate.boosting import boost_engines
from kledger.estimate.estimates import predict
from kledger.estimate.families import ENGINE_FORMULAS, family_of
from kledger.estimate.model import neighbour_gpu_weights
from kledger.estimate.model_file import dump_model, shipped_engine_model
from kledger.estimate.training import by_family, fit_constants, train
from kledger.grouping import grouped
from kledger.hardware.catalog import HardwareCatalog, shipped_hardware
from kledger.importers.aiconfigurator.medians import read_medians, shapes_in

CATALOG = HardwareCatalog(shipped_hardware())
MOST_JUDGED = 2000  # Of each GPU and family.
gpu_named = cache(CATALOG.resolve)


def shape(timing):
    return tuple(timing.sized.axes.values())


def peak(timing):
    return timing.chip.fp8_flops if timing.sized.dtype == "fp8" else timing.chip.half_flops


def roofline(timing):
    cost = timing.sized.cost
    return max(cost.flops / peak(timing), cost.bytes / timing.chip.bandwidth)


def peer_rows(timings):
    """What boosting sees. The last two columns are the roofline's time and the measured one."""

    def row(timing):
        chip, cost = timing.chip, timing.sized.cost
        gpu = peak(timing), chip.bandwidth, chip.multiprocessors, chip.clock, chip.cache
        work = cost.flops, cost.bytes, cost.intensity
        return *shape(timing), *work, *gpu, roofline(timing), timing.microseconds

    return np.array([row(timing) for timing in timings], float)


def boosting(known, asked, trees):
    """It learns the log of the time over the roofline's."""
    peer = HistGradientBoostingRegressor(random_state=0, max_iter=trees)
    peer.fit(known[:, :-1], np.log(known[:, -1] / known[:, -2]))
    return np.exp(peer.predict(asked[:, :-1])) * asked[:, -2]


def drawn(timings):
    for own in grouped(timings, lambda timing: timing.chip.name).values():
        yield from random.Random(0).sample(own, min(len(own), MOST_JUDGED))


def judge(known, asked, model, peer_trees):
    """For each row: its GPU, three relative errors, and whether the interval held it."""
    asked = list(drawn(asked))
    for timing, boosted in zip(asked, boosting(known, peer_rows(asked), peer_trees), strict=True):
        estimate = predict(timing.sized, gpu_named(timing.chip.name), model)
        times = estimate.latency_ns / 1e3, roofline(timing), boosted
        low, high = estimate.interval_ns
        errors = [abs(time / timing.microseconds - 1) for time in times]
        yield timing.chip.name, [*errors, low <= timing.microseconds * 1e3 <= high]


def report(title, judged):
    by_gpu = defaultdict(list)
    for gpu, figures in judged:
        by_gpu[gpu].append(figures)
    means = {gpu: np.mean(rows, axis=0) for gpu, rows in sorted(by_gpu.items())}
    means["Mean of the GPUs"] = np.mean(list(means.values()), axis=0)
    by_gpu["Mean of the GPUs"] = [row for rows in by_gpu.values() for row in rows]
    print(f"\n{title}: mean absolute percentage error, and the 90% interval's coverage")
    header = "GPU", "Rows", "predict", "Roofline", "Boosting", "Covered"
    rows = ([gpu, f"{len(by_gpu[gpu]):,}", *(f"{x:.1%}" for x in means[gpu])] for gpu in means)
    print_table(header, rows, right=header[1:])


def each_left_out(family, timings):
    """The constants and trees are fitted again. The intervals stay the shipped model's."""
    shipped, gpus = shipped_engine_model()[family], by_family(timings)[family]
    rows = {gpu.chip.name: peer_rows(gpu.timings) for gpu in gpus}
    for left in gpus:
        others = {gpu.chip.name: gpu for gpu in gpus if gpu is not left}
        constants = fit_constants(list(others.values()))
        fitted = {name: replace(shipped.gpus[name], trees=()) for name in others}
        for name in neighbour_gpu_weights(family, fitted, left.chip):
            trees = boost_engines(*others[name].residuals(constants)).trees
            fitted[name] = replace(fitted[name], trees=trees)
        model = {family: replace(shipped, constants=constants, gpus=fitted)}
        known = np.vstack([rows[name] for name in others])
        yield from judge(known, left.timings, model, peer_trees=100)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("sample", type=Path)
    parser.add_argument("--leave-one-out", action="store_true")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--family", action="append", choices=ENGINE_FORMULAS)
    arguments = parser.parse_args()
    learnt = shapes_in(arguments.sample)

    def is_tested(kind, sizes):
        return (kind, sizes) not in learnt and zlib.crc32(repr(sizes).encode()) % 4 == 0

    sample, left_out = read_medians(arguments.clone, CATALOG, lambda *shape: shape in learnt)
    if arguments.out:
        arguments.out.write_text(dump_model(train(sample)[0]))
        print(f"{len(sample):,} timings", *left_out, sep="\n")
        return
    test = [] if arguments.leave_one_out else read_medians(arguments.clone, CATALOG, is_tested)[0]
    for family in arguments.family or ENGINE_FORMULAS:
        known, asked = ([t for t in ts if family_of(t.sized) == family] for ts in (sample, test))
        if arguments.leave_one_out:
            report(f"{family}, each GPU left out", each_left_out(family, known))
        else:
            report(
                f"{family}, shapes not learnt", judge(peer_rows(known), asked, None, peer_trees=500)
            )


if __name__ == "__main__":
    main()
