apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: tileops-52dbc08-4x128x4096-argmax-over-the-batch-fp16-tileops
  title: TileOPs 52dbc08 at batch=4 rows=128 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:e56ad656fa5fa603c8591f37569c0740b1522fa1c497d3d7c9ee0a25c7ce6b42
  workloadDigest: sha256:f7ce23a2d5abeadcaa298a64112901872db2457ff86620a03e3260b6cf735681
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:41:39.563648Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 5632
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_argmax_bench[3d-non-last-axis-argmax-float16]/tileops
    metrics:
      device_busy_ms: 0.005632
      device_busy_p10_ms: 0.0056
      device_busy_p90_ms: 0.005728
      latency_ms: 0.005632
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
