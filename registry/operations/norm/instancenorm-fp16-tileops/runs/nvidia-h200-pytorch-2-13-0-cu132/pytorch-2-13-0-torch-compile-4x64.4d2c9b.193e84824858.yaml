apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-4x64x30x30-instancenorm-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=4 channels=64 height=30 width=30
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ad78a5884f6f12ad04e5f0df9c1e97ac8be82ee19538d587a737d41cd9920695
  workloadDigest: sha256:4f3de805eddff0d748fe165ab6a845cd8d68039deec5712fbd20ff99ec27d32f
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:59:25.377964Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 2303
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.08
  sourceNative:
    source: tileops
    externalId: test_instance_norm_bench[tail-spatial-float16]/torch-compile
    metrics:
      device_busy_ms: 0.002303
      device_busy_p10_ms: 0.002207
      device_busy_p90_ms: 0.002337
      latency_ms: 0.002303
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
