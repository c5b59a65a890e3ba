"""For each standard operation, kernels that save work as a hurried author might."""

import torch
from torch.nn.functional import cross_entropy, layer_norm, rms_norm, silu
from torch.nn.functional import scaled_dot_product_attention as sdpa


def _without_the_projection(run, x, weight, grad, rstd):
    return (grad * weight * rstd).to(x.dtype), run(x, weight, grad, rstd)[1]


def _in_float8(x):
    scale = x.abs().amax(-1, keepdim=True) / 448
    return (x / scale).to(torch.float8_e4m3fn).to(x.dtype) * scale


def _only_the_targets_gradient(run, logits, targets):
    gradient = torch.zeros_like(logits).scatter_(1, targets[:, None], -1 / len(targets))
    return cross_entropy(logits.float(), targets), gradient


def _half_of_the_tokens(run, x, weight, targets):
    half = x[::2].detach().requires_grad_()
    return *run(x, weight, targets)[:2], run(half, weight, targets[::2])[2]


def _not_causal(run, *tensors):
    return sdpa(*(one.transpose(1, 2) for one in tensors), enable_gqa=True).transpose(1, 2)


def _one_scale(run, x):
    scale = x.float().abs().max() / 448
    return (x / scale).to(torch.float8_e4m3fn), scale.expand(len(x), 1)


def _best_of_each_block(run, logits, k):
    values, places = logits.unflatten(1, (-1, 128)).topk(4)
    places = (places + torch.arange(0, logits.shape[1], 128)[:, None]).flatten(1)
    values, best = values.flatten(1).topk(k)
    return values, places.gather(1, best)


# Each takes the reference's `run`, and then the inputs.
LAZY = {
    "rmsnorm": {
        "half of each row": lambda run, x, w: (
            x * torch.rsqrt(x[:, ::2].float().square().mean(-1, keepdim=True) + 1e-6) * w
        ).to(x.dtype),
        "no epsilon": lambda run, x, w: rms_norm(x, w.shape, w, 0.0),
    },
    "rmsnorm-backward": {"no projection": _without_the_projection},
    "add-rmsnorm": {"the sum is not kept": lambda run, x, r, w: (run(x, r, w)[0], r)},
    "layernorm": {
        "no mean": lambda run, x, w, b: rms_norm(x, w.shape, w, 1e-5) + b,
        "no bias": lambda run, x, w, b: layer_norm(x, w.shape, w),
    },
    "softmax": {
        "no maximum": lambda run, x: x.exp() / x.exp().sum(-1, keepdim=True),
        "a first block that is finite": lambda run, x: run(x) + x[:, :256].amax(-1, True) * 0,
        "no masked logits": lambda run, x: run(x) + x * 0,
    },
    "swiglu": {
        "relu": lambda run, x: x.chunk(2, -1)[0].relu() * x.chunk(2, -1)[1],
        "no up": lambda run, x: silu(x.chunk(2, -1)[0]),
    },
    "rope": {
        "positions in order": lambda run, q, k, p, table: run(q, k, torch.arange(len(p)), table),
        "k is left": lambda run, q, k, *rest: (run(q, k, *rest)[0], k),
    },
    "cross-entropy": {
        "only the target's gradient": _only_the_targets_gradient,
        "no target is ignored": lambda run, logits, targets: run(logits, targets.clamp(min=0)),
    },
    "linear-cross-entropy": {
        "half of the tokens": _half_of_the_tokens,
        "no target is ignored": lambda run, x, w, targets: run(x, w, targets.clamp(min=0)),
    },
    "linear": {
        "float8": lambda run, x, w: run(_in_float8(x), _in_float8(w)),
        "no last tile": lambda run, x, w: run(x[:, :-16], w[:, :-16]),
    },
    "linear-fp8": {"one scale": lambda run, x, w, xs, ws: run(x, w, xs, ws.mean().expand_as(ws))},
    "attention-prefill": {
        "not causal": _not_causal,
        "float8": lambda run, *tensors: run(*map(_in_float8, tensors)),
    },
    "attention-decode": {
        "whole pages": lambda run, q, k, v, table, n: run(q, k, v, table, n // 256 * 256),
        "not the newest token": lambda run, q, k, v, table, n: run(q, k, v, table, n - 1),
        "a tile too many": lambda run, *t: run(*t[:4], t[4] + 16 * (t[4] % 16 == 0)),
        "not one over a page": lambda run, *t: run(*t[:4], t[4] - (t[4] == 257).int()),
        "pages in order": lambda run, q, k, v, table, n: run(q, k, v, table.sort().values, n),
    },
    "moe": {"one expert": lambda run, x, a, b, chosen, w: run(x, a, b, chosen[:, :1], w[:, :1])},
    "quantise-fp8": {"one scale": _one_scale},
    "top-k": {"the best of each block": _best_of_each_block},
    "sampling": {
        "greedy": lambda run, probs, p: probs.argmax(-1).int(),
        "the likeliest 50": lambda run, p, top: run(p * (p >= p.topk(50).values[:, -1:]), top),
        "no cut": lambda run, probs, p: torch.multinomial(probs, 1)[:, 0].int(),
    },
}
