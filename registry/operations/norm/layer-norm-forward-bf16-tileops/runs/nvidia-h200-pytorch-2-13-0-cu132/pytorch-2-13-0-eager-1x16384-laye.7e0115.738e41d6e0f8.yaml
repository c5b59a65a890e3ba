apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1x16384-layer-norm-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at tokens=1 hidden=16384
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4cb0d2a9b483e4356a83023bcf6d99b226f5faf6a8673311a97603c026d7afe4
  workloadDigest: sha256:49d0cc7dadd49514d909c8933480bed4da04e00669df46990882833d27bd5a68
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:06:03.267403Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 37855
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.09
  sourceNative:
    source: tileops
    externalId: test_layer_norm_bench[llama-405b-decode-bfloat16]/torch
    metrics:
      device_busy_ms: 0.037855
      device_busy_p10_ms: 0.037216
      device_busy_p90_ms: 0.038623
      latency_ms: 0.037855
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
