apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-triton-256x8x7168x4096x2048-fused-moe-forward-scoring-func-sigmoid-bf16-tileops
  title: vLLM 0.27.1 (Triton) at experts=256 top_k=8 hidden=7168 tokens=4096 intermediate=2048
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3d83136b5195e64d236eae72e02d062ebfd556ac1dcba360a186214479d56ffb
  workloadDigest: sha256:37829cb7e7c58ece00a8f3fcf551598f3bd68c2be4478b6a13246aaba14ffa93
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:03:12.152642Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 10
    latencyNs:
      median: 8855660
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_fused_moe_fwd_bench[deepseek-v3-prefill-bfloat16]/vllm
    metrics:
      device_busy_ms: 8.85566
      device_busy_p10_ms: 8.64931
      device_busy_p90_ms: 8.98845
      latency_ms: 9.0623
      n_kernels: 7
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
