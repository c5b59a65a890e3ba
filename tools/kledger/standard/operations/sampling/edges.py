"""Rows that leave no choice."""


def certain(probs, top_p):
    probs.zero_()
    probs[::2, -1] = probs[1::2, 0] = 1


EDGES = {"the first or the last token is certain": certain}
