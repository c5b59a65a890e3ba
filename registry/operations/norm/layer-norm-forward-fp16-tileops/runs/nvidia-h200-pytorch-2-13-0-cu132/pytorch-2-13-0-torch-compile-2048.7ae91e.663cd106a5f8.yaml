apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-layer-norm-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:d18f36ceb5991c192205f5a6b9b14abecc733b67a663143fadbfd1230b05999a
  workloadDigest: sha256:c45677ccd1686c09b7d72f4ab5be5147d81c01f51e207c174d228959ca257538
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 24352
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-8b-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.024352
      device_busy_p10_ms: 0.024225
      device_busy_p90_ms: 0.024607
      latency_ms: 0.024352
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
