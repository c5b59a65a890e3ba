"""Where a profiled call's time and memory went."""

from collections.abc import Iterator

from kledger.formatting import duration, listing, percent, plural, size
from kledger.timing.results import Launch, Measurement, Profile

_MOST_SHOWN, _LONGEST_NAME = 8, 90


def shares(profile: Profile) -> list[tuple[Launch, float]]:
    total = sum(launch.ns for launch in profile.launches) or 1
    return [(launch, launch.ns / total) for launch in profile.launches]


def profile_lines(measurement: Measurement) -> Iterator[str]:
    for result in (measurement.baseline, *measurement.results):
        if profile := result.profile:
            name, peak = result.implementation.name, size(profile.peak_bytes)
            yield f"Profile of {name}, whose memory peaks at {peak} beyond its inputs:"
            for launch, share in shares(profile)[:_MOST_SHOWN]:
                times = f" × {launch.calls}" if launch.calls > 1 else ""
                figures = f"{percent(share):>6} {duration(launch.ns):>9}"
                yield f"  {figures}  {launch.name[:_LONGEST_NAME]}{times}"
            if rest := shares(profile)[_MOST_SHOWN:]:
                others = plural(len(rest), "other")
                yield f"  {percent(sum(share for _, share in rest)):>6} {'':>9}  {others}"


def in_a_sentence(profile: Profile) -> str:
    first = [
        f"{percent(share)} in {one.name[:_LONGEST_NAME]}" for one, share in shares(profile)[:3]
    ]
    times = f"Its time: {listing(first)}. " if first else ""
    return f"{times}Its memory peaks at {size(profile.peak_bytes)}."
