apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: flashinfer-0-6-16-post3-1x8192-rms-norm-forward-bf16-tileops
  title: FlashInfer 0.6.16.post3 at tokens=1 hidden=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b9195c5362dd04a3bb9865f4b38d7f879fb709dcc857b8db5e66ed501b79b9d8
  workloadDigest: sha256:7486d11143c9aadf714b5917fb8365b1f16fec114f95f23fc31aac3af73e8156
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2592
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.12
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-70b-decode-bfloat16]/flashinfer
    metrics:
      device_busy_ms: 0.002592
      device_busy_p10_ms: 0.002432
      device_busy_p90_ms: 0.002688
      latency_ms: 0.002592
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
