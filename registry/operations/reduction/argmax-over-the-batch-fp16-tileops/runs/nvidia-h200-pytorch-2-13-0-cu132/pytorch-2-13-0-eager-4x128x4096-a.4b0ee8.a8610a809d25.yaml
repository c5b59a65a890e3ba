apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x128x4096-argmax-over-the-batch-fp16-tileops
  title: PyTorch 2.13.0 (eager) at batch=4 rows=128 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4766c8a9e1ad058a3ea5f1d1ad03aca5a605da021969aee6995597b625b268d6
  workloadDigest: sha256:f7ce23a2d5abeadcaa298a64112901872db2457ff86620a03e3260b6cf735681
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11200
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[3d-non-last-axis-argmax-float16]/torch
    metrics:
      device_busy_ms: 0.0112
      device_busy_p10_ms: 0.010945
      device_busy_p90_ms: 0.011456
      latency_ms: 0.0112
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
