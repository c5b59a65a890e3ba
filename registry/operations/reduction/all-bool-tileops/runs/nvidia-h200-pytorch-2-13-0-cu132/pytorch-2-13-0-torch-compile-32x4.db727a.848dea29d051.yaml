apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x4096-all-bool-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:509cf6c947c3f7c880a634586b05d991e9d904d8cbf338c54038a28755e5bc9c
  workloadDigest: sha256:fff89d906d9908ea79184f9f49371908143fc36d6cf61bc59157bcc1a0ffb475
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1793
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_all_bench[mask-validation-4k-bool]/torch-compile
    metrics:
      device_busy_ms: 0.001793
      device_busy_p10_ms: 0.001729
      device_busy_p90_ms: 0.001888
      latency_ms: 0.001793
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
