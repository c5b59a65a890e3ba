"""Positions at the ends of the table."""


def at_the_ends(q, k, positions, cos_sin):
    positions[::2], positions[1::2] = len(cos_sin) - 1, 0


EDGES = {"the first and the last position": at_the_ends}
