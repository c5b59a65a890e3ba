"""Lengths at which a loop over tiles or pages begins or ends."""

import math

import torch


def lengths_of(*wanted):
    def change(q, k_cache, v_cache, page_table, lengths):
        batch, (_, page, kv_heads, head_dim) = len(lengths), k_cache.shape
        most = page_table.shape[1] * page
        lengths.copy_(torch.tensor(wanted * batch)[:batch].clamp(max=most))
        # The newest token draws most of the attention, and so would the first unused one.
        pull = q.unflatten(1, (kv_heads, -1)).sum(2) * (0.9 * math.log(most) / head_dim**0.5)
        for at in (lengths - 1, lengths.clamp(max=most - 1)):
            k_cache[page_table[torch.arange(batch), at // page], at % page] = pull

    return change


# A batch of one gets only the first length of each.
EDGES = {
    "a length of 1": lengths_of(1, 2),
    "lengths that are multiples of 16": lengths_of(16, 64, 128),
    "lengths one over a multiple of 16": lengths_of(17, 65, 129),
    "lengths that fill one page": lengths_of(256, 128),
    "lengths one over a page": lengths_of(257, 513),
    "lengths that fill every page": lengths_of(2**31 - 1, 256),
}
