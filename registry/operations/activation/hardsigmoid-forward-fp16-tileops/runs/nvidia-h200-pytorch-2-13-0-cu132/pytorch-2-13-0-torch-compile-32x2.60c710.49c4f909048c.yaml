apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x240x1x1-hardsigmoid-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 channels=240 height=1 width=1
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9c5bfdae5209450ce21bba25eb92d488d82a058bf0ab9d585e2b5b11cd029a88
  workloadDigest: sha256:946840cbb41325aa24ca66a3d275c1bbc5fa6987f3da345c5d889f86590ee225
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 1376
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.19
  sourceNative:
    source: tileops
    externalId: test_hardsigmoid_manifest_bench[mbv3-se-gate-float16]/torch-compile
    metrics:
      device_busy_ms: 0.001376
      device_busy_p10_ms: 0.001312
      device_busy_p90_ms: 0.001568
      latency_ms: 0.001376
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
