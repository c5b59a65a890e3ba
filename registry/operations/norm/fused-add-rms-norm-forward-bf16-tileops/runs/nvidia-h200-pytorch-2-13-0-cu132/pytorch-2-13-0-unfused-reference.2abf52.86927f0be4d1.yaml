apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-1x16384-fused-add-rms-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at tokens=1 hidden=16384
  description: With the gaps between its launches, a call from Python took 541 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4413633477eee6dd5cd5b78af3afa8c072779530979c479e39440cac363b62d0
  workloadDigest: sha256:db9130b86ff537b3c3005bcd27d58a16a74907d98dd4de32a3afa960f2f68b25
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 31711
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_fused_add_rms_norm_bench[llama-405b-decode-bfloat16]/torch-ref
    metrics:
      device_busy_ms: 0.0317105
      device_busy_p10_ms: 0.03133
      device_busy_p90_ms: 0.03216
      latency_ms: 0.540753
      n_kernels: 14
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
