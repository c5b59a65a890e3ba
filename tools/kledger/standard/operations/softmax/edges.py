"""Logits as a grammar or a top-k filter leaves them."""

import torch


def masked(logits):
    logits[::2, 1::2] = logits[1::2, 1:] = -torch.inf


def masked_from_the_start(logits):
    logits[:, : -1 - logits.shape[1] // 16] = -torch.inf


EDGES = {
    "logits that are masked with -inf": masked,
    "all but the last logits are -inf": masked_from_the_start,
}
