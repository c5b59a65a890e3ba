"""PyTorch linear_cross_entropy, chunked.

It asks for each token's loss, and so computes the logits twice. The function's own mean is summed
in bfloat16, and over many chunks that is too far off to pass.
"""

import torch
from torch.nn.functional import linear_cross_entropy


def run(x, weight, targets):
    options = torch.nn.LinearCrossEntropyOptions()
    losses = linear_cross_entropy(x, weight, targets, reduction="none", options=options)
    loss = losses.float().sum() / (targets != -100).sum()
    return loss, *torch.autograd.grad(loss, (x, weight))
