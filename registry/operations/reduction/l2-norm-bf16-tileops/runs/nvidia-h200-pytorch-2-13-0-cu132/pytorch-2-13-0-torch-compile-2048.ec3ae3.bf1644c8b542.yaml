apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-l2-norm-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:1a51bb34ac3e3b6c22b9c3ace1e227c9ddd4ad86146f44e8d7f8b05571313919
  workloadDigest: sha256:8a6a53900265f8df37b94c3cb14b9032c180e5a2be5d1ad578a5f13fc096ec11
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:10:17.562066Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 8800
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_l2_norm_bench[hidden-state-l2-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.0088
      device_busy_p10_ms: 0.008704
      device_busy_p90_ms: 0.008991
      latency_ms: 0.0088
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
