"""Whether less or more of a unit is better. Nothing else decides it."""

from dataclasses import dataclass

from kledger.formatting import BYTES, NANOSECONDS, THROUGHPUTS


@dataclass(frozen=True, slots=True)
class Direction:
    higher_is_better: bool
    better: str
    worse: str
    best: str
    verb: str
    """What a kernel does with such a value: it takes 2 ms."""

    @property
    def is_speed(self) -> bool:
        return self is not _MEMORY

    @property
    def gain(self) -> str:
        """The word for how many times better than the baseline a value is."""
        return "Speed-up" if self.is_speed else "Memory saving"

    def score(self, value: float) -> float:
        """Lower is always better: a throughput counts as the time for one unit of work."""
        return 1 / value if self.higher_is_better else value

    def value(self, score: float) -> float:
        return self.score(score)


_TIME = Direction(False, "faster", "slower", "is fastest", "takes")
_MEMORY = Direction(False, "smaller", "larger", "uses least", "takes")
_THROUGHPUT = Direction(True, "faster", "slower", "is fastest", "reaches")
_BY_UNIT = (
    dict.fromkeys(NANOSECONDS, _TIME)
    | dict.fromkeys(BYTES, _MEMORY)
    | dict.fromkeys(THROUGHPUTS, _THROUGHPUT)
)


def has_direction(unit: str) -> bool:
    """Values in any other unit are never ranked."""
    return unit in _BY_UNIT


def direction_of(unit: str) -> Direction:
    return _BY_UNIT.get(unit, _TIME)
