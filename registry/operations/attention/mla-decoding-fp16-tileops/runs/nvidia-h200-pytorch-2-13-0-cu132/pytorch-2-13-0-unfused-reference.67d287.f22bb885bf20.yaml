apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-32x128x128x64x4096-mla-decoding-fp16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=32 heads=128 head_dim=128 rope_dim=64 seq_len=4096
  description: With the gaps between its launches, a call from Python took 305 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b34eea5f01ec625e885c836413c43ec20e3550c899263aff53313618dc8a2cd2
  workloadDigest: sha256:df27f68e8b3a40c2bb55154bb092340f088b573dd96992a8e3e58ca7f59e7ca3
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:31:30.632502Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 164591
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_mla_decode_bench[deepseek-v2-4k-float16]/torch-ref
    metrics:
      device_busy_ms: 0.164591
      device_busy_p10_ms: 0.163837
      device_busy_p90_ms: 0.165664
      latency_ms: 0.305054
      n_kernels: 6
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
