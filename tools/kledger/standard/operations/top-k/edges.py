"""Rows in which the k largest are tied, or lie at the very end."""

import torch


def tied(logits, k):
    logits.round_()


def at_the_end(logits, k):
    logits[:, -k:] = logits.amax() + 1 + torch.arange(k)


EDGES = {"many ties": tied, "the largest values come last": at_the_end}
