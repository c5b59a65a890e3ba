"""Targets as padding leaves them, and at the ends of the vocabulary."""


def ignored(x, weight, targets):
    targets[1::3] = -100


def at_the_ends(x, weight, targets):
    targets[::2], targets[1::2] = len(weight) - 1, 0


EDGES = {"ignored targets, of -100": ignored, "the first and the last class": at_the_ends}
