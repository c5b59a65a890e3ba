apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1x8192x1x128-rope-forward-yarn-scaling-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=1 seq_len=8192 heads=1 head_dim=128
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9bc199ed68f5c7fca8ae6a60a727ffc16882ea213b28bce03128b1b1f38a519c
  workloadDigest: sha256:be1e112b861e8a64f7b2fb5a9da564c614af97ba7cc57f711ccf6acf685549a2
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:09.709053Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 4160
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_rope_yarn_bench[yarn-1d-8k-d128-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.00416
      device_busy_p10_ms: 0.004065
      device_busy_p90_ms: 0.004288
      latency_ms: 0.00416
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
