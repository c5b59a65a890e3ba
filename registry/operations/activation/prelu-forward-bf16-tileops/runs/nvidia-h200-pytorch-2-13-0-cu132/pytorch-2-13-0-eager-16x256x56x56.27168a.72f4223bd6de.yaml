apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-16x256x56x56-prelu-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:6d5c881d8c48a794ecead21897e412d3e9fd49b55bb7a967ba8c079a542d5a94
  workloadDigest: sha256:82176a2024cf97253c2f4f824bbedc9c443886dbe19a43ec5a1e02405464332f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 48752
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_prelu_manifest_bench[cnn-feat-per-channel-bfloat16]/torch
    metrics:
      device_busy_ms: 0.0487525
      device_busy_p10_ms: 0.048256
      device_busy_p90_ms: 0.049056
      latency_ms: 0.0487525
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
