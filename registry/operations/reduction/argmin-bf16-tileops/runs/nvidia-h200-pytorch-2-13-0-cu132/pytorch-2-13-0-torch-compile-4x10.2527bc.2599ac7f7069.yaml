apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x102400-argmin-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:62eef8dd69ed36114e6faff055aa949ddb2f21faf6ae205f1d96c2472e47bef0
  workloadDigest: sha256:983a84b9a20593e1936e8d5ac2d176c4569442bf51d39e9c5d575ac092f30373
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 29056
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_argmin_bench[lm-head-argmin-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.029056
      device_busy_p10_ms: 0.028608
      device_busy_p90_ms: 0.029664
      latency_ms: 0.029056
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
