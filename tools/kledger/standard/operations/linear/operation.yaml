family: gemm
expression: x @ weight.T
dtype: bf16
inputs:
  x: {shape: [m, k]}
  weight: {shape: [n, k]}
outputs:
  output: {shape: [m, n]}
flops: 2 * m * n * k
problem: {operation: linear, axes: {m: m, k: k, n: n}}
shapes:
  Llama 3 8B gate and up, decode, batch 1: {m: 1, n: 28672, k: 4096}
  Llama 3 8B QKV, decode, batch 64: {m: 64, n: 6144, k: 4096}
  Llama 3 8B gate and up, prefill, 4,096 tokens: {m: 4096, n: 28672, k: 4096}
  Llama 3 70B down, prefill, 4,096 tokens: {m: 4096, n: 8192, k: 28672}
  Qwen3 32B QKV, prefill, 4,096 tokens: {m: 4096, n: 10240, k: 5120}
  DeepSeek-V3 attention output, decode, batch 128: {m: 128, n: 7168, k: 16384}
contenders:
  with_flashinfer: {library: flashinfer-python}
twins:
  - gemm-n*-k*
  - gemm-bf16-tileops
  - gemm-fp16-tileops
  - gemm-weight-not-transposed-*-tileops
  - kernelbench-l1-[126789]-*
  - kernelbench-l1-1[0678]-*
