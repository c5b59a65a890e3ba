apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-32x32x4096-softmax-forward-batched-fp32-tileops
  title: PyTorch 2.13.0 (torch.compile) at batch=32 rows=32 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:3d1ed9ee037fe857cee0a92842bb87fcf1dd2051f08951c5ab9620a1a033a694
  workloadDigest: sha256:f861b3e4ff0c801584107670cf6e657c94fc830d4d5ddc0cc0f287140ace6a97
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 18433
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[attn-weights-4k-float32]/torch-compile
    metrics:
      device_busy_ms: 0.018433
      device_busy_p10_ms: 0.01824
      device_busy_p90_ms: 0.01872
      latency_ms: 0.018433
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
