family: attention
expression: softmax(causal(q @ k.T / sqrt(head_dim))) @ v
dtype: bf16
inputs:
  q: {shape: [batch, seq, heads, head_dim]}
  k: {shape: [batch, seq, kv_heads, head_dim]}
  v: {shape: [batch, seq, kv_heads, head_dim]}
outputs:
  output: {shape: [batch, seq, heads, head_dim]}
flops: 2 * batch * heads * head_dim * seq * (seq + 1)
problem:
  operation: attention
  axes: {b: batch, heads: heads, s: seq, d: head_dim, kvheads: kv_heads, causal: 1}
shapes:
  Llama 3 8B, prefill, 8 prompts of 1,024: {batch: 8, seq: 1024, heads: 32, kv_heads: 8, head_dim: 128}
  Llama 3 8B, prefill, 8,192 tokens: {batch: 1, seq: 8192, heads: 32, kv_heads: 8, head_dim: 128}
  Llama 3 70B, prefill, 4,096 tokens: {batch: 1, seq: 4096, heads: 64, kv_heads: 8, head_dim: 128}
  Qwen3 30B-A3B, prefill, 2 prompts of 4,096:
    {batch: 2, seq: 4096, heads: 32, kv_heads: 4, head_dim: 128}
contenders:
  sdpa_flash: {architectures: [cpu, ampere, ada, hopper, blackwell]}
  sdpa_cudnn: {architectures: [ampere, ada, hopper, blackwell]}
  sdpa_efficient: {architectures: [ampere, ada, hopper, blackwell]}
  with_flashinfer: {library: flashinfer-python}
  with_flash_attn: {library: flash-attn}
twins:
  - gqa-ragged-prefill-causal-*
  - gqa-paged-prefill-causal-*
  - kernelbench-l1-97-*
  - prefill-attention-*-tileops
