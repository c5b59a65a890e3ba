"""The noise past which times are not kept."""

from kledger.ranking.pairing import MAX_HALF_WIDTH

HIGHEST_FLOOR = MAX_HALF_WIDTH


def too_noisy(floor: float | None) -> str | None:
    """Why times with this noise floor are not kept: no table could place them."""
    if floor is None or floor <= HIGHEST_FLOOR:
        return None
    return (
        f"the machine was too noisy: its noise floor was {floor:,.1%}, "
        f"and {HIGHEST_FLOOR:.0%} is the limit"
    )
