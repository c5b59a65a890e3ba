"""Lengths at which a loop over tiles or pages begins or ends."""

import torch


def lengths_of(*wanted):
    def change(q, k_cache, v_cache, page_table, lengths):
        most = page_table.shape[1] * k_cache.shape[1]
        lengths.copy_(torch.tensor(wanted * len(lengths))[: len(lengths)].clamp(max=most))

    return change


EDGES = {
    "a length of 1": lengths_of(1, 2),
    "lengths that are multiples of 16": lengths_of(16, 64, 128),
    "lengths that fill their pages": lengths_of(256, 2**31 - 1),
    "lengths one over a multiple of 16": lengths_of(17, 257, 65),
}
