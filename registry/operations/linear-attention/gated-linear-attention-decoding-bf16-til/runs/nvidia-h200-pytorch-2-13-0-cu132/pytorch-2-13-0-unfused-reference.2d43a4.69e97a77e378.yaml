apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-unfused-reference-8x64x128x128-gated-linear-attention-decoding-bf16-tileops
  title: PyTorch 2.13.0 (unfused reference) at batch=8 heads=64 key_dim=128 value_dim=128
  description: With the gaps between its launches, a call from Python took 549 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9db41a077fde3c1e066a9ca190b1b62c95fd3fdb454cf146564d3435e2bef7a3
  workloadDigest: sha256:68c39a1f2214e6def8493dcbcf91f628dcd19ca756efadaff043fe10384ef32a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:54:13.213225Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 158322
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_gla_decode_bench[gla-decode-serving-b8-h64-d128-bfloat16]/torch
    metrics:
      device_busy_ms: 0.158322
      device_busy_p10_ms: 0.157571
      device_busy_p90_ms: 0.159617
      latency_ms: 0.549121
      n_kernels: 13
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
