apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-2048x28672-geglu-tanh-approximation-fp16-tileops
  title: TileOPs 52dbc08 at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:f6c7764444b87c577d62d5cfb2bdbcc17162b83bb3e5147491cf6045574bfeaf
  workloadDigest: sha256:5d5b1b75ab0e84056afc9572b3bb9c674c8ccc67d0cf9c97a34145451ca537d8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 47840
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_tanh_and_mul_bench[ffn-gelu-tanh-prefill-float16]/tileops
    metrics:
      device_busy_ms: 0.04784
      device_busy_p10_ms: 0.04736
      device_busy_p90_ms: 0.048673
      latency_ms: 0.04784
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
