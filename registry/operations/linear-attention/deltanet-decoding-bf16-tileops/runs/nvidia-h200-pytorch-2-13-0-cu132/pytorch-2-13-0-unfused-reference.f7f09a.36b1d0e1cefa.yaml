apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-8x64x128x128-deltanet-decoding-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=8 heads=64 key_dim=128 value_dim=128
  description: With the gaps between its launches, a call from Python took 727 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:472f5d6a512440cdf0d17a4770bd758be05eae3f09067725e61b483a242bc5b8
  workloadDigest: sha256:2aa51346224923a622e72e4d1eff195eb3327bda4a9601169e4c9b414ca7e545
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:24.183487Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 142303
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_deltanet_decode_bench[delta-decode-serving-b8-h64-d128-bfloat16]/torch
    metrics:
      device_busy_ms: 0.142303
      device_busy_p10_ms: 0.141537
      device_busy_p90_ms: 0.143233
      latency_ms: 0.727105
      n_kernels: 16
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
