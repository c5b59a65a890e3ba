"""Times that are to be kept for good are taken again while the machine is too noisy."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kledger.ranking.pairing import WIDEST_DOUBT
from kledger.timing.job import Kernel, Settings
from kledger.timing.results import Measurement, Status

HIGHEST_FLOOR = WIDEST_DOUBT
_MORE_TRIES = 2


def too_noisy(floor: float | None) -> str | None:
    """Why times with this noise floor are not kept: no table could place them."""
    if floor is None or floor <= HIGHEST_FLOOR:
        return None
    return (
        f"the machine was too noisy: its noise floor was {floor:,.1%}, "
        f"and {HIGHEST_FLOOR:.0%} is the limit"
    )


def measure_until_quiet(
    measure: Callable[[Sequence[Kernel], Settings], Measurement],
    kernels: Sequence[Kernel],
    settings: Settings,
) -> Measurement:
    """Each try has twice the rounds. Only the floor decides, so no kernel gains by it.

    A kernel that failed gets no second chance. The last try may still be `too_noisy`.
    """
    found = measure(kernels, settings)
    for _ in range(_MORE_TRIES):
        if not too_noisy(found.noise_floor):
            break
        passed = [at for at, one in enumerate(found.results) if one.status is Status.passed]
        longer = replace(settings, rounds=2 * len(found.baseline.samples))
        again = measure([kernels[at] for at in passed], longer)
        results = dict(enumerate(found.results)) | dict(zip(passed, again.results, strict=True))
        found = replace(again, results=tuple(results.values()), settings=found.settings)
    return found
