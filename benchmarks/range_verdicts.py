"""How often a range of sizes tells two kernels apart, where they are the same and where not.

The control is aiconfigurator's 16-bit GEMM, for which every engine makes the same cuBLAS call.
Give a registry with other shapes to see whether the rule holds beyond those that are shipped.
"""

import argparse
import math
import re
from collections import Counter
from itertools import combinations
from statistics import geometric_mean, median

from kledger import open_registry, rank

CONTROL = re.compile(r"gemm-(bf|fp)16-aiconfigurator")


def count_pairs(standings):
    """By whether it is the control: all the pairs in a range, and those told apart."""
    pairs, apart = Counter(), Counter()
    tables = (table for table in standings.comparisons if table.source == "aiconfigurator")
    for verdict in (one for setting in standings.ranges_of(tables) for one in setting):
        is_control = bool(CONTROL.fullmatch(verdict.comparisons[0].operation.name))
        pairs[is_control] += math.comb(len(verdict.kernels), 2)
        apart[is_control] += len(verdict.all_leads)
    return pairs, apart


def host_gaps(standings):
    """For each of the control's pairs in a range, how far apart the two are on average."""
    tables = (table for table in standings.comparisons if CONTROL.fullmatch(table.operation.name))
    for verdict in (one for setting in standings.ranges_of(tables) for one in setting):
        rows = [{e.implementation: e.score for e in table.ranked} for table in verdict.comparisons]
        for a, b in combinations(verdict.kernels, 2):
            mean = geometric_mean([row[a] / row[b] for row in rows if a in row and b in row])
            yield max(mean, 1 / mean) - 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", default=".")
    standings = rank(open_registry(parser.parse_args().root))
    pairs, apart = count_pairs(standings)
    for name, key in (("control", True), ("the rest", False)):
        share = apart[key] / (pairs[key] or 1)
        print(f"{name}: {apart[key]} of {pairs[key]} pairs are told apart ({share:.1%})")
    if gaps := list(host_gaps(standings)):
        print(
            f"the control's pairs differ by {median(gaps):.0%} in the median, up to {max(gaps):.0%}"
        )


if __name__ == "__main__":
    main()
