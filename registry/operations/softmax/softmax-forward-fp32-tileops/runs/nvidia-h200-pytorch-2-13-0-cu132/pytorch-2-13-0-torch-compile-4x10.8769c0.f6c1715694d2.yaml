apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-softmax-forward-fp32-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  description: With the gaps between its launches, a call from Python took 49.8 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3f225053601c45b6c48a20abd3e57cbbd78c8bec5e319e18d00294813fb39a52
  workloadDigest: sha256:84594aa453bf1ddb4ab80378c84243128d64a4a9991dcdc49b191e5a0c8454ce
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 9823
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[lm-head-logits-float32]/torch-compile
    metrics:
      device_busy_ms: 0.009823
      device_busy_p10_ms: 0.009598
      device_busy_p90_ms: 0.010018
      latency_ms: 0.04984
      n_kernels: 3
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
