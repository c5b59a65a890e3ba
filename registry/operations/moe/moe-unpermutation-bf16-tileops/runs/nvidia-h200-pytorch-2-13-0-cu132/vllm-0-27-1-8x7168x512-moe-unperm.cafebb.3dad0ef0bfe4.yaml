apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-8x7168x512-moe-unpermutation-bf16-tileops
  title: vLLM 0.27.1 at top_k=8 hidden=7168 tokens=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d6a96f3ab18e2dd599854a91efcc6d4ec118653a3bfddbd62b522120a0db6d13
  workloadDigest: sha256:5255e88b7fe0f9ba1d3eb579a5169f4f06dbdafb3c187499f18c091d05c626ba
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:59.102807Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 29312
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_moe_unpermute_bench[large-hidden-medium-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.029312
      device_busy_p10_ms: 0.028928
      device_busy_p90_ms: 0.030176
      latency_ms: 0.029312
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
