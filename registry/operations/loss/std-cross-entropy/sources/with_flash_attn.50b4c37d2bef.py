"""flash-attn cross_entropy_loss.

It writes the gradient over the logits.
"""

import torch
from flash_attn.ops.triton.cross_entropy import cross_entropy_loss


def run(logits, targets):
    losses, _ = cross_entropy_loss(logits, targets, inplace_backward=True)
    loss = losses.sum() / (targets != -100).sum()
    return loss, *torch.autograd.grad(loss, logits)
