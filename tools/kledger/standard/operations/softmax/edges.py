"""Logits as a grammar or a top-k filter leaves them."""

import torch


def masked(logits):
    logits[::2, 1::2] = logits[1::2, 1:] = -torch.inf


EDGES = {"logits that are masked with -inf": masked}
