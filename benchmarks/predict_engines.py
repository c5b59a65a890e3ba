"""The error of `predict` on serving engines' times, beside the roofline and stock boosting.

    python benchmarks/predict_engines.py SAMPLE [--leave-one-out] [--test TABLES] [--family NAME]

SAMPLE holds the aiconfigurator tables that the shipped model learnt from. Everything, intervals
included, is trained again without a fifth of the shapes, and judged on those. --leave-one-out
does the same for each GPU. --test judges the shipped model instead, on the shapes and GPUs that
TABLES, such as a full clone, has and SAMPLE lacks. Each takes some minutes.

Some shapes were timed by only one or two engines, and fp8 prefill never by vLLM. vLLM's A100 rows
were really fp16, and count as bf16.
"""

import argparse
import zlib
from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

from kledger.cli.output import print_table
from kledger.estimate.estimates import predict
from kledger.estimate.families import ENGINE_FORMULAS, family_of
from kledger.estimate.model_file import shipped_engine_model
from kledger.estimate.training import train
from kledger.hardware.catalog import HardwareCatalog, shipped_hardware
from kledger.importers.aiconfigurator.medians import read_medians

CATALOG = HardwareCatalog(shipped_hardware())


def shape(timing):
    return tuple(timing.sized.axes.values())


def is_held_out(timing):
    """A shape goes whole: on every GPU, for every engine and in every dtype."""
    return zlib.crc32(repr(list(shape(timing))).encode()) % 5 == 0


def peak(timing):
    return timing.chip.fp8_flops if timing.sized.dtype == "fp8" else timing.chip.half_flops


def roofline(timing):
    cost = timing.sized.cost
    return max(cost.flops / peak(timing), cost.bytes / timing.chip.bandwidth)


def features(timings):
    def row(timing):
        chip, cost = timing.chip, timing.sized.cost
        gpu = peak(timing), chip.bandwidth, chip.multiprocessors, chip.clock, chip.cache
        return *shape(timing), cost.flops, cost.bytes, cost.intensity, roofline(timing), *gpu

    return np.array([row(timing) for timing in timings], float)


def boosting(known, asked, **settings):
    """It learns the log of the time over the roofline's."""
    distance = np.log([timing.microseconds / roofline(timing) for timing in known])
    trees = HistGradientBoostingRegressor(random_state=0, **settings).fit(features(known), distance)
    return np.exp(trees.predict(features(asked))) * [roofline(timing) for timing in asked]


def judge(known, asked, model=None):
    """For each row: its GPU, four relative errors, and whether the interval held it."""
    model = model or train(known)[0]
    rivals = boosting(known, asked), boosting(known, asked, max_iter=500)
    for timing, *boosted in zip(asked, *rivals, strict=True):
        estimate = predict(timing.sized, CATALOG.resolve(timing.chip.name), model)
        times = estimate.latency_ns / 1e3, roofline(timing), *boosted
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
    header = "GPU", "Rows", "predict", "Roofline", "Boosting", "500 trees", "Covered"
    rows = ([gpu, f"{len(by_gpu[gpu]):,}", *(f"{x:.1%}" for x in means[gpu])] for gpu in means)
    print_table(header, rows, right=header[1:])


def without(timings, group):
    for left in sorted({group(timing) for timing in timings}):
        yield from judge(
            [timing for timing in timings if group(timing) != left],
            [timing for timing in timings if group(timing) == left],
        )


def on_the_sample(family, timings, leave_one_out):
    known, asked = ([t for t in timings if is_held_out(t) == held] for held in (False, True))
    report(f"{family}, shapes held out", judge(known, asked))
    if leave_one_out:
        report(f"{family}, each GPU left out", without(timings, lambda t: t.chip.name))
        # The H100 and the H200 are one chip, which makes each easy to tell from the other.
        hopper, rest = (
            [t for t in timings if (t.chip.generation == 90) == side] for side in (True, False)
        )
        report(f"{family}, the H100 and H200 left out together", judge(rest, hopper))


def beyond_the_sample(family, known, others):
    shapes, gpus = set(map(shape, known)), {timing.chip.name for timing in known}
    new_shapes = [t for t in others if t.chip.name in gpus and shape(t) not in shapes]
    new_gpus = [t for t in others if t.chip.name not in gpus and peak(t)]
    for what, asked in (("shapes", new_shapes), ("GPUs", new_gpus)):
        if asked:
            title = f"{family}, {what} that the sample lacks"
            report(title, judge(known, asked, shipped_engine_model()))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sample", type=Path)
    parser.add_argument("--leave-one-out", action="store_true")
    parser.add_argument("--test", type=Path)
    parser.add_argument("--family", action="append", choices=ENGINE_FORMULAS)
    arguments = parser.parse_args()
    sample, _ = read_medians(arguments.sample, CATALOG)
    test = read_medians(arguments.test, CATALOG)[0] if arguments.test else []
    for family in arguments.family or ENGINE_FORMULAS:
        known, others = ([t for t in ts if family_of(t.sized) == family] for ts in (sample, test))
        if arguments.test:
            beyond_the_sample(family, known, others)
        else:
            on_the_sample(family, known, arguments.leave_one_out)


if __name__ == "__main__":
    main()
