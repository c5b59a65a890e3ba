apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: vllm-0-27-1-8x3072x512-moe-unpermutation-bf16-tileops
  title: vLLM 0.27.1 at top_k=8 hidden=3072 tokens=512
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d6a96f3ab18e2dd599854a91efcc6d4ec118653a3bfddbd62b522120a0db6d13
  workloadDigest: sha256:a81b777e436ac9716247eeabe4287a06f41f6bdd9e266abeb535bf7189b00524
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:05:59.102807Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14816
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_moe_unpermute_bench[small-hidden-medium-bfloat16]/vllm
    metrics:
      device_busy_ms: 0.014816
      device_busy_p10_ms: 0.014593
      device_busy_p90_ms: 0.015648
      latency_ms: 0.014816
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
