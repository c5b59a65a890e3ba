apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-addition-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at rows=2048 columns=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:ae615f267905d50001ca48c18157cf3f6eac5233b88db9d98154374f3cea686f
  workloadDigest: sha256:d06f65785492dcd1d3a3206ec08a97de4ef41cde616db5011cf33a0faaa6384a
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:53.842217Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 14688
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_add_manifest_bench[hidden-state-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.014688
      device_busy_p10_ms: 0.01456
      device_busy_p90_ms: 0.015424
      latency_ms: 0.014688
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
