apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x28672-geglu-tanh-approximation-bf16-tileops
  title: TileOPs 52dbc08 at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:da3905a022b200f48a9ecf4ba952094c835b485ae09f56e28377d5bd543b9e16
  workloadDigest: sha256:fef35de1c8a1761c0071e7201f5d00cd6d7353e789c3f2c90abab861cc4212ad
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 49088
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_tanh_and_mul_bench[ffn-gelu-tanh-prefill-bfloat16]/tileops
    metrics:
      device_busy_ms: 0.049088
      device_busy_p10_ms: 0.04864
      device_busy_p90_ms: 0.049888
      latency_ms: 0.049088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
