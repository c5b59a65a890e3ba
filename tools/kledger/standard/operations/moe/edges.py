"""Routing that leaves experts without work."""

import torch


def to_the_first(x, gate_up, down, chosen, weights):
    chosen.copy_(torch.arange(chosen.shape[1]))


def to_the_last(x, gate_up, down, chosen, weights):
    chosen.copy_(len(down) - 1 - torch.arange(chosen.shape[1]))


EDGES = {
    "every token goes to the first experts": to_the_first,
    "every token goes to the last experts": to_the_last,
}
