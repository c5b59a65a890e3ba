apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-1024x10240-dropout-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=1024 columns=10240
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:4671113169fe603dcfdd41dc0eb1bf900567ae824adb7446b1250f2603de63c1
  workloadDigest: sha256:8390d89b64fa78ce242d0d1717b0235dd730ef51d2f6a1f8e97bbe33e4f48407
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T18:45:41.014921Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 23680
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.07
  sourceNative:
    source: tileops
    externalId: test_dropout_bench[tokens-1k-hidden-10k-bfloat16]/torch
    metrics:
      device_busy_ms: 0.02368
      device_busy_p10_ms: 0.023489
      device_busy_p90_ms: 0.024192
      latency_ms: 0.02368
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
