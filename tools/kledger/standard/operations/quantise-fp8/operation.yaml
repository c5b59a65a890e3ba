family: quantisation
expression: scale = max(abs(x)) / 448; float8(x / scale), scale
dtype: bf16
inputs:
  x: {shape: [tokens, hidden]}
outputs:
  output0: {shape: [tokens, hidden], dtype: fp8_e4m3}
  output1: {shape: [tokens, 1], dtype: fp32}
flops: 3 * tokens * hidden
shapes:
  Llama 3 8B, decode, batch 64: {tokens: 64, hidden: 4096}
  Llama 3 8B, prefill, 8,192 tokens: {tokens: 8192, hidden: 4096}
  Llama 3 70B, prefill, 8,192 tokens: {tokens: 8192, hidden: 8192}
  Qwen3 32B, prefill, 8,192 tokens: {tokens: 8192, hidden: 5120}
  DeepSeek-V3, decode, batch 128: {tokens: 128, hidden: 7168}
contenders:
  vector_norm: {}
  with_flashinfer:
    {library: flashinfer-python, architectures: [hopper, blackwell], needs: [nvidia-cuda-tileiras]}
twins: [quantisation-to-fp8-*-tileops]
