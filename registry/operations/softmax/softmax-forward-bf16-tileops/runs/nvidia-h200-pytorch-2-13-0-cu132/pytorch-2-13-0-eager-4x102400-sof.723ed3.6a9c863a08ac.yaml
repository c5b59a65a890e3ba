apiVersion: kernelindex.dev/v1alpha1
kind: BenchmarkRun
metadata:
  name: pytorch-2-13-0-eager-4x102400-softmax-forward-bf16-tileops
  title: PyTorch 2.13.0 (eager) at rows=4 columns=102400
  labels:
    credit: TileOPs (tile-ai/TileOPs)
    license: MIT
spec:
  implementationDigest: sha256:b49759b03372eebb5292946cd85172b19ec2ef8e4ff852c976f0cb94538a506a
  workloadDigest: sha256:fe5910b26733779b5812e6053b2879b7872adfd15f89cd78670887bd0039b110
  protocolDigest: sha256:544bd02ca954857cbff1f1b7279009285294e87d1da14afc106385167092a701
  environmentDigest: sha256:539ecfb322fc9fe99efdb5b144783f0270c21255d5cf0137a9ef9e9af4cdd962
  observedAt: '2026-08-22T19:08:25.974970Z'
  status: passed
  timing:
    primaryStatistic: median
    samples: 200
    latencyNs:
      median: 33760
  measurements:
  - metric: noise_floor
    unit: ratio
    statistic: maximum
    value: 0.05
  sourceNative:
    source: tileops
    externalId: test_softmax_bench[lm-head-logits-bfloat16]/torch
    metrics:
      device_busy_ms: 0.03376
      device_busy_p10_ms: 0.033536
      device_busy_p90_ms: 0.034176
      latency_ms: 0.03376
      n_kernels: 1
  evidence:
    harness:
      repository: https://github.com/tile-ai/TileOPs
      commit: 52dbc0865316ad4f722cb54631e0d2d0ba3e86c0
