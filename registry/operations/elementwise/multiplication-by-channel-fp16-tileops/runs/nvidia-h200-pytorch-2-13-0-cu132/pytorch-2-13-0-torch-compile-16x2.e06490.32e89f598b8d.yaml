apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16x256x56x56-multiplication-by-channel-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=16 channels=256 height=56 width=56
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e2eee32345327724558e1ff86d6e19bf624f537bc7aba6472597e46e807c50d3
  workloadDigest: sha256:466c40e9b940d2e86649ce0eac3d67f7663ae9cd5c393b5c6d36a4bb0a53aeab
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14240
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_mul_manifest_bench[cnn-feat-broadcast-float16]/torch-compile
    metrics:
      device_busy_ms: 0.01424
      device_busy_p10_ms: 0.01408
      device_busy_p90_ms: 0.015104
      latency_ms: 0.01424
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
