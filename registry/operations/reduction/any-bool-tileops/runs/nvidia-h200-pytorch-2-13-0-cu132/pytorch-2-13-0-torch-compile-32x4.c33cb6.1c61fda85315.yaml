apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x4096-any-bool-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:df696f3d5f4a94923a2a514df84cd15416f0b93d858ce5a58ad76d80456d8a4d
  workloadDigest: sha256:76ef8cb9af7c5a80068a9af4749b9a3689c39545196684b8eeb3ec5b20d5abf4
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:41.713394Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1728
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.1
  sourceNative:
    source: tileops
    externalId: test_any_bench[mask-validation-4k-bool]/torch-compile
    metrics:
      device_busy_ms: 0.001728
      device_busy_p10_ms: 0.001665
      device_busy_p90_ms: 0.001824
      latency_ms: 0.001728
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
