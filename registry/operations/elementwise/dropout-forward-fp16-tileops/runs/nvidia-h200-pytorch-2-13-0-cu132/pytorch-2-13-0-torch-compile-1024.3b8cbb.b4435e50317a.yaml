apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-1024x4096-dropout-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=1024 columns=4096
  description: With the gaps between its launches, a call from Python took 33.9 µs.
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:0f1fe644b66dd01d070956b72d49b74e0154fcf51581db3c1c1c8a774314afe0
  workloadDigest: sha256:f409574fa7f9d4e12c79eb3d7c020eaac6f65fcd0aba714bfa3298b10d898d80
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:41.014921Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 11296
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_dropout_bench[tokens-1k-hidden-4k-float16]/torch-compile
    metrics:
      device_busy_ms: 0.011296
      device_busy_p10_ms: 0.011262
      device_busy_p90_ms: 0.011392
      latency_ms: 0.033872
      n_kernels: 2
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
