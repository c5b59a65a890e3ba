apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x8192-elu-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=8192
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:aaa06b2016d66df4beb55e43cf9dd8885a4a9bc78909ab836e0dc5f0e02b8f32
  workloadDigest: sha256:ff308afb943d1f34b3dcb2331508fd27b1a668c3a64c92e0a317ae9db64ff711
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 31328
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_elu_manifest_bench[mlp-hidden-wide-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.031328
      device_busy_p10_ms: 0.031104
      device_busy_p90_ms: 0.031872
      latency_ms: 0.031328
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
