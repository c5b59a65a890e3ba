"""The least and the most of each numeric option, on the command line and in Python alike."""

BOUNDS: dict[str, tuple[float, float]] = {
    "atol": (0, 10**6),
    "rtol": (0, 10**6),
    "budget": (0, 10**6),
    "rounds": (3, 200),
    "timeout": (0.1, 10**6),
    "memory": (0.1, 10**6),
    "threads": (1, 4096),
}


def require_within(**options: float | None) -> None:
    for name, value in options.items():
        least, most = BOUNDS[name]
        if value is not None and not least <= value <= most:
            raise ValueError(f"{name} must be from {least:g} to {most:,}, not {value!r}")
