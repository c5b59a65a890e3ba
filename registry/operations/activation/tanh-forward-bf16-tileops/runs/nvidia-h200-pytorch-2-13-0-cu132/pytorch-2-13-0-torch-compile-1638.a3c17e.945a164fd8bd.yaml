apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-16384x16384-tanh-forward-bf16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=16384 columns=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:9eb982b2896106b137eee910410531ece0f6ef83b81c1417186a913b46c6cbb8
  workloadDigest: sha256:a087ba823b412ae14a4ffcbcb9df2fa6ffa71b8bef0c71c204acb657c2f422d9
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 350049
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_tanh_manifest_bench[elementwise-256M-bfloat16]/torch-compile
    metrics:
      device_busy_ms: 0.350049
      device_busy_p10_ms: 0.348832
      device_busy_p90_ms: 0.351137
      latency_ms: 0.350049
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
