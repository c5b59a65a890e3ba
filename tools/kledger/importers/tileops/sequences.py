"""The benchmarks of attention, linear attention and Mamba."""

from dataclasses import replace

from kledger.importers.tileops.libraries import Rivals, flashinfer, reference
from kledger.importers.tileops.templates import Call, Template

_NOT_SDPA = "attention written out in fp32, where PyTorch has a kernel for it"
_Q, _KV = "batch seq_len heads head_dim", "batch seq_len kv_heads head_dim"
_RAGGED = flashinfer("prefill.BatchPrefillWithRaggedKVCacheWrapper")
_SOFTMAX = "softmax(q @ k.T / sqrt(head_dim)) @ v"
_PREFILL = Template(
    source="GroupedQueryAttentionFwdOp",
    title="Prefill attention, GQA",
    family="attention",
    computes=f"{_SOFTMAX}, causal, for every token of each prompt",
    inputs=f"q[{_Q}] k[{_KV}] v[{_KV}]",
    outputs=f"out[{_Q}]",
    read={"kv_shape": _KV},
    when={"is_causal": True},
    rivals=_RAGGED,
)
_PACKED = {"batch": "batch", "heads": "heads", "heads_kv": "kv_heads", "dim": "head_dim"}
_WINDOW = replace(
    _PREFILL,
    source="GroupedQueryAttentionSlidingWindowFwdOp",
    title="Sliding-window attention",
    computes=f"{_SOFTMAX}, each token over itself and the `window` before it",
    read={"kv_shape": _KV, "window_size_left": "window"},
    flops="2 * batch * heads * head_dim * (window + 1) * (2 * seq_len - window)",
)
_CONTEXT = "batch context kv_heads head_dim"
_ATTENTION = [
    _PREFILL,
    replace(
        _PREFILL,
        source="MultiHeadAttentionFwdOp",
        title="Prefill attention, MHA",
        inputs=f"q[{_Q}] k[{_Q}] v[{_Q}]",
        read={"kv_shape": _Q},
    ),
    replace(
        _PREFILL,
        source="GroupedQueryAttentionPrefillFwdOp",
        title="Prefill attention, packed batch",
        computes=f"{_SOFTMAX}, causal, for the last seq_len of `context` tokens",
        inputs=f"q[{_Q}] k[{_CONTEXT}] v[{_CONTEXT}]",
        read=_PACKED
        | {"max_seqlen_q": "seq_len", "max_seqlen_kv": "context", "q_lens": "_", "kv_lens": "_"}
        | {"total_q": "all_queries", "total_kv": "all_keys", "validate_uniform_cu_seqlens": "_"},
        derived={"all_queries": "batch * seq_len", "all_keys": "batch * context"},
        when={"is_causal": True, "backend": "dense"},
        rivals=_RAGGED | {"torch-ref": _NOT_SDPA},
    ),
    _WINDOW,
    replace(
        _WINDOW,
        source="GroupedQueryAttentionSlidingWindowVarlenFwdOp",
        title="Sliding-window attention, packed batch",
        computes=f"{_WINDOW.computes}, with the prompts' lengths as an input",
        read=_PACKED
        | {"max_seqlen_q": "seq_len", "window_size_left": "window"}
        | {"total_q": "all_tokens", "total_k": "all_tokens"},
        derived={"all_tokens": "batch * seq_len"},
    ),
    Template(
        source="GroupedQueryAttentionDecodeWithKVCacheFwdOp",
        title="Decode attention, GQA",
        family="attention",
        computes=f"{_SOFTMAX}, for one new token of one request",
        inputs=f"q[batch 1 heads head_dim] k[{_KV}] v[{_KV}]",
        outputs="out[batch 1 heads head_dim]",
        read={"q_shape": "1 heads head_dim", "kv_shape": _KV},
        rivals=flashinfer("decode.single_decode_with_kv_cache"),
    ),
    Template(
        source="MultiHeadAttentionDecodeWithKVCacheFwdOp",
        title="Decode attention, MHA",
        family="attention",
        computes=f"{_SOFTMAX}, for one new token",
        inputs=f"q[batch 1 heads head_dim] k[{_Q}] v[{_Q}]",
        outputs="out[batch 1 heads head_dim]",
        read={"kv_shape": _Q},
        rivals=_RAGGED,
        note="FlashInfer is called through its prefill wrapper, with one query for each request.",
    ),
    Template(
        source="MultiHeadLatentAttentionDecodeWithKVCacheFwdOp",
        title="MLA decoding",
        family="attention",
        computes="softmax((q @ kv.T + q_pe @ k_pe.T) / sqrt(head_dim + rope_dim)) @ kv",
        inputs="q[batch heads head_dim] q_pe[batch heads rope_dim] kv[batch seq_len 1 head_dim]"
        " k_pe[batch seq_len 1 rope_dim]",
        outputs="out[batch heads head_dim]",
        read={"pe_dim": "rope_dim"},
        flops="2 * batch * heads * seq_len * (2 * head_dim + rope_dim)",
        rivals=reference(),
        note="The latent vectors here have 128 elements, and DeepSeek's have 512.",
    ),
]


def _chunked(source: str, title: str, rule: str, call: str, order: str, gates: str) -> Template:
    keys, values = f"{order} key_dim", f"{order} value_dim"
    return Template(
        source=source,
        title=title,
        family="linear-attention",
        computes=f"{rule}, in chunks",
        inputs=f"q[{keys}] k[{keys}] v[{values}] {gates}",
        outputs=f"out[{values}]",
        read={"chunk_size": "chunk", "scale": "_"},
        # Writing the state and reading it: the least that any form of the recurrence does.
        flops="4 * batch * seq_len * heads * key_dim * value_dim",
        rivals={"fla": Call("fla", f"fla.ops.{call}")},
        note=_OWN_LAYOUT if order == _HEADS_FIRST else "",
    )


def _backward(forward: Template, source: str, *saved: str) -> Template:
    """What each library saved in its forward pass is its own affair, and no input."""
    gradients = " ".join(
        f"d{tensor.name}[{' '.join(map(str, tensor.shape or ()))}]"
        for tensor in forward.tensors(forward.inputs, "")
    )
    return replace(
        forward,
        source=source,
        title=f"{forward.title}, backward",
        computes=f"the gradients of {forward.computes}",
        inputs=f"{forward.inputs} {forward.outputs.replace('out', 'do')}",
        outputs=gradients,
        read={**forward.read, **{f"{name}_shape": "_" for name in saved}},
    )


_HEADS_FIRST, _TOKENS_FIRST = "batch heads seq_len", "batch seq_len heads"
_OWN_LAYOUT = "FLA gets the same values with tokens before heads, transposed outside the timing."
_DELTA, _GATED = "the delta rule", "the gated delta rule"
_GATED_CALL = "gated_delta_rule.chunk_gated_delta_rule"


def _gated(source: str, order: str) -> Template:
    gates = f"g[{order}] beta[{order}]"
    return _chunked(source, "Gated DeltaNet", _GATED, _GATED_CALL, order, gates)


_DELTANET = _chunked(
    "DeltaNetFwdOp",
    "DeltaNet",
    _DELTA,
    "delta_rule.chunk_delta_rule",
    _HEADS_FIRST,
    f"beta[{_HEADS_FIRST}]",
)
_STATE = "batch heads key_dim value_dim"
_GATED_PREFILL = _gated("GatedDeltaNetPrefillBTHDFwdOp", _TOKENS_FIRST)
_STEP = Template(
    source="DeltaNetDecodeFwdOp",
    title="DeltaNet, decoding",
    family="linear-attention",
    computes=f"one step of {_DELTA}",
    inputs="q[batch heads key_dim] k[batch heads key_dim] v[batch heads value_dim]"
    f" state[{_STATE}] beta[batch heads]",
    outputs=f"out[batch heads value_dim] new_state[{_STATE}]",
    read={"scale": "_"},
    flops="0",
    rivals=reference("torch"),
)
WIDER_STATE = "FLA's decoding writes its state in fp32, twice the bytes that the others write"
_LINEAR_ATTENTION = [
    _DELTANET,
    _backward(_DELTANET, "DeltaNetBwdOp", "s", "aw", "au", "w", "u"),
    _STEP,
    _gated("GatedDeltaNetBTHDFwdOp", _TOKENS_FIRST),
    _backward(_gated("", _HEADS_FIRST), "GatedDeltaNetBwdOp", "s"),
    replace(
        _GATED_PREFILL,
        title="Gated DeltaNet, prefill",
        computes=f"{_GATED_PREFILL.computes}, with the final state",
        outputs=f"{_GATED_PREFILL.outputs} final_state[{_STATE}]",
    ),
    _chunked(
        "GLAFwdOp",
        "Gated linear attention",
        "gated linear attention",
        "gla.chunk_gla",
        _TOKENS_FIRST,
        f"g[{_TOKENS_FIRST} key_dim] initial_state?:fp32[{_STATE}]",
    ),
    replace(
        _STEP,
        source="GLADecodeFwdOp",
        title="Gated linear attention, decoding",
        computes="one step of gated linear attention",
        inputs=_STEP.inputs.replace("beta[batch heads]", "gk[batch heads key_dim]"),
        rivals=reference("torch") | {"fla": WIDER_STATE},
    ),
]


def _mamba(call: str) -> Rivals:
    return reference() | {"mamba": Call("mamba", f"mamba_ssm.ops.triton.{call}")}


_X, _GROUPS = f"x[{_Q}]", "batch seq_len groups state_dim"
_BY_CHUNK, _STATES = "batch heads chunks chunk", "batch chunks heads head_dim state_dim"
_CHUNKS = {"chunks": "seq_len // chunk"}
_STATE_FLOPS = "batch * seq_len * heads * head_dim * state_dim"
_NARROW_OUTPUT = "mamba-ssm writes y in 16 bits, and the others in fp32."
_MAMBA = [
    Template(
        source="Mamba2FwdOp",
        title="Mamba-2 scan",
        family="state-space",
        computes="Mamba-2's chunked scan, with softplus of dt, in chunks of 256",
        inputs=f"{_X} dt:fp32[batch seq_len heads] a:fp32[heads] b[{_GROUPS}] c[{_GROUPS}]"
        " dt_bias?:fp32[heads] initial_states?:fp32[batch heads head_dim state_dim]",
        outputs=f"y[{_Q}]",
        flops=f"4 * {_STATE_FLOPS}",
        rivals=_mamba("ssd_combined.mamba_chunk_scan_combined"),
        note=_NARROW_OUTPUT,
    ),
    Template(
        source="SSDChunkScanFwdOp",
        title="Mamba-2 chunk outputs",
        family="state-space",
        computes="each chunk's output, from its own tokens and the state before it",
        inputs=f"{_X} cb[batch chunks groups chunk chunk] da_cumsum:fp32[{_BY_CHUNK}]"
        f" c[{_GROUPS}] prev_states:fp32[{_STATES}] dt[{_BY_CHUNK}]",
        outputs=f"y[{_Q}]",
        derived=_CHUNKS,
        flops=f"2 * {_STATE_FLOPS}",
        rivals=_mamba("ssd_chunk_scan._chunk_scan_fwd"),
        note=_NARROW_OUTPUT,
    ),
    Template(
        source="SSDChunkStateFwdOp",
        title="Mamba-2 chunk states",
        family="state-space",
        computes="the state that each chunk's tokens add",
        inputs=f"{_X} bmat[{_GROUPS}] dt[{_BY_CHUNK}] da_cumsum:fp32[{_BY_CHUNK}]"
        " seq_idx?:int32[batch seq_len]",
        outputs=f"states:fp32[{_STATES}]",
        derived=_CHUNKS,
        flops=f"2 * {_STATE_FLOPS}",
        rivals=_mamba("ssd_chunk_state._chunk_state_fwd")
        | dict.fromkeys(reference(), "a matrix product written as outer products and a sum"),
    ),
    Template(
        source="SSDStatePassingFwdOp",
        title="Mamba-2 state passing",
        family="state-space",
        computes="the recurrence over the chunks' states",
        inputs="states[batch chunks heads state_dim] da_chunk_cumsum:fp32[batch heads chunks]"
        " initial_states?:fp32[batch heads state_dim]",
        outputs="out:fp32[batch chunks heads state_dim] final_states:fp32[batch heads state_dim]",
        flops="0",
        rivals=_mamba("ssd_state_passing._state_passing_fwd"),
    ),
    Template(
        source="DaCumsumFwdOp",
        title="Mamba-2 decay sums",
        family="state-space",
        computes="softplus of dt, and the running sum of dt * a in each chunk",
        inputs="dt:fp32[batch seq_len heads] a:fp32[heads] dt_bias?:fp32[heads]",
        outputs=f"dt_out[{_BY_CHUNK}] da_cumsum:fp32[{_BY_CHUNK}]",
        read={"chunk_len": "chunk"},
        when={"dt_softplus": True},
        derived=_CHUNKS,
        flops="0",
        rivals=_mamba("ssd_chunk_state._chunk_cumsum_fwd"),
        note="TileOPs writes dt_out in 16 bits, and the others in fp32.",
    ),
    Template(
        source="SSDDecodeFwdOp",
        title="Mamba-2 decoding",
        family="state-space",
        computes="one step of Mamba-2's recurrence",
        inputs="x[batch heads head_dim] a:fp32[heads head_dim state_dim]"
        " dt:fp32[batch heads head_dim] b_in[batch groups state_dim] c_in[batch groups state_dim]"
        " state:fp32[batch heads head_dim state_dim]",
        outputs="y:fp32[batch heads head_dim] new_state:fp32[batch heads head_dim state_dim]",
        flops="0",
        rivals=reference(),
    ),
]
TEMPLATES = [*_ATTENTION, *_LINEAR_ATTENTION, *_MAMBA]
