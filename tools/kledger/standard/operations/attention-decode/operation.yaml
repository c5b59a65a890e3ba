family: attention
expression: k, v = the first lengths tokens of the paged cache; softmax(q @ k.T / sqrt(head_dim)) @ v
dtype: bf16
derived:
  pages_each: (context + 255) // 256
  pages: batch * pages_each
  cached: batch * (context - context // 80) - (context // (2 * batch) - 1) * batch * (batch - 1) // 2
inputs:
  q: {shape: [batch, heads, head_dim]}
  k_cache: {shape: [pages, 256, kv_heads, head_dim], touched: cached * kv_heads * head_dim}
  v_cache: {shape: [pages, 256, kv_heads, head_dim], touched: cached * kv_heads * head_dim}
  page_table: {shape: [batch, pages_each], dtype: int32, skippable: true}
  lengths: {shape: [batch], dtype: int32}
outputs:
  output: {shape: [batch, heads, head_dim]}
flops: 4 * cached * heads * head_dim
shapes:
  Llama 3 8B, decode, batch 1, context 8,192:
    {batch: 1, context: 8192, heads: 32, kv_heads: 8, head_dim: 128}
  Llama 3 8B, decode, batch 64, context 2,048:
    {batch: 64, context: 2048, heads: 32, kv_heads: 8, head_dim: 128}
  Llama 3 70B, decode, batch 32, context 8,192:
    {batch: 32, context: 8192, heads: 64, kv_heads: 8, head_dim: 128}
  Qwen3 30B-A3B, decode, batch 8, context 32,768:
    {batch: 8, context: 32768, heads: 32, kv_heads: 4, head_dim: 128}
contenders:
  sdpa: {}
  with_flashinfer: {library: flashinfer-python, architectures: [hopper, sm_100, sm_103, sm_120, sm_121]}
  with_flash_attn: {library: flash-attn}
twins:
  - gqa-paged-decode-*
  - decode-attention-*-tileops
