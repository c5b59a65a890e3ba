family: gemm
expression: (x * x_scale) @ (weight * weight_scale).T
dtype: fp8_e4m3
inputs:
  x: {shape: [m, k]}
  weight: {shape: [n, k]}
  x_scale: {shape: [m, 1], dtype: fp32}
  weight_scale: {shape: [n, 1], dtype: fp32}
outputs:
  output: {shape: [m, n], dtype: bf16}
flops: 2 * m * n * k
shapes:
  Llama 3 8B gate and up, decode, batch 1: {m: 1, n: 28672, k: 4096}
  Llama 3 8B QKV, decode, batch 64: {m: 64, n: 6144, k: 4096}
  Llama 3 8B gate and up, prefill, 4,096 tokens: {m: 4096, n: 28672, k: 4096}
  Llama 3 70B down, prefill, 4,096 tokens: {m: 4096, n: 8192, k: 28672}
  Qwen3 32B QKV, prefill, 4,096 tokens: {m: 4096, n: 10240, k: 5120}
  DeepSeek-V3 attention output, decode, batch 128: {m: 128, n: 7168, k: 16384}
contenders:
  scaled_mm: {architectures: [cpu, ada, hopper, blackwell]}
twins: [gemm-block-scaled-fp8-tileops]
