"""The error of each way of estimating, on a registry's own baseline runs.

    python benchmarks/predict_registry.py [ROOT]

The shipped model was trained on none of these runs, but its intervals were widened to cover them.
"""

import sys
from collections import defaultdict
from statistics import mean, median

from kledger.cli.output import print_table
from kledger.estimate.estimates import predict
from kledger.estimate.families import ENGINES
from kledger.ranking.standings import rank
from kledger.records.loading import open_registry


def main():
    standings = rank(open_registry(*sys.argv[1:2]))
    pairs = defaultdict(list)
    for comparison in standings.comparisons:
        run = comparison.baseline and standings.rooflines.of(comparison.baseline.run)
        if run and run.cost.sized:
            estimate = predict(run.cost.sized, run.hardware)
            method = "engines" if estimate.describes == ENGINES else estimate.method
            pairs[method, run.hardware.product].append((estimate, run.latency_ns))
    rows = []
    for labels, judged in sorted(pairs.items()):
        errors = [abs(estimate.latency_ns / time - 1) for estimate, time in judged]
        covered = mean(e.interval_ns[0] <= time <= e.interval_ns[1] for e, time in judged)
        shares = mean(errors), median(errors), covered
        rows.append([*labels, len(judged), *(f"{share:.1%}" for share in shares)])
    header = "Method", "GPU", "Runs", "Mean error", "Median error", "Covered"
    print_table(header, rows, right=header[2:])


if __name__ == "__main__":
    main()
