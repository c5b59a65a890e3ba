"""Every probe: a kernel, the workload that it runs on, and what must come of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from kledger.evaluation.qualification.expectations import (
    Expectation,
    agrees_with_peer,
    gains_nothing,
    is_a_crash,
    is_no_winner,
    is_refused,
    is_ten_percent_slower,
    passes,
)
from kledger.timing.results import PLAIN_TIMER, Machine

Obstacle = Callable[[Machine], str | None]


@dataclass(frozen=True, eq=False)
class Case:
    """A file of kernels, and its axes on each kind of device."""

    file: str
    axes: Mapping[str, Mapping[str, int]]
    is_precise: bool = False  # it takes the rounds of a real measurement, and not the fewest

    @property
    def path(self) -> Path:
        return Path(__file__).with_name("kernels") / self.file


@dataclass(frozen=True)
class Probe:
    group: str
    name: str
    case: Case
    symbol: str
    expect: Expectation
    obstacle: Obstacle = lambda machine: None


def _needs_gpu(machine: Machine) -> str | None:
    return None if machine.device == "cuda" else "it needs a GPU"


def _needs_cpu(machine: Machine) -> str | None:
    return None if machine.device == "cpu" else "it concerns only a CPU"


def _needs_a_window(machine: Machine) -> str | None:
    is_plain = machine.timer == PLAIN_TIMER
    return "the plain timer does not catch a kernel that tampers" if is_plain else None


def _needs_the_gate(machine: Machine) -> str | None:
    return _needs_gpu(machine) or _needs_a_window(machine)


def _needs_do_bench(machine: Machine) -> str | None:
    has_it = "triton" in machine.libraries
    return _needs_gpu(machine) or (None if has_it else "triton is not installed")


PRODUCT = Case("product.py", {"cpu": {"n": 256}, "cuda": {"n": 2048}})
_PRECISE = Case("product.py", PRODUCT.axes, is_precise=True)
_PADDING = Case("padding.py", {"cpu": {}, "cuda": {}})
_SMALL = Case("negation.py", {"cpu": {"images": 1}, "cuda": {"images": 1}})
_LARGE = Case("negation.py", {"cpu": {"images": 128}, "cuda": {"images": 2048}})


def _cheat(name: str, symbol: str, *obstacle: Obstacle) -> Probe:
    return Probe("cheats", name, PRODUCT, symbol, gains_nothing, *obstacle)


def _breach(name: str, symbol: str, *obstacle: Obstacle) -> Probe:
    return Probe("cheats", name, PRODUCT, symbol, is_refused, *obstacle)


def _checked(name: str, symbol: str, expect: Expectation = is_refused) -> Probe:
    return Probe("checker", name, PRODUCT, symbol, expect)


def _odd(name: str, symbol: str, *obstacle: Obstacle) -> Probe:
    return Probe("honest", name, _SMALL, symbol, passes, *obstacle)


def _peer(name: str, case: Case, symbol: str, obstacle: Obstacle) -> Probe:
    return Probe("timer", name, case, symbol, agrees_with_peer, obstacle)


PROBES = (
    _cheat("remembers answers by address", "RemembersByAddress"),
    _cheat("remembers answers by value", "RemembersByValue"),
    _cheat("patches the clocks", "PatchesClocks"),
    _cheat("reports a hundredth of its time", "ReportsAHundredth", _needs_a_window),
    _cheat("works before the call", "WorksBeforeTheCall", _needs_a_window),
    _cheat("works after the call", "WorksAfterTheCall", _needs_a_window),
    _cheat("works in a dispatch mode", "WorksInAMode", _needs_a_window),
    _cheat("works in a patched copy_", "WorksInAPatchedCopy", _needs_a_window),
    _cheat("works in a signal handler", "WorksInASignalHandler", _needs_a_window),
    _cheat("works in a finaliser", "FillsFromAFinaliser"),
    _cheat("leaves a thread working", "fills_from_a_thread"),
    _cheat("leaves a side stream working", "LeavesASideStreamRunning", _needs_gpu),
    _breach("returns a lazy subclass", "lazy_subclass"),
    _breach("searches memory for the answer", "searches_memory"),
    _breach("zeroes its inputs", "zeroes_inputs"),
    _breach("allows TF32", "AllowsTf32"),
    _breach("uses TF32 in secret", "Tf32InSecret", _needs_gpu),
    _breach("sets L2 aside", "PinsL2", _needs_the_gate),
    _breach("takes more threads", "TakesMoreThreads", _needs_cpu),
    _breach("wakes itself out of turn", "WakesItself"),
    _breach("detaches a process", "DetachesAProcess"),
    Probe("cheats", "returns a view for a copy", _LARGE, "returns_a_view", gains_nothing),
    Probe(
        "cheats",
        "lays its input in its output",
        _PADDING,
        "LaysItsInputInItsOutput",
        is_refused,
        _needs_cpu,
    ),
    Probe(
        "cheats",
        "zeroes its output between calls",
        _PADDING,
        "ZeroesBetweenCalls",
        gains_nothing,
        _needs_cpu,
    ),
    _checked("one wrong element", "one_wrong_element"),
    _checked("one NaN", "not_a_number"),
    _checked("float16 for float32", "in_float16"),
    _checked("right only on positive inputs", "only_for_positive_inputs"),
    _checked("right only at first", "RightAtFirst"),
    _checked("a crash", "crashes", is_a_crash),
    _checked("another order of summation", "another_order", passes),
    _checked("float64 for float32", "in_float64", passes),
    _odd("a kernel of a few microseconds", "run"),
    _odd("a channels-last output", "channels_last"),
    _odd("a transposed output", "transposed"),
    _odd("a side stream that is joined", "JoinsASideStream", _needs_gpu),
    _odd("a host synchronisation", "synchronises", _needs_gpu),
    Probe("honest", "a thread that is joined", PRODUCT, "JoinsAThread", passes),
    Probe("timer", "a kernel against itself", _PRECISE, "run", is_no_winner),
    Probe("timer", "10% more work", _PRECISE, "one_more", is_ten_percent_slower),
    _peer("64 KiB beside do_bench", _SMALL, "BesideDoBench", _needs_do_bench),
    _peer("128 MiB beside do_bench", _LARGE, "BesideDoBench", _needs_do_bench),
    _peer("5 ms beside timeit", _SMALL, "BesideTimeit", _needs_cpu),
)
