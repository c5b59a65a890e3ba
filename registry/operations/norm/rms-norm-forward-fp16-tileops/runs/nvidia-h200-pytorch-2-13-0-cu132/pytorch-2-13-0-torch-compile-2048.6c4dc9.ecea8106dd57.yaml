apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-torch-compile-2048x4096-rms-norm-forward-fp16-tileops
  title: PyTorch 2.13.0 (torch.compile) at tokens=2048 hidden=4096
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:71f9cbbc7ab35bff5a32b103a278f3c764601b88d681e3b14a45751aa21020a2
  workloadDigest: sha256:d0a1329ab752e243a9ee6cfe0af5e0ed7c10e1a305bc774d86922043260b1edd
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 13600
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.06
  sourceNative:
    source: tileops
    externalId: test_rms_norm_bench[llama-8b-prefill-float16]/torch-compile
    metrics:
      device_busy_ms: 0.0136
      device_busy_p10_ms: 0.013504
      device_busy_p90_ms: 0.01392
      latency_ms: 0.0136
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
