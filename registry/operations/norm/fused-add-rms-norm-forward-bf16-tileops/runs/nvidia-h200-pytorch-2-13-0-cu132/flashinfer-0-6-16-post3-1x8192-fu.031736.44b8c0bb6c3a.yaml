apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x8192-fused-add-rms-norm-forward-bf16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=1 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d98088380942ae044aaea49f7ea98f0d7dd2de97fcda66a46c6294fb7e7fa941
  workloadDigest: sha256:2426ca415842d2c2da63a9a4cebe58a993c0888a45b78cd9cc676ce081b134b1
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2880
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-70b-decode-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.00288
      device_busy_p10_ms: 0.002753
      device_busy_p90_ms: 0.002976
      latency_ms: 0.00288
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
