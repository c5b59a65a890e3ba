apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-2048x28672-geglu-tanh-approximation-fp16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=2048 width=28672
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d6ccdb7756a6f2c02cc9e2c1587dc405da501fe935fc011d99a32469a7d1187a
  workloadDigest: sha256:5d5b1b75ab0e84056afc9572b3bb9c674c8ccc67d0cf9c97a34145451ca537d8
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:42:13.261314Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 56448
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gelu_tanh_and_mul_bench[ffn-gelu-tanh-prefill-float16]/flashinfer
    metrics:
      device_busy_ms: 0.0564485
      device_busy_p10_ms: 0.055968
      device_busy_p90_ms: 0.057344
      latency_ms: 0.0564485
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
